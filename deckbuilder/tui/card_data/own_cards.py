"""The user's own cards: a template, adding a sheet, and merging into the plugin's cards."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed
from deckbuilder.services.card_data import merges, own_cards, unmerging
from deckbuilder.services.card_data.merges import Merged, MergeOffer
from deckbuilder.services.errors import PLAIN_ERRORS, BadRows
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.cards.view import CardView, card_label
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import Choose, Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.rows import Cell, Column, RowList

_START = (
    "Cards that the plugin lacks can be entered by hand. Save a template, fill in a row for each "
    "card in a spreadsheet program, and add the sheet here."
)


class OwnCardsScreen(Page):
    HELP = """Your own cards

    They work in search, decks, the collection and the simulator, and stay when the card data is
    updated. To change one, edit its row and add the sheet again.

    When the plugin gains a card that you entered, a merge is offered. The plugin's card then
    takes over your copies, your deck entries and your script.
    """
    DEFAULT_CSS = """
    OwnCardsScreen #list { width: 3fr; }
    OwnCardsScreen #detail { width: 2fr; max-width: 68; }
    OwnCardsScreen #script { height: auto; max-height: 30%; padding: 0 1; }
    OwnCardsScreen #outcome { height: auto; max-height: 40%; padding: 0 1; }
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "template", "New sheet", tooltip="Save a sheet to fill in"),
        Binding("a", "add", "Add", tooltip="Add or update the cards in a sheet"),
        Binding("f5", "add_again", "Read again", tooltip="Add the last sheet again after an edit"),
        Binding("M", "merge", "Merge", tooltip="Merge this card into the plugin's"),
        Binding("u,ctrl+z", "unmerge", "Undo", tooltip="Undo a merge"),
        Binding("x,delete", "remove", "Remove", tooltip="Take this card out of the catalogue"),
    ]

    def __init__(self) -> None:
        super().__init__("Your own cards")
        self._sheet: Path | None = None
        self._offers: dict[int, MergeOffer] = {}
        self._rows: RowList[Printing] = RowList(
            [Column("Name"), Column("Id", 10), Column("Plugin has", 10)],
            self._cells,
            key=lambda printing: printing.key,
            empty="None yet.",
            classes="panel fill",
        )

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield Button("Save a template…", action="screen.template")
            yield Button("Add a sheet…", "primary", action="screen.add")
            yield Button("Merge…", action="screen.merge")
            yield Button("Remove…", action="screen.remove")
        with Horizontal(classes="fill"):
            with Vertical(id="list"):
                yield self._rows
            with Vertical(id="detail"):
                yield CardView(classes="fill")
                with VerticalScroll(id="script", classes="panel") as script:
                    script.border_title = "Script"
                    yield Static()
        with VerticalScroll(id="outcome", classes="panel"):
            yield Static()

    def on_mount(self) -> None:
        game = self.workspace.game
        self._say(_START if game.card_columns else f"{game.title} takes no cards of your own.")

    def reload(self) -> None:
        self._offers = {offer.own.key: offer for offer in merges.merge_offers(self.workspace)}
        self._rows.show(own_cards.list_own(self.workspace))

    def _cells(self, printing: Printing) -> tuple[Cell, ...]:
        offer = self._offers.get(printing.key)
        offered = plain(offer.into.id, "bold yellow") if offer else ""
        return card_label(self.workspace.game, printing), printing.id, offered

    def _say(self, text: str, style: str = "") -> None:
        self.query_one("#outcome Static", Static).update(plain(text, style))

    def on_row_list_highlighted(self) -> None:
        printing = self._rows.current
        script = printing.script if printing else ""
        self.query_one(CardView).show(printing)
        self.query_one("#script").display = bool(script)
        self.query_one("#script Static", Static).update(plain(script))

    def action_template(self) -> None:
        own_cards.card_columns(self.workspace.game)

        def saved(path: Path) -> None:
            self._sheet = path
            self._say(f"Wrote {path}. Put your cards in place of the example, and press F5.")

        dialog = AskPath(
            "Save a template",
            "save",
            "my-cards.xlsx",
            hint="End the name in .xlsx, which also explains the columns, or in .csv.",
            check=lambda path: own_cards.write_template(self.workspace, path, force=True),
        )
        self.ask(dialog, saved)

    def action_add(self) -> None:
        own_cards.card_columns(self.workspace.game)
        self.ask(AskPath("Add a sheet of your own cards", hint="A CSV or xlsx file."), self._add)

    def action_add_again(self) -> None:
        if self._sheet is None:
            self.action_add()
        else:
            self._add(self._sheet)

    def _add(self, path: Path, *, skip_bad: bool = False) -> None:
        self._sheet = path
        try:
            update = own_cards.import_sheet(self.workspace, path, skip_bad=skip_bad)
        except BadRows as bad:
            self._say("\n".join(("Nothing was added. Mend these, and press F5.", *bad.rows)), "red")
            if bad.some_good:
                question = Confirm(bad.summary, "Add the other cards now?", "Add the others")
                self.ask(question, lambda _: self._add(path, skip_bad=True))
        except PLAIN_ERRORS as error:
            self._say(worded(error), "red")
        else:
            done = f"{path.name}: {update.added:,} added, {update.updated:,} updated."
            self._say("\n".join((done, *update.warnings)))
            self.sync()

    def _current(self) -> Printing:
        if (printing := self._rows.current) is None:
            raise UserError("You have no cards of your own yet.")
        return printing

    def action_merge(self) -> None:
        own = self._current()
        if offer := self._offers.get(own.key):
            self._confirm_merge(offer)
            return
        among = [p for p in self.workspace.catalogue.printings if p.origin != "user"]
        dialog = PickCard(f"Which of the plugin's cards is {own.name}?", own.name, among=among)
        self.ask(dialog, lambda into: self._confirm_merge(MergeOffer(own, into)))

    def _confirm_merge(self, offer: MergeOffer) -> None:
        own, into = offer.own, offer.into
        differ = f"They differ in {listed(offer.differences)}. " if offer.differences else ""
        message = (
            f"{differ}The plugin's {into.id} {into.name} will take over your copies, deck entries "
            "and script. Press u afterwards to undo it."
        )

        def merge(_: bool) -> None:
            merges.merge(self.workspace, offer)
            self._say(f"Merged {own.id} {own.name} into {into.id} {into.name}.")

        self.ask(Confirm(f"Merge {own.id} {own.name}?", message, "Merge"), merge)

    def action_unmerge(self) -> None:
        def unmerge(merged: Merged) -> None:
            own = unmerging.unmerge(self.workspace, merged)
            self._say(f"{own.id} {own.name} is your own card again.")

        def described(merged: Merged) -> tuple[str]:
            return (f"{merged.id} {merged.name}, merged into {by_key[merged.key].id}",)

        unmerging.find_merged(self.workspace, None)
        by_key = self.workspace.catalogue.by_key
        self.ask(Choose("Undo which merge?", merges.made(self.workspace)[::-1], described), unmerge)

    def action_remove(self) -> None:
        own = self._current()

        def remove(_: bool) -> None:
            own_cards.remove(self.workspace, own)
            self._say(f"Removed {own.id} {own.name}.")

        message = "Copies and decks that name it keep it. Adding its sheet again brings it back."
        self.ask(Confirm(f"Remove {own.id} {own.name}?", message, "Remove"), remove)
