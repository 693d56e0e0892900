"""One deck against the collection: what is missing, what to pull, and its sleeves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.holding import Holding, Whose
from deckbuilder.model.text import counted, fold
from deckbuilder.services import decks
from deckbuilder.services.collection import ledger, loans, places, plans, sleeves
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.collection.listing import id_order
from deckbuilder.services.collection.plans import Missing, Plan
from deckbuilder.services.owned import stock
from deckbuilder.tui.cards.picture import open_picture
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.collection.forms import AskName, borrower_box, choose_whose, location_box
from deckbuilder.tui.collection.pane import Status
from deckbuilder.tui.collection.rows import identity, named, under_locations
from deckbuilder.tui.collection.table import Table
from deckbuilder.tui.collection.where import WalkDialog, WhereDialog
from deckbuilder.tui.dialogs.questions import Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.rows import Cell, Column, Heading

Row = Holding | Missing


class DeckCopiesScreen(Page):
    HELP = """A deck's copies

    Missing cards come first. Another printing of the same version counts as owned. Another
    version does not, and neither does a copy that is in another deck, lent, someone else's or in a
    place that is not for decks. Those are offered as substitutes.

    Then come the cards to pull and to put back, by location. Tick them off with Space, or print
    the list. Sleeving records that you have moved them, and they are then no longer free for other
    decks. Editing a sleeved deck moves no copy until you sleeve it again.
    """
    DEFAULT_CSS = """
    DeckCopiesScreen #standing { height: auto; padding: 0 1; margin-bottom: 1; }
    DeckCopiesScreen #main { width: 1fr; }
    DeckCopiesScreen #offer { height: auto; max-height: 3; padding: 0 1; color: $text-muted; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k", "sleeve", "Sleeve", tooltip="Record that the cards are pulled and put back"),
        Binding("K", "unsleeve", "Take apart", tooltip="Unsleeve the deck, and free its copies"),
        Binding("L", "lend", "Lend"),
        Binding("R", "take_back", "Returned", tooltip="Record that the deck has come back"),
        Binding("e", "print", "Print", tooltip="Print or save this list"),
        Binding("w", "wish", "Wish", tooltip="Put the missing cards on the wishlist"),
        Binding("W", "where", "Where every copy of the card is", show=False),
        Binding("I", "picture", "Picture of the card", show=False),
        Binding("f", "whose", "Filter: whose cards it may take", show=False),
        Binding("o", "prefer", "Options: pull from one location first", show=False),
        Binding("u,ctrl+z", "undo", "Undo", tooltip="Undo the last change made here"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__("")
        self._plan = Plan(deck, None, (), ())
        self._deck = deck
        self._gone = False
        self._prefer: str | None = None
        self._made: list[int] = []
        self._whose: Whose | None = None
        self._rows = Table[Row](
            [
                (
                    Column("Qty", 4, right=True),
                    lambda r: r.count if isinstance(r, Missing) else r.copies,
                ),
                (Column("Id", 8), lambda row: id_order(row.printing.id)),
                (Column("Card", 31), lambda row: fold(row.printing.name)),
                (Column("Note"), lambda row: str(self._cells(row)[-1])),
            ],
            self._cells,
            lambda row: row.printing.key if isinstance(row, Missing) else identity(row),
            empty="The deck has no cards.",
            checklist=True,
        )

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="main"):
                yield Static(id="standing")
                yield self._rows
                yield Static(id="offer")
            yield CardView(classes="aside")
        yield Status()

    def reload(self) -> None:
        with self.workspace.database.read():
            now = decks.by_key(self.workspace, self._deck.key) if self._deck.key else self._deck
            self._deck, self._gone = now or self._deck, now is None
            usable = stock.locations(self.workspace).keys() - stock.not_for_decks(self.workspace)
            if fold(self._prefer or "") not in usable:
                self._prefer = None
            # A deleted deck lists nothing, so all that it holds is to be put back.
            listed = now or replace(self._deck, entries=(), unknown=())
            plan = self._plan = plans.plan(self.workspace, listed, self._prefer, self._whose)
            held = plans.by_location(self.workspace, stock.holdings_in(self.workspace, listed.key))
        rows: list[Row | Heading] = []
        if plan.missing:
            rows += Heading(f"Missing ({counted(plan.total_missing, 'card')})"), *plan.missing
        rows += under_locations("Pull from", plan.pull)
        rows += under_locations("Put back in", plan.put_back)
        if not plan.moves_cards:
            rows += under_locations("In the sleeves, from", held)
        self._rows.show(rows)
        self.set_heading(f"Missing cards and sleeves: {self._deck.name}")
        headline, style = self._standing()
        notes = (f" {note}" for note in plan.notes)
        self.query_one("#standing", Static).update(
            Text.assemble(plain(headline, style), plain("".join(notes)))
        )
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        plan = self._plan
        lent = bool(plan.sleeved and plan.sleeved.lent_to)
        return {
            "sleeve": plan.moves_cards and plan.deck.key is not None and not (lent or self._gone),
            "unsleeve": plan.sleeved is not None and not lent,
            "lend": plan.sleeved is not None and not lent,
            "take_back": lent,
            "wish": bool(plan.missing),
            "print": plan.moves_cards or bool(plan.missing),
            "undo": bool(self._made),
            "whose": action == "whose" and bool(stock.owners(self.workspace)),
        }.get(action, True)

    def on_row_list_highlighted(self) -> None:
        row = self._rows.current
        self.query_one(CardView).show(row.printing if row else None)
        offer = f"Substitutes: {row.offer}" if isinstance(row, Missing) and row.offer else ""
        self.query_one("#offer", Static).update(plain(offer))

    def on_row_list_selected(self) -> None:
        self.action_where()

    def action_where(self) -> None:
        if row := self._rows.current:
            self.app.push_screen(WhereDialog(row.printing))

    def action_picture(self) -> None:
        if row := self._rows.current:
            open_picture(self, row.printing)

    def action_print(self) -> None:
        from deckbuilder.services.collection.files import lists
        from deckbuilder.tui.collection.files.saving import ask_to_save

        plan = self._plan
        ask_to_save(self, lists.of_pull_list(plan) if plan.moves_cards else lists.of_missing(plan))

    def action_whose(self) -> None:
        def chosen(whose: Whose) -> None:
            self._whose = whose
            self.reload()

        self.ask(choose_whose(self.workspace, "Take whose cards?", self._plan.whose), chosen)

    def action_sleeve(self) -> None:
        if self._plan.missing and not self._plan.sleeved:
            lack = f"{self._deck.name} is missing {counted(self._plan.total_missing, 'card')}."
            question = Confirm("Cards are missing", lack, "Sleeve the rest")
            self.ask(question, lambda _: self._sleeve(partial=True))
        else:
            self._sleeve(partial=False)

    def action_unsleeve(self) -> None:
        sleeved = sleeves.sleeves_of(self.workspace, self._deck)
        freed: list[Holding] = []

        def store(location: str) -> None:
            freed[:], entry = sleeves.unsleeve(self.workspace, sleeved, location or None)
            self._record(entry)

        hint = f"Where do its {counted(sleeved.copies, 'card')} go?"
        box = location_box(self.workspace, placeholder="Where each came from")
        self.ask(
            AskName(f"Unsleeve {sleeved.name}", hint, "Unsleeve", store, box),
            lambda _: self.app.push_screen(WalkDialog(f"Unsleeved {sleeved.name}", (), freed)),
        )

    def action_lend(self) -> None:
        sleeved = sleeves.sleeves_of(self.workspace, self._deck)

        def store(borrower: str) -> None:
            self._record(loans.lend_deck(self.workspace, sleeved, borrower))

        title = f"Lend {sleeved.name}"
        self.app.push_screen(
            AskName(title, "Who borrows it?", "Lend", store, borrower_box(self.workspace))
        )

    def action_take_back(self) -> None:
        sleeved = sleeves.sleeves_of(self.workspace, self._deck)
        self._record(loans.take_back(self.workspace, [sleeved]))

    def action_wish(self) -> None:
        if entry := plans.wish_for_missing(self.workspace, [self._deck]):
            self._record(entry)
        else:
            self.notify(plans.NOTHING_TO_WISH_FOR)

    def action_prefer(self) -> None:
        def store(text: str) -> None:
            plans.plan(self.workspace, self._deck, text or None)  # Refuses an unfit place.
            self._prefer = places.known_location(self.workspace, text) if text else None
            self.reload()

        hint = "Copies there are taken before any others."
        box = location_box(self.workspace, placeholder="Anywhere")
        self.app.push_screen(AskName("Pull first from", hint, "OK", store, box))

    def action_undo(self) -> None:
        entry = ledger.undo(self.workspace, self._made[-1])
        self._made.pop()
        self.query_one(Status).say(f"{entry.description}.")
        self.sync()

    def _sleeve(self, *, partial: bool) -> None:
        plan, entry = sleeves.sleeve(
            self.workspace, self._deck, partial=partial, prefer=self._prefer, whose=self._whose
        )
        if entry:
            ticked = self._rows.ticked
            self._record(entry)
            if any(holding not in ticked for holding in (*plan.pull, *plan.put_back)):
                self.app.push_screen(WalkDialog(entry.description, plan.pull, plan.put_back))
        else:  # Another program has taken the cards since the list was shown.
            self.sync()

    def _record(self, entry: LogEntry) -> None:
        self._made.append(entry.number)
        self.query_one(Status).say(f"{entry.description}.")
        self.sync()

    def _standing(self) -> tuple[str, str]:
        plan, sleeved = self._plan, self._plan.sleeved
        lack = f"{counted(plan.total_missing, 'card')} missing"
        if sleeved is None:
            if self._gone:
                return "The deck is deleted, and holds no cards.", "dim"
            if plan.missing:
                return f"Not buildable: {lack}.", "bold yellow"
            how = (
                "Pull these cards, and press k to sleeve them."
                if plan.deck.key
                else "Save it to sleeve it."
            )
            return (f"Buildable. {how}", "bold green") if plan.pull else ("", "")
        state = f"Lent to {sleeved.lent_to} on {sleeved.lent_on}" if sleeved.lent_to else "Sleeved"
        if self._gone:
            return f"{state}, though its list is deleted.", "bold yellow"
        if plan.moves_cards:
            how = "" if sleeved.lent_to else " Swap these cards, and press k."
            return f"{state}, but its list differs.{how}", "bold yellow"
        return (
            (f"{state}, with {lack}.", "bold yellow")
            if plan.missing
            else (f"{state}.", "bold green")
        )

    def _cells(self, row: Row) -> Sequence[Cell]:
        name = named(self.workspace.game, row.printing)
        if isinstance(row, Missing):
            return plain(str(row.count), "red"), row.printing.id, name, plain(row.offer, "dim")
        return str(row.copies), row.printing.id, name, row.remark
