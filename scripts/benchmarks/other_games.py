"""The Ani-Mayhem goldfish, as whole commands on one core."""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import ANIMO, Figure, best_time, run_command, shared

GAMES, SECONDS = 10_000, 10
# How many of each query's cards the real deck takes. All of its draw cards bear on scavenging,
# which is the goldfish's slow case.
_REAL_DECK = (
    ("Characters", "kind:character", 4),
    ("Haven", "kind:haven", 1),
    ("Locations", "kind:location -is:unparsed", 7),
    ("Deck", "kind:character", 4),
    ("Deck", 'is:power text:skill -kind:"flash-effect"', 36),
)


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        animo = (*ANIMO, "--db", str(Path(folder) / "games.db"), "--game")
        practice = (*ANIMO, "--demo", "--game", "ani-mayhem")
        yield _goldfish("Ani-Mayhem, practice deck", practice, "Practice Picnic")
        real = (*animo, "ani-mayhem")
        run_command([*real, "cards", "import", shared("data/ani-mayhem")])
        deck = Path(folder) / "deck.txt"
        deck.write_text(_real_deck(real), encoding="utf-8")
        yield _goldfish("Ani-Mayhem, 40 real draw cards", real, str(deck))


def _real_deck(animo: tuple[str, ...]) -> str:
    chance = random.Random(1)
    lines = []
    for zone, query, count in _REAL_DECK:
        found = sorted(
            card["id"] for card in json.loads(run_command([*animo, "search", query, "--json"]))
        )
        lines += [f"{zone}:", *(f"1 {id}" for id in chance.sample(found, count))]
    return "\n".join(lines)


def _goldfish(what: str, animo: tuple[str, ...], deck: str) -> Figure:
    command = [*animo, "goldfish", deck, "--games", str(GAMES), "--seed", "1", "--jobs", "1"]
    seconds = best_time(lambda: run_command(command), repeats=2)
    return Figure(
        f"{what}: {GAMES:,} games on one core, with start-up",
        f"{seconds:.1f} s",
        f"{SECONDS} s",
        seconds <= SECONDS,
    )
