"""The installed ban list."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Static

from deckbuilder.services.decks import banlists
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.report import ReportView

_ABOUT = (
    "A club or a league can hand out a file of banned and restricted cards, whose name ends in "
    ".toml. Once it is installed, every deck is checked against it."
)


class BanListPage(Page):
    HELP = f"Ban list\n\n{_ABOUT}"
    AUTO_FOCUS = "ReportView"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("i", "install", "Install", tooltip="Install a ban list"),
        Binding("x", "uninstall", "Remove", tooltip="Remove the ban list"),
    ]

    def __init__(self) -> None:
        super().__init__("Ban list")

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield Button("Install a file…", action="screen.install")
            yield Button("Remove", action="screen.uninstall", id="uninstall")
        yield Static(_ABOUT, classes="hint")
        yield ReportView()

    def reload(self) -> None:
        banlist = banlists.whole(self.workspace)
        report = banlists.describe(self.workspace, banlist)
        self.query_one(ReportView).show(report)
        self.query_one("#uninstall").disabled = banlist is None

    def action_install(self) -> None:
        install = partial(banlists.install, self.workspace)
        self.app.push_screen(AskPath("Install a ban list", hint="A .toml file.", check=install))

    def action_uninstall(self) -> None:
        dialog = Confirm("Remove", "Stop checking decks against the ban list?", "Remove")
        self.ask(dialog, lambda _: banlists.remove(self.workspace))
