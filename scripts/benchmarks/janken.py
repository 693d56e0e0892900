"""Janken no Kami's default goldfish and match, as whole commands."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import ANIMO, Figure, best_time, run_command

SECONDS = 5


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        janken = (*ANIMO, "--db", str(Path(folder) / "games.db"), "--game", "janken")
        seconds = best_time(lambda: run_command([*janken, "goldfish", "Standard"]), repeats=2)
        yield Figure("The default goldfish", f"{seconds:.1f} s", f"{SECONDS} s", seconds <= SECONDS)
        seconds = best_time(lambda: run_command([*janken, "match", "Standard", "Standard"]), 1)
        yield Figure("The default match", f"{seconds:.1f} s")
