"""A full screen, with the bar above and the keys below."""

from collections.abc import Callable, Iterator
from typing import ClassVar, TypeVar

from textual._compositor import Compositor
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.simulation import Watch
from deckbuilder.tui.dialogs.job import JobDialog
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.keys import Keys
from deckbuilder.tui.widgets.link import Link

T = TypeVar("T")
DEMO_NOTICE = "Practice: nothing is kept"


class _Compositor(Compositor):
    def _get_renders(
        self, crop: Region | None = None
    ) -> Iterator[tuple[Region, Region, list[Strip]]]:
        """Only the widgets that show in `crop`. Textual draws them all, for every keystroke."""
        for widget, (region, clip) in list(self.visible_widgets.items()):  # The front one first.
            if (seen := region.intersection(clip)) and (crop is None or seen.overlaps(crop)):
                yield region, clip, widget.render_lines(seen.translate(-region.offset))
                if crop and seen.contains_region(crop):
                    return


class Page(Screen[None], AppWidget):
    """A subclass gives `body`, and `reload` if it shows anything that is stored."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._compositor = _Compositor()
        self._heading = heading
        self._seen_stamp: str | None = None

    def compose(self) -> ComposeResult:
        with Horizontal(id="top-bar"):
            yield from self.menus()
            yield Static(plain(self._heading), id="heading")
            if self.workspace.demo:
                yield Static(DEMO_NOTICE, id="demo-notice")
            yield Link("? Help", "app.help")
        with Vertical(id="page"):
            yield from self.body()
        yield Keys()

    def menus(self) -> ComposeResult:
        yield Link("‹ Back", "screen.back")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def reload(self) -> None:
        """Read what is stored. Called once the page is open, and after any change."""

    def sync(self) -> None:
        """Reload if the database has changed. Call it after a change, to show that at once."""
        if self not in self.app.screen_stack:  # The workspace may be another game's by now.
            return
        if (stamp := self.app.stamp()) != self._seen_stamp:
            self._seen_stamp = stamp
            self.reload()

    def run_job(self, title: str, work: Callable[[Watch], T], then: Callable[[T], object]) -> None:
        """As `in_background`, behind a dialog with a progress bar and a Cancel button."""
        self.ask(JobDialog(title, work), lambda result: then(result[0]))

    def set_heading(self, heading: str) -> None:
        self.query_one("#heading", Static).update(plain(heading))

    def on_screen_resume(self) -> None:
        self.sync()

    def on_database_changed(self) -> None:
        self.sync()

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()
