"""One key, one meaning: every binding is held to the table in the manual."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path

from textual.binding import Binding
from textual.keys import format_key

from deckbuilder import tui
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.tick import Tick
from tests.tui.driving import playing

MANUAL = Path(__file__).parents[2] / "docs" / "tui.md"
AS_EVERYWHERE = re.compile(
    r"\d|enter|ctrl\+s|escape|backspace|(shift\+)?(tab|up|down|left|right)|home|end|page(up|down)"
)


def meanings():
    table = MANUAL.read_text("utf-8").partition("## Keys")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.+?`) \| (.+?) \|", table, re.MULTILINE)
    return [(key, means.split(", ")) for keys, means in rows for key in re.findall("`(.+?)`", keys)]


def bindings():
    for module in pkgutil.walk_packages(tui.__path__, f"{tui.__name__}."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, type) and value.__module__ == module.name:
                for binding in Binding.make_bindings(vars(value).get("BINDINGS", ())):
                    yield module.name, binding


def test_every_key_is_labelled_with_its_one_meaning():
    table = dict(meanings())
    assert len(table) == len(meanings()), "a key has two rows"
    checked = [(module, b) for module, b in bindings() if not AS_EVERYWHERE.fullmatch(b.key)]
    strays = [
        f"{module}: {binding.key} is {binding.description!r}"
        for module, binding in checked
        for words in [table.get(binding.key) or table.get(format_key(binding.key), ())]
        if not any(re.search(rf"\b{word}", binding.description, re.IGNORECASE) for word in words)
    ]
    assert len(checked) > len(table)
    assert strays == []


async def test_a_check_box_reads_without_colour(workspace):
    class Form(Page):
        def body(self):
            yield Tick("Only my cards")

    async with playing(workspace, Form("")) as player:
        assert "[ ] Only my cards" in player.text
        await player.click("Only my cards")
        assert "[✓] Only my cards" in player.text
