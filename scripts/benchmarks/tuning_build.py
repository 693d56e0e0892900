"""A deck built for wins, against the starters and against one built for the clock."""

from collections.abc import Iterator

from benchmarks import Figure
from benchmarks._tuning import SEARCH_SEED, real_database

AGAINST_STARTERS, AGAINST_RACER, SECONDS = 0.90, 0.55, 120


def run() -> Iterator[Figure]:
    with real_database() as animo:
        data = animo("build", "Winner", "--seed", SEARCH_SEED)
        yield animo.time(f"Building with {data['budget']:,} games", SECONDS)
        yield animo.wins("Against the starters", "Winner", animo.starters(), AGAINST_STARTERS)
        animo("build", "Racer", "--goal", "clock", "--seed", SEARCH_SEED)
        yield animo.wins("Against one built for the clock", "Winner", ["Racer"], AGAINST_RACER)
