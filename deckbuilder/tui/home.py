"""The first page: the deck editor, under the menus of every feature."""

from collections.abc import Iterator
from itertools import groupby
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from deckbuilder.model.deck import Entry
from deckbuilder.tui.backups import commands as backups
from deckbuilder.tui.card_data import commands as card_data
from deckbuilder.tui.cards import commands as cards
from deckbuilder.tui.cards.columns import MORE
from deckbuilder.tui.cards.query import QueryBox
from deckbuilder.tui.collection import commands as collection
from deckbuilder.tui.commands import Command, Run, Section, has_plugin
from deckbuilder.tui.decks import commands as decks
from deckbuilder.tui.decks.editing import Digits
from deckbuilder.tui.decks.editor import Editor
from deckbuilder.tui.play import commands as play
from deckbuilder.tui.tuning import commands as tuning
from deckbuilder.tui.widgets.link import Link
from deckbuilder.tui.widgets.rows import Heading, RowList


def _action(name: str) -> Run:
    return lambda editor: editor.app.call_later(editor.app.run_action, name)


_FEATURES = (decks, collection, card_data, cards, play, tuning, backups)
_LISTED = (
    *(command for feature in _FEATURES for command in feature.COMMANDS),
    Command(Section.MAIN, "Choose the game…", lambda e: e.app.choose_game(e), "G"),
    Command(
        Section.CARD_DATA, "Open the practice set", lambda e: e.app.practise(e), offered=has_plugin
    ),
    Command(
        Section.CARD_DATA,
        "Leave the practice set",
        lambda e: e.app.stop_practising(),
        offered=lambda e: e.workspace.demo and e.app.kept is not None,
    ),
    Command(Section.PROGRAM, "Light or dark", _action("toggle_theme"), "ctrl+t", anywhere=True),
    Command(Section.PROGRAM, "Find a command", _action("command_palette"), "ctrl+p", anywhere=True),
    Command(Section.PROGRAM, "Quit", _action("quit"), "ctrl+q", anywhere=True),
)
COMMANDS = {
    command.title: command
    for command in sorted(_LISTED, key=lambda c: (list(Section).index(c.section), c.last))
}


def _bindings() -> Iterator[Binding]:
    """In the order of the bottom line, which has no room for the last ones at 80 columns."""
    first = Section.CARD, Section.FINDING, Section.THIS_DECK
    for command in sorted(COMMANDS.values(), key=lambda c: (*first, c.section).index(c.section)):
        if command.key and not command.anywhere:
            yield Binding(
                command.key,
                f"command({command.title!r})",
                command.footer or command.title,
                show=bool(command.footer),
                tooltip=command.title,
                priority=command.title == "Search",  # Or the letters after it could be commands.
            )


class Home(Editor):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m,f10", "menu('Menu')", "Menu", tooltip="Open the menus"),
        Binding("3", "count(3)", "Count", key_display="0-9", tooltip="Set the number of copies"),
        *(Binding(n, f"count({n})", "Count", show=False, system=True) for n in "012456789"),
        *_bindings(),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._digits = Digits()

    def menus(self) -> ComposeResult:
        for title in dict.fromkeys(section.menu for section in Section):
            yield Link(f"{title}▾", f"screen.menu({title!r})", id=f"menu-{title}", classes="menu")
        yield Link("Decks", "screen.command('Your decks')", id="decks-link", classes="menu")
        yield Link("Collection", "screen.command('Your collection')", classes="menu")

    def offered(self) -> list[Command]:
        """What this game and database offer, in the menus' order."""
        commands = (*COMMANDS.values(), *play.analyses(self.workspace.game))
        return list(filter(self._offers, commands))

    def _offers(self, command: Command) -> bool:
        in_view = not self.empty or command.section.menu == Section.MAIN.menu
        return in_view and command.offered(self)

    def do(self, command: Command) -> None:
        command.run(self)
        if self.is_active and self._catalogue:
            self.sync()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "command":
            return self._offers(COMMANDS[str(parameters[0])])
        if action == "count":
            return not self.empty
        return super().check_action(action, parameters)

    def action_command(self, title: str) -> None:
        self.do(COMMANDS[title])

    def action_count(self, digit: int) -> None:
        self._digits.typed(self, digit)
        self.sync()

    def action_menu(self, title: str) -> None:
        from deckbuilder.tui.dialogs.menu import Menu

        menus: dict[str, list[Command | Heading]] = {}
        for section, commands in groupby(self.offered(), lambda command: command.section):
            headings = [Heading(section.heading)] if section.heading else []
            menus.setdefault(section.menu, []).extend((*headings, *commands))
        places = {name: self.query_one(f"#menu-{name}").region for name in menus}
        self.ask(Menu(menus, places, title), self.do)

    def on_row_list_selected(self, event: RowList.Selected) -> None:
        self.note_pane(event.rows)
        if isinstance(event.item, Entry):
            self.action_menu(Section.CARD.menu)
        else:
            self.action_command("Add a copy")

    def on_row_list_pressed(self, event: RowList.Pressed) -> None:
        self.note_pane(event.rows)
        more = event.rows.columns[event.column] is MORE
        self.action_command("Add a copy" if more else "Remove a copy")

    def on_paste(self, event: events.Paste | QueryBox.ListPasted) -> None:
        from deckbuilder.tui.decks.files import paste

        paste(self, event.text)

    on_query_box_list_pasted = on_paste
