"""A keystroke in the collection's table, with 50,000 cards that are each a row of their own."""

import asyncio
import gc
import random
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from unittest.mock import patch

from textual.events import Key
from textual.keys import _character_to_key
from textual.pilot import Pilot

from benchmarks import Figure, shared
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.holding import CONDITIONS, FINISHES, Holding
from deckbuilder.services.card_data import updates
from deckbuilder.services.collection import holdings
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.base_app import BaseApp
from deckbuilder.tui.collection.screen import CollectionScreen

CARDS, MOST_MS, MOST_MS_TO_STORE = 50_000, 50, 300
_IDLE_SECONDS = 0.001
_CHANGE = "Storing one more or one fewer"
_QUERIES = ("percy", "location:box-1", "owner:mia finish:foil", "kind:story -condition:lp")


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, open_workspace(Path(folder) / "a.db") as opened:
        updates.import_plugin(opened, shared("data/animo"))
        _fill(opened)
        try:
            measured = asyncio.run(_press_keys(opened))
        finally:
            gc.unfreeze()
    for what, times in measured.items():
        usual, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        most = MOST_MS_TO_STORE if what == _CHANGE else MOST_MS
        yield Figure(
            f"{what}, {CARDS:,} holdings",
            f"median {usual:.0f} ms, 95th percentile {slow:.0f} ms of processor time",
            f"{most} ms at the 95th percentile",
            slow < most,
        )


def _fill(workspace: Workspace) -> None:
    rng, printings = random.Random(1), workspace.catalogue.printings
    found: dict[object, Holding] = {}
    while len(found) < CARDS:
        price = Decimal(rng.randrange(1, 500)) / 100 if rng.random() < 0.3 else None
        traits = rng.choice(FINISHES[:2]), rng.choice(CONDITIONS), f"Box-{rng.randrange(40)}"
        owner = rng.choice(("", "Mia", "Ben", "Sam"))
        holding = Holding(rng.choice(printings), 1, *traits, price, owner=owner)
        found[stock.slot_of(holding)] = holding
    holdings.add_all(workspace, found.values(), "Added")


async def _press_keys(workspace: Workspace) -> dict[str, list[float]]:
    app = BaseApp(workspace, Workers(1))
    typing = [key for query in _QUERIES for key in (*query, "ctrl+u")]
    with patch.object(BaseApp, "poll"):
        async with app.run_test(size=(120, 36)) as pilot:
            await app.push_screen(CollectionScreen())
            await pilot.pause()
            workspace.catalogue.index.warm()
            gc.freeze()  # As the editor does both, once it has started.
            times = {"Moving and ticking": await _timed(pilot, ["down", "space", "pagedown"] * 10)}
            await _timed(pilot, ["escape"])
            times[_CHANGE] = await _timed(pilot, "+-" * 10)
            await _timed(pilot, "/")
            times["Typing a search"] = await _timed(pilot, typing)
            await _timed(pilot, ["enter", "S", "down", "enter", "/"])
            times["Typing a search, sorted"] = await _timed(pilot, typing)
    assert not app.faults, app.faults
    return times


async def _timed(pilot: Pilot[None], keys: Iterable[str]) -> list[float]:
    """Milliseconds from each key until the screen has been drawn and nothing is left to do."""
    times = []
    for key in keys:
        name = key if len(key) > 1 or key.isalnum() else _character_to_key(key)
        start = time.process_time()
        pilot.app.post_message(Key(name, key if len(key) == 1 else None))
        seen = 0.0
        while time.process_time() - seen > _IDLE_SECONDS:
            seen = time.process_time()
            await asyncio.sleep(0.04)
        times.append(1000 * (time.process_time() - start))
    return times
