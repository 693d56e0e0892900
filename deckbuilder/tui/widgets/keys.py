"""The bottom line of a page, and a row of tabs."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.containers import Horizontal

from deckbuilder.drawing.text import plain
from deckbuilder.tui.widgets.choices import Choice, Choices
from deckbuilder.tui.widgets.link import Link

_GAP = "  "


def key_label(key: str, meaning: str) -> Text:
    return Text.assemble((key, "bold yellow"), plain(f" {meaning}"))


class Keys(Choices):
    """The main keys, as many as fit whole. Textual's footer cuts one off, and hides the rest."""

    def on_mount(self) -> None:
        self.add_class("steady")
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.on_resize())

    def on_resize(self) -> None:
        by_action: dict[str, tuple[str, Text]] = {}
        for _, binding, enabled, _ in self.screen.active_bindings.values():
            if binding.show and enabled:
                label = key_label(self.app.get_key_display(binding), binding.description)
                by_action.setdefault(binding.action, (binding.key, label))
        keys = sorted(by_action.values(), key=lambda key: key[0] == "escape")
        while len(keys) > 1 and Text(_GAP).join(k[1] for k in keys).cell_len > self.size.width:
            keys[-2:] = [("f1", key_label("?", "More"))]
        choices: list[Choice] = [(words, partial(self.app.simulate_key, k)) for k, words in keys]
        self.show(choices, _GAP)


class Tabs(Horizontal):
    """Each runs the screen's `tab` action, as its number does."""

    def __init__(self, titles: Iterable[str]) -> None:
        numbered = enumerate(titles)
        super().__init__(
            *(Link(f"{at + 1} {title}", f"screen.tab({at})") for at, title in numbered)
        )

    def on_mount(self) -> None:
        self.mark(0)

    def mark(self, tab: int) -> None:
        for at, link in enumerate(self.children):
            link.set_class(at == tab, "-chosen")
