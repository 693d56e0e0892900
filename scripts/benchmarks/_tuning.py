"""What the benchmarks of the deck search share."""

import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks import ANIMO, Figure, run_command, shared

SEARCH_SEED, FRESH_SEED = 1, 2
FRESH_GAMES = 2000
_PARALLEL = ("tune", "build", "match", "matchups")


class Animo:
    """Runs a command on the real cards and starter decks, on two cores, and gives its JSON."""

    def __init__(self, database: Path) -> None:
        self.database = database
        self._seconds = self._cpu_seconds = 0.0

    def __call__(self, *args: object) -> Any:
        jobs = ("--jobs", "2") if args[0] in _PARALLEL else ()
        start, cpu = time.perf_counter(), sum(os.times()[2:4])
        out = run_command((*ANIMO, "--db", self.database, *map(str, args), *jobs, "--json"))
        self._seconds, self._cpu_seconds = time.perf_counter() - start, sum(os.times()[2:4]) - cpu
        return json.loads(out)

    def starters(self) -> list[str]:
        return [member["deck"] for member in self("field", "list")]

    def time(self, what: str, most: int) -> Figure:
        """That of the last command."""
        took = f"{self._seconds:.0f} s, with {self._cpu_seconds:.0f} s of processor time"
        return Figure(f"{what}, time", took, f"{most} s", self._seconds <= most)

    def wins(self, what: str, deck: str, rivals: list[str], least: float) -> Figure:
        """On a seed that no search used."""
        against = (word for rival in rivals for word in ("--against", rival))
        [row] = self("matchups", deck, *against, "--games", FRESH_GAMES, "--seed", FRESH_SEED)
        low, high = row["win_ci95"]
        rate = f"{row['win_rate']:.1%} ({low:.1%} to {high:.1%})"
        return Figure(what, rate, f"{least:.0%}", row["win_rate"] >= least)


@contextmanager
def real_database() -> Iterator[Animo]:
    with tempfile.TemporaryDirectory() as folder:
        animo = Animo(Path(folder) / "a.db")
        animo("cards", "import", shared("data/animo"))
        yield animo
