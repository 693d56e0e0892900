"""The full-screen interface."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from typing import Any

from textual.app import SystemCommand
from textual.screen import Screen

from deckbuilder.analysis.workers import Workers
from deckbuilder.games import GAME_KEYS, load_game
from deckbuilder.model.simulation import Watch
from deckbuilder.services.opening import for_game, open_workspace
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.base_app import BaseApp
from deckbuilder.tui.commands import Command, Section
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.home import Home
from deckbuilder.tui.page import Page
from deckbuilder.tui.play import commands as play


class DeckbuilderApp(BaseApp):
    def __init__(
        self, workspace: Workspace, pool: Workers, then: Callable[[Page], object] | None = None
    ) -> None:
        super().__init__(workspace, pool)
        self._then = then
        self._practice: Workspace | None = None
        self._opened = ExitStack()

    def on_mount(self) -> None:
        self.push_screen(home := Home())
        if self._then:
            home.call_after_refresh(self._then, home)
        if self.kept:
            for warning in self.kept.database.warnings:
                self.notify(warning, severity="warning")

    def on_unmount(self) -> None:
        self._opened.close()

    def action_help(self) -> None:
        from deckbuilder.tui.dialogs.help import Help

        if not isinstance(self.screen, Help):
            self.push_screen(Help(self.screen))

    def on_decks_page_play(self, event: Any) -> None:
        self.screen.call_later(play.open_for, self.screen, event.where, event.deck)

    def choose_game(self, page: Page) -> None:
        def chosen(key: str) -> None:
            if key != self.workspace.game.key:
                self.switch_to(for_game(self.workspace, key))

        dialog = Choose(
            "Choose the game",
            GAME_KEYS,
            lambda key: (load_game(key).title,),
            current=self.workspace.game.key,
            hint="Each game has its own cards, decks and collection.",
        )
        page.ask(dialog, chosen)

    def practise(self, page: Page) -> None:
        key = self.workspace.game.key

        def open_practice(watch: Watch) -> Workspace:
            if self._practice is None:
                self._practice = self._opened.enter_context(open_workspace(None, key))
            return for_game(self._practice, key)

        page.run_job("Opening the practice set", open_practice, self.switch_to)

    def stop_practising(self) -> None:
        assert self.kept
        self.switch_to(for_game(self.kept, self.workspace.game.key))

    def switch_to(self, workspace: Workspace) -> None:
        """Start again in another game or database. The editor must be the page in view."""
        self.workers.cancel_node(self.screen)
        self.workspace = workspace
        self.switch_screen(Home())

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        home = next(page for page in self.screen_stack if isinstance(page, Home))
        if not isinstance(screen, Page):  # Leaving a dialog would lose what was typed in it.
            yield SystemCommand("Light or dark", "ctrl+t", self.action_toggle_theme)
            return
        if screen is not home:
            for _, binding, enabled, _ in screen.active_bindings.values():
                if enabled and binding.show:
                    action = partial(self.run_action, binding.action, screen.focused or screen)
                    title = binding.tooltip or binding.description
                    yield SystemCommand(title, self.get_key_display(binding), action)
        for command in home.offered():
            menu = command.section.menu
            if screen is home or menu != Section.CARD.menu:
                place = f"{menu} · {command.shown_key}" if command.key else menu
                yield SystemCommand(command.title, place, partial(self._do, home, command))

    async def _do(self, home: Home, command: Command) -> None:
        while not command.anywhere and self.screen is not home:
            await self.pop_screen()
        home.call_later(home.do, command)
