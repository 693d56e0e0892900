"""Ani-Mayhem's default goldfish, as a whole command."""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import ANIMO, Figure, best_time, run_command, shared

SECONDS = 5
# How many of each query's cards the large deck takes. All of its draw cards bear on scavenging,
# which is the slow case.
_LARGE_DECK = (
    ("Characters", "kind:character", 4),
    ("Haven", "kind:haven", 1),
    ("Locations", "kind:location -is:unparsed", 7),
    ("Deck", "kind:character", 4),
    ("Deck", 'is:power text:skill -kind:"flash-effect"', 36),
    ("Items", "kind:item", 12),
    ("Disasters", "is:combat-disaster", 20),
    ("Disasters", "is:non-combat-disaster", 20),
    ("Combats", "kind:combat", 30),
)


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        animo = (*ANIMO, "--db", str(Path(folder) / "games.db"), "--game", "ani-mayhem")
        run_command([*animo, "cards", "import", shared("data/ani-mayhem")])
        yield _goldfish("the example deck", animo, "First Expedition")
        deck = Path(folder) / "deck.txt"
        deck.write_text(_large_deck(animo), encoding="utf-8")
        yield _goldfish("40 random draw cards", animo, str(deck))


def _large_deck(animo: tuple[str, ...]) -> str:
    chance = random.Random(1)
    lines = []
    for zone, query, count in _LARGE_DECK:
        found = sorted(
            card["id"] for card in json.loads(run_command([*animo, "search", query, "--json"]))
        )
        lines += [f"{zone}:", *(f"1 {id}" for id in chance.sample(found, count))]
    return "\n".join(lines)


def _goldfish(what: str, animo: tuple[str, ...], deck: str) -> Figure:
    seconds = best_time(lambda: run_command([*animo, "goldfish", deck, "--seed", "1"]), repeats=2)
    return Figure(
        f"The default goldfish of {what}", f"{seconds:.1f} s", f"{SECONDS} s", seconds <= SECONDS
    )
