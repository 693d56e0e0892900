"""What you and a friend each have that the other wants, and the trade as one change."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from deckbuilder.model.amounts import up_to
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import (
    UNSORTED,
    Holding,
    Whose,
    label_of,
    parse_label,
    parse_location,
)
from deckbuilder.model.text import counted
from deckbuilder.services.collection import holdings, ledger, listing, spares, wishlist
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.collection.files.friends import Friend
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.collection.wishlist import Wish
from deckbuilder.services.workspace import Workspace

_COUNTED = re.compile(r"([0-9]{1,6})\s*x?\s+(.+)", re.IGNORECASE)


@dataclass(eq=False, slots=True)
class Offer:
    """Copies that one side can part with."""

    holding: Holding
    wanted: int = 0
    """How many of them the other side wishes for."""
    count: int = 0
    """How many change hands."""

    @property
    def traded(self) -> Holding:
        return self.holding._replace(copies=self.count)

    @property
    def remark(self) -> str:
        h = self.holding
        place = "" if h.location == UNSORTED else f"in {h.location}"
        return "; ".join(filter(None, (h.traits, place, h.owner and f"{h.owner}'s")))

    def to_json(self) -> dict[str, Any]:
        return self.traded.to_json() | {"available": self.holding.copies, "wanted": self.wanted}


@dataclass(slots=True)
class Trade:
    friend: str
    get: list[Offer]
    """All that the friend offers, and first what you want."""
    give: list[Offer]
    """All your spares, and first what the friend wants."""
    owner: str = ""
    """Of the cards that come."""
    notes: list[str] = field(default_factory=list)

    @property
    def counts(self) -> tuple[int, int]:
        """The cards that come, and those that go."""
        return sum(offer.count for offer in self.get), sum(offer.count for offer in self.give)

    @property
    def summary(self) -> str:
        got, given = self.counts
        return f"gave {counted(given, 'card')} and got {got:,}"


def propose(
    workspace: Workspace, friend: Friend, *, keep: int | None = None, whose: Whose | None = None
) -> Trade:
    """Every wish that the other side can meet."""
    with workspace.database.read():
        mine = spares.spares(workspace, "", keep, whose).holdings
        wishes = wishlist.wishes(workspace)
    notes = [*friend.notes, *(f"{fault} Skipped." for fault in friend.bad_rows)]
    notes += ["Your wishlist is empty, so you want none of their cards."] * (not wishes)
    notes += ["Their file has no wishlist, so they want none of yours."] * (not friend.wishes)
    get, give = _matched(friend.spares, wishes), _matched(mine, friend.wishes)
    return Trade(friend.name, get, give, (whose and whose.owner) or "", notes)


def choose(workspace: Workspace, trade: Trade, get: Sequence[str], give: Sequence[str]) -> None:
    """Trade only these cards, each written as `Gold` or `2 CT-8`, wished for or not."""
    for offers, texts, who in ((trade.get, get, "They offer"), (trade.give, give, "You can spare")):
        for offer in offers:
            offer.count = 0
        for text in texts:
            parts = _COUNTED.fullmatch(text.strip())
            count, card = (int(parts[1]), parts[2]) if parts else (1, text)
            printings, notes = listing.printings_meant(workspace, card)
            trade.notes += notes
            fitting = [offer for offer in offers if offer.holding.printing in printings]
            there = sum(offer.holding.copies for offer in fitting)
            if there < count + sum(offer.count for offer in fitting):
                some = f"only {there:,}" if there else "no"
                raise UserError(f"{who} {some} {label_of(printings)}.")
            room = [offer.holding.copies - offer.count for offer in fitting]
            for offer, taken in zip(fitting, up_to(count, room), strict=True):
                offer.count += taken


def require_cards(trade: Trade) -> None:
    if not any(trade.counts):
        raise UserError("No card changes hands, so there is no trade to record.")


def record(workspace: Workspace, trade: Trade, location: str = "") -> LogEntry:
    """The cards that come are crossed off the wishlist. One undo takes back both sides."""
    got, given = (
        [offer.traded for offer in side if offer.count] for side in (trade.get, trade.give)
    )
    require_cards(trade)
    place, friend = parse_location(location), parse_label(trade.friend, "A friend's name")
    with workspace.database.write():
        arriving = (holding._replace(location=place, owner=trade.owner) for holding in got)
        delta = Delta().put(holdings.spelled(workspace, arriving))
        wishlist.cross_off(workspace, delta)
        description = f"Traded{f' with {friend}' if friend else ''}: {trade.summary}"
        return ledger.commit(workspace, delta.take(given), description)


def _matched(copies: Sequence[Holding], wishes: Sequence[Wish]) -> list[Offer]:
    """A wish for one printing is met first. Any other takes the plainest copies of its version."""
    offers = [Offer(holding) for holding in copies]
    by_version: dict[str, list[Offer]] = defaultdict(list)
    for offer in sorted(offers, key=lambda offer: holdings.plainness(offer.holding)):
        by_version[offer.holding.printing.version].append(offer)
    for wish in sorted(wishes, key=lambda wish: not wish.exact):
        left, rivals = wish.count, by_version[wish.printing.version]
        for offer in sorted(rivals, key=lambda offer: offer.holding.printing != wish.printing):
            if offer.holding.printing == wish.printing or not wish.exact:
                taken = min(left, offer.holding.copies - offer.wanted)
                offer.count = offer.wanted = offer.wanted + taken
                left -= taken
    return sorted(offers, key=lambda offer: not offer.wanted)
