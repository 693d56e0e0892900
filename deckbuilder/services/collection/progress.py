"""How complete each set is, and what is left over to trade."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.model.holding import Holding
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed, squash
from deckbuilder.services.collection import listing
from deckbuilder.services.collection.holdings import plainness
from deckbuilder.services.collection.listing import Listing
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace

PLAYSET = 3


@dataclass(frozen=True, slots=True)
class Pocket:
    """One printing's place in a binder."""

    printing: Printing
    owned: int
    playset: int

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.printing.id,
            "name": self.printing.name,
            "owned": self.owned,
            "playset": self.playset,
        }


@dataclass(frozen=True, slots=True)
class SetProgress:
    code: str
    pockets: Sequence[Pocket]

    @property
    def owned(self) -> int:
        """Printings with at least one copy."""
        return sum(pocket.owned > 0 for pocket in self.pockets)

    @property
    def playsets(self) -> int:
        return sum(pocket.owned >= pocket.playset for pocket in self.pockets)

    @property
    def copies(self) -> int:
        return sum(pocket.owned for pocket in self.pockets)

    @property
    def to_playsets(self) -> int:
        """The copies that would complete every playset."""
        return sum(max(0, pocket.playset - pocket.owned) for pocket in self.pockets)

    def share(self, count: int) -> str:
        """`72/144 (50%)`, rounded down so that 100% means complete."""
        return f"{count:,}/{len(self.pockets):,} ({100 * count // len(self.pockets)}%)"

    def to_json(self) -> dict[str, Any]:
        return {
            "set": self.code,
            "printings": len(self.pockets),
            "owned": self.owned,
            "playsets": self.playsets,
            "copies": self.copies,
            "to_playsets": self.to_playsets,
            "cards": [pocket.to_json() for pocket in self.pockets],
        }


def playset(game: Game, printing: Printing) -> int:
    return game.copy_limit(printing) or PLAYSET


def set_progress(workspace: Workspace) -> list[SetProgress]:
    """A retired printing is in no set, so it neither helps nor hinders."""
    with workspace.database.read():
        owned, catalogue = stock.counts(workspace).owned, workspace.stocked_catalogue()
    return [
        SetProgress(
            code,
            [
                Pocket(p, owned[p.key], playset(workspace.game, p))
                for p in sorted(cards, key=_place)
            ],
        )
        for code, cards in catalogue.sets.items()
    ]


def set_named(workspace: Workspace, text: str) -> str:
    """A set's code, from that or its title, or from what its ids start with."""
    sets = workspace.stocked_catalogue().sets
    for code, cards in sets.items():
        names = code, workspace.game.set_titles.get(code, code), cards[0].id.rpartition("-")[0]
        if squash(text) and squash(text) in map(squash, names):
            return code
    raise UserError(f'There is no set "{text}". Choose {listed(sets, "or")}.')


def spares(workspace: Workspace, query: str = "") -> Listing:
    """The free copies of each version that neither a playset nor any deck needs."""
    with workspace.database.read():
        return listing.listing(workspace, query, _spare_holdings(workspace))


@stock.remembered(Workspace.stamp)
def _spare_holdings(workspace: Workspace) -> Sequence[Holding]:
    counts, most_listed = stock.counts(workspace), _most_listed(workspace)
    free: dict[str, list[Holding]] = defaultdict(list)
    for holding in stock.all_holdings(workspace):
        if holding.deck is None:
            free[holding.printing.version].append(holding)
    spare = []
    for version, holdings in free.items():
        needed = max(playset(workspace.game, holdings[0].printing), most_listed[version])
        count = min(counts.free_of_version[version], counts.owned_of_version[version] - needed)
        if count > 0:
            spare += _least_missed(holdings, count, counts.owned)
    return spare


def _least_missed(free: Sequence[Holding], count: int, owned: Counter[int]) -> list[Holding]:
    """The plainest copies. A printing's last copy goes only when no duplicate is left."""
    left = {holding.printing.key: owned[holding.printing.key] for holding in free}
    given = [0] * len(free)
    order = sorted(range(len(free)), key=list(map(plainness, free)).__getitem__)
    for keep in (1, 0):
        for place in order:
            if not count:
                break
            key = free[place].printing.key
            taken = min(count, free[place].copies - given[place], left[key] - keep)
            given[place] += taken
            left[key] -= taken
            count -= taken
    return stock.recounted(free, given)


def _most_listed(workspace: Workspace) -> Counter[str]:
    """The most copies of each version that any one saved deck lists."""
    most: Counter[str] = Counter()
    for entries in stock.deck_lists(workspace).values():
        copies: dict[str, int] = {}
        for printing, count in entries:
            count = copies[printing.version] = copies.get(printing.version, 0) + count
            if count > most[printing.version]:
                most[printing.version] = count
    return most


def _place(printing: Printing) -> tuple[bool, int]:
    """Numbered cards in order, and then the promos as the card data has them."""
    numbered = printing.number.isdecimal()
    return not numbered, int(printing.number) if numbered else 0
