"""Three decks from the four starters and 150 random cards, played on a seed that chose nothing."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from benchmarks import Figure
from benchmarks._tuning import FRESH_SEED, SEARCH_SEED, real_database

CARDS, DECKS, GAMES = 150, 3, 4000
LEAST, MOST, SECONDS = 0.42, 0.58, 120


def run() -> Iterator[Figure]:
    with real_database() as animo:
        for name in animo.starters():
            animo("collection", "add-deck", name)
        ids = [card["id"] for card in animo("search", "")]
        rows = Counter(Random(SEARCH_SEED).choices(ids, k=CARDS)).items()
        sheet = animo.database.with_name("box.csv")
        sheet.write_text("id,count\n" + "".join(f"{id},{count}\n" for id, count in rows))
        animo("collection", "import", sheet)
        built = animo("build", "Family", "--owned", "--decks", DECKS, "--seed", SEARCH_SEED)
        yield animo.time(f"{DECKS} decks", SECONDS)
        for one, other in combinations((deck["name"] for deck in built), 2):
            match = animo("match", one, other, "--games", GAMES, "--seed", FRESH_SEED)
            rate, even = match["players"][0]["win_rate"], f"{LEAST:.0%} to {MOST:.0%}"
            yield Figure(f"{one} against {other}", f"{rate:.1%}", even, LEAST <= rate <= MOST)
