"""Every collection report and screen, with a large collection and with a tenth of it.

Each run starts with nothing of the collection in memory, as it is after any change. The cards
are loaded already, since that is part of start-up. Times are the best of three, in CPU time.
"""

import asyncio
import gc
import io
import random
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from decimal import Decimal
from functools import partial
from pathlib import Path
from unittest.mock import patch

import typer
from textual.pilot import Pilot

from benchmarks import Figure, shared
from deckbuilder.analysis.workers import Workers
from deckbuilder.cli.app import OBJECTS_PER_COLLECTION, app
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.holding import CONDITIONS, FINISHES, Holding
from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.collection import holdings, ledger, wishlist
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.base_app import BaseApp
from deckbuilder.tui.collection.deck import DeckCopiesScreen
from deckbuilder.tui.collection.screen import PANES, CollectionScreen

HOLDINGS, COPIES_EACH, DECKS = 20_000, 5, 500
MOST_SECONDS, MOST_GROWTH = 0.3, 12
REPEATS = 3
COMMANDS = (
    "collection list",
    "collection list --json",
    "collection list location:Box-1",
    "collection list deck:Deck-1",
    "collection where Faith",
    "collection locations",
    "collection missing Deck-1",
    "collection progress",
    "collection progress RLD",
    "collection spares",
    "collection wishlist",
    "collection history",
    "deck sleeve Deck-1 --dry-run",
    "search free>0",
    "search location:Box-1",
    "search deck:Deck-1",
)


def run() -> Iterator[Figure]:
    small, large = _measure(HOLDINGS // 10, DECKS // 10), _measure(HOLDINGS, DECKS)
    for what, seconds in large.items():
        growth = seconds / small[what]
        yield Figure(
            what,
            f"{seconds * 1000:.0f} ms, {growth:.1f} times a tenth of the size",
            f"{MOST_SECONDS * 1000:.0f} ms and {MOST_GROWTH} times",
            seconds < MOST_SECONDS and growth <= MOST_GROWTH,
        )


def _measure(holding_count: int, deck_count: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, open_workspace(Path(folder) / "a.db") as opened:
        updates.import_plugin(opened, shared("data/animo"))
        _fill(opened, holding_count, deck_count)
        usual = gc.get_threshold()
        gc.set_threshold(OBJECTS_PER_COLLECTION)  # As the command line does.
        commands = _time_commands(opened)
        gc.set_threshold(*usual)
        try:
            return commands | asyncio.run(_time_screens(opened))
        finally:
            gc.unfreeze()


def _fill(workspace: Workspace, holding_count: int, deck_count: int) -> None:
    """One deck in five is sleeved, and the log has an entry for every tenth holding."""
    rng, printings = random.Random(1), workspace.catalogue.printings
    found: dict[object, Holding] = {}
    with workspace.database.write():
        for number in range(deck_count):
            cards = rng.sample(printings, 27)
            entries = (Entry(card, 2, workspace.game.zone_for(card)) for card in cards)
            deck = Deck(f"Deck-{number}", workspace.game.formats[0]).plus(entries)
            key = decks.save_new(workspace, deck, "Made").key
            for card in cards if number % 5 == 0 else ():
                found[card.key, key] = Holding(card, 2, location="Box-0", deck=key)
        sleeved = len(found)
        while len(found) < holding_count:
            price = Decimal(rng.randrange(1, 500)) / 100 if rng.random() < 0.3 else None
            traits = rng.choice(FINISHES[:2]), rng.choice(CONDITIONS), f"Box-{rng.randrange(40)}"
            holding = Holding(rng.choice(printings), COPIES_EACH, *traits, price)
            found[stock.slot_of(holding)] = holding
        rows = list(found.values())
        for at in range(sleeved, sleeved * (1 + COPIES_EACH - 2)):  # Makes up for the decks' twos.
            rows[at] = rows[at]._replace(copies=COPIES_EACH + 1)
        for start in range(0, len(rows), 10):
            ledger.commit(workspace, Delta().put(rows[start : start + 10]), "Added")
        wishlist.top_up(workspace, [(card, 2) for card in printings[: deck_count // 2]], "to test")
    assert stock.total(stock.all_holdings(workspace)) == holding_count * COPIES_EACH
    assert len(stock.all_holdings(workspace)) == holding_count


def _forget(workspace: Workspace) -> None:
    """A change and its undo leave the collection as it was, and nothing of it remembered."""
    holdings.add(workspace, Holding(workspace.catalogue.printings[-1], 1))
    ledger.undo(workspace)
    gc.collect()


def _time_commands(workspace: Workspace) -> dict[str, float]:
    command = typer.main.get_command(app)
    times = dict.fromkeys(COMMANDS, float("inf"))
    with patch("deckbuilder.services.opening.open_workspace") as opening:
        opening.return_value.__enter__.return_value = workspace
        opening.return_value.__exit__.return_value = False
        for line in COMMANDS * REPEATS:
            _forget(workspace)
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                start = time.process_time()
                status = command.main(["--demo", *line.split()], standalone_mode=False)
                times[line] = min(times[line], time.process_time() - start)
            assert status in (None, 0, 1), line
    return times


async def _time_screens(workspace: Workspace) -> dict[str, float]:
    """From the key or the call to the drawn screen, at 200 by 50."""
    times: dict[str, float] = {}
    shell = BaseApp(workspace, Workers(1))

    async def timed(what: str, pilot: Pilot[None], act: Callable[[], Awaitable[object]]) -> None:
        _forget(workspace)
        start = time.process_time()
        await act()
        await pilot.pause(0)
        await pilot.pause(0)
        times[what] = min(times.get(what, float("inf")), time.process_time() - start)

    # The shell's own look for changes would reload a page in the middle of another measurement.
    with patch.object(BaseApp, "poll"):
        async with shell.run_test(size=(200, 50)) as pilot:
            _forget(workspace)
            gc.freeze()  # As the editor does once it has started.
            for _ in range(REPEATS):
                await timed("screen: Cards", pilot, lambda: shell.push_screen(CollectionScreen()))
                await timed("screen: one more copy", pilot, lambda: pilot.press("plus"))
                ledger.undo(workspace)
                for number, pane in enumerate(PANES[1:], 2):
                    await timed(f"screen: {pane.TITLE}", pilot, partial(pilot.press, str(number)))
                await shell.pop_screen()
                page = DeckCopiesScreen(decks.saved(workspace, "Deck-1"))
                await timed("screen: a deck's copies", pilot, partial(shell.push_screen, page))
                await shell.pop_screen()
    assert not shell.faults, shell.faults
    return times
