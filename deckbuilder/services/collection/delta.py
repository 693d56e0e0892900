"""A change to the collection, before it is made."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from database.holdings import LoanRow, Slot, WishSlot
from deckbuilder.model.holding import Holding
from deckbuilder.services.owned import stock


@dataclass(slots=True)
class Delta:
    """Differences in counts, so that one change can be undone while later ones stand."""

    holdings: Counter[Slot] = field(default_factory=Counter)
    wishes: Counter[WishSlot] = field(default_factory=Counter)
    loans: dict[int, tuple[LoanRow | None, LoanRow | None]] = field(default_factory=dict)
    """Each deck's loan before and after."""
    for_decks: dict[str, bool] = field(default_factory=dict)
    """The locations, by folded name, that decks now may or may not take from."""

    def put(self, holdings: Iterable[Holding]) -> "Delta":
        for holding in holdings:
            self.holdings[stock.slot_of(holding)] += holding.copies
        return self

    def take(self, holdings: Iterable[Holding]) -> "Delta":
        for holding in holdings:
            self.holdings[stock.slot_of(holding)] -= holding.copies
        return self

    def __bool__(self) -> bool:
        return any(
            map(any, (self.holdings.values(), self.wishes.values(), self.loans, self.for_decks))
        )
