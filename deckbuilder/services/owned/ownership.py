"""What the rest of the program asks of the collection."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from deckbuilder.model.deck import Deck
from deckbuilder.model.holding import Holding, SleevedDeck
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.services.owned import stock
from deckbuilder.services.owned.fields import search_fields
from deckbuilder.services.workspace import Workspace

__all__ = [
    "DeckStock",
    "available_to",
    "deck_stock",
    "deck_stocks",
    "owned_counts",
    "search_fields",
]


@dataclass(frozen=True, slots=True)
class DeckStock:
    """How a deck stands against the collection. Every printing of a version counts alike."""

    counts: stock.Counts
    needed: Counter[str]
    held: Counter[str]
    """The copies that are sleeved in this deck."""
    sleeved: SleevedDeck | None

    def owned(self, printing: Printing) -> int:
        return self.counts.owned_of_version[printing.version]

    def free(self, printing: Printing) -> int:
        """The copies in no sleeved deck."""
        return self.counts.free_of_version[printing.version]

    def available(self, printing: Printing) -> int:
        """The free copies, and those that are in this deck already."""
        return self.free(printing) + self.held[printing.version]

    def short(self, printing: Printing) -> int:
        """How many more copies the deck lists than are available to it."""
        return max(0, self.needed[printing.version] - self.available(printing))

    @property
    def missing(self) -> int:
        free = self.counts.free_of_version
        return sum(max(0, count - self.held[v] - free[v]) for v, count in self.needed.items())

    @property
    def buildable(self) -> bool:
        return not self.missing

    @property
    def out_of_step(self) -> bool:
        """The deck is sleeved, and its sleeves do not hold what its list says."""
        return self.sleeved is not None and self.needed != self.held

    @property
    def verdict(self) -> str:
        """A few words, to stand beside "Legal"."""
        lack = f"{counted(self.missing, 'card')} missing"
        if self.sleeved is None:
            return f"Not buildable: {lack}" if self.missing else "Buildable"
        state = f"Lent to {self.sleeved.lent_to}" if self.sleeved.lent_to else "Sleeved"
        if self.missing:
            return f"{state}, with {lack}"
        return f"{state}, with cards to swap" if self.out_of_step else state


def owned_counts(workspace: Workspace) -> Mapping[int, int]:
    """Copies owned, by printing key. Empty for a player who keeps no collection."""
    return stock.counts(workspace).owned


def deck_stock(workspace: Workspace, deck: Deck) -> DeckStock | None:
    """None for a player who keeps no collection, and so wants no warnings."""
    with workspace.database.read():
        if not (counts := stock.counts(workspace)).owned:
            return None
        held = stock.by_version(stock.holdings_in(workspace, deck.key))
        sleeved = stock.sleeved_decks(workspace)[deck.key] if held and deck.key else None
    return DeckStock(counts, stock.by_version(deck.counted), held, sleeved)


def deck_stocks(workspace: Workspace, decks: Sequence[Deck]) -> list[DeckStock]:
    """One for each deck, at much less than the cost of asking for each."""
    with workspace.database.read():
        counts, sleeved = stock.counts(workspace), stock.sleeved_decks(workspace)
        held: dict[int | None, list[Holding]] = defaultdict(list)
        for holding in stock.sleeved_holdings(workspace):
            held[holding.deck].append(holding)
    return [
        DeckStock(
            counts,
            stock.by_version(deck.counted),
            stock.by_version(held[deck.key]),
            sleeved.get(deck.key or 0),
        )
        for deck in decks
    ]


def available_to(workspace: Workspace, deck: Deck | None) -> Counter[int]:
    """By printing key, the free copies and those that are sleeved in the deck itself."""
    with workspace.database.read():
        available = +stock.counts(workspace).free
        for holding in stock.holdings_in(workspace, deck.key if deck else None):
            available[holding.printing.key] += holding.copies
    return available
