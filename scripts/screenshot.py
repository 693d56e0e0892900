"""Make docs/screenshot.svg, of the practice set: `python scripts/screenshot.py [FILE]`."""

import asyncio
import re
import sys
from pathlib import Path

from textual.pilot import Pilot

from deckbuilder.analysis.workers import Workers
from deckbuilder.services.decks import powers
from deckbuilder.services.opening import open_workspace
from deckbuilder.tui.app import DeckbuilderApp
from deckbuilder.tui.cards.query import QueryBox
from deckbuilder.tui.decks import clock

_TARGET = Path(__file__).resolve().parents[1] / "docs" / "screenshot.svg"
_SIZE = (144, 36)
_FONTS = '"DejaVu Sans Mono", Menlo, Consolas, monospace'


async def screenshot() -> str:
    """A search, a card that has just been added, and what that did to the clock."""
    clock.BATCHES, powers.GAMES = (30, 60), 0  # Few enough for an engine that is not compiled.
    with open_workspace(None) as workspace, Workers(1) as pool:
        app = DeckbuilderApp(workspace, pool)
        async with app.run_test(size=_SIZE) as pilot:
            await _settled(pilot)
            app.screen.query_one(QueryBox).put("type:hope ")
            await pilot.press("down", "down", "down", "a")
            await _settled(pilot)
            if app.faults:
                raise app.faults[0]
            return _self_contained(app.export_screenshot(title="animo --demo"))


async def _settled(pilot: Pilot[None]) -> None:
    """One piece of work sets off the next: the cards load, and then the clock runs."""
    for _ in range(3):
        await pilot.pause()
        while any(not worker.is_finished for worker in pilot.app.workers):
            await pilot.pause(0.05)


def _self_contained(svg: str) -> str:
    """Rich's picture would fetch a font from another site, and links to its own."""
    svg = re.sub(r"@font-face\s*\{[^}]*\}|<!--.*?-->", "", svg)
    svg = re.sub(r"font-family: Fira Code, monospace", f"font-family: {_FONTS}", svg)
    return "".join(f"{line.strip()}\n" for line in svg.splitlines() if line.strip())


if __name__ == "__main__":
    target = Path(sys.argv[1]) if len(sys.argv) > 1 else _TARGET
    target.write_text(asyncio.run(screenshot()), encoding="utf-8", newline="\n")
