"""One player building a party with no opponent, Disasters or movement."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckbuilder.games.animayhem.cards import HAND_SIZE, bonus, score
from deckbuilder.games.animayhem.powers import power_of
from deckbuilder.games.animayhem.requirements import requirement_of
from deckbuilder.games.animayhem.scavenging import Asset, asset_of, shortfall
from deckbuilder.model.printing import Printing

ONE_A_TURN = ("character", "enhancement", "equipment")


@dataclass(frozen=True, slots=True)
class Plan:
    deck: str
    party: tuple[Printing, ...]
    """The starting Characters and Haven."""
    pile: tuple[Printing, ...]
    """With the copies of a printing side by side."""
    locations: tuple[Printing, ...]
    """Those whose requirements parse."""
    turns: int
    unparsed: tuple[Printing, ...]
    not_played: tuple[str, ...]
    notes: tuple[str, ...]


class Turn(NamedTuple):
    """What one turn did. Cards are places in the pile, and Locations places in the plan."""

    drawn: list[int]
    played: list[int]
    opened: list[int]


def shuffled(plan: Plan, seed: int, game: int) -> list[int]:
    order = list(range(len(plan.pile)))
    random.Random(f"{seed}/{game}").shuffle(order)
    return order


def strength(card: Printing, stat: str) -> int:
    """What a card adds to the party's total in a stat."""
    if card.kind == "character":
        return score(card, stat) or 0
    return bonus(card, stat) if card.kind in ONE_A_TURN else 0


class _Target:
    """A Location, with its shortfall remembered for each set of the cards that bear on it."""

    def __init__(self, location: Printing, start: Sequence[Asset], pile: Sequence[Asset]) -> None:
        self._ways = requirement_of(location).ways
        self._start, self._pile = start, pile
        direct = [asset for asset in (*start, *pile) if asset.bears_on(self._ways)]
        wanted = [*self._ways, *(way for asset in direct for way in asset.needs)]
        # Without a sure scavenger at the start, any Character may be the one who is missing.
        manned = any(a.is_character and min(a.skills.values(), default=0) >= 0 for a in start)
        self.mask = sum(
            1 << card
            for card, asset in enumerate(pile)
            if asset.bears_on(wanted) or (asset.is_character and not manned)
        )
        self._known: dict[int, int] = {}

    def shortfall(self, in_play: int) -> int:
        key = in_play & self.mask
        if (known := self._known.get(key)) is None:
            cards = [asset for card, asset in enumerate(self._pile) if key >> card & 1]
            known = self._known[key] = shortfall(self._ways, [*self._start, *cards])
        return known


class Goldfish:
    """Plays games of one plan. The cards in play are the bits of an integer."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        start, pile = ([asset_of(card) for card in cards] for cards in (plan.party, plan.pile))
        self._targets = [_Target(location, start, pile) for location in plan.locations]
        self._kinds = [card.kind for card in plan.pile]
        self._power = [strength(card, "attack") + strength(card, "defense") for card in plan.pile]
        copies: dict[str, int] = {}
        for place, card in enumerate(plan.pile):
            copies[card.id] = copies.get(card.id, 0) | 1 << place
        self._copies = [copies[card.id] for card in plan.pile]

    def play(self, seed: int, game: int) -> Iterator[Turn]:
        order = shuffled(self._plan, seed, game)
        hand: list[int] = []
        closed = dict(enumerate(self._targets))
        in_play = 0
        for _ in range(self._plan.turns):
            wanted = HAND_SIZE - len(hand)
            drawn, order = order[:wanted], order[wanted:]
            hand += drawn
            played = []
            for card in [card for card in hand if self._kinds[card] not in ONE_A_TURN]:
                if self._kinds[card] != "flash-effect" and self._has_room(in_play, card):
                    in_play = self._with(in_play, card)
                    played.append(card)
            # A Flash Effect counts from the hand, and is kept while a Location may want it.
            flashes = [card for card in hand if self._kinds[card] == "flash-effect"]
            held = 0
            for card in flashes:
                held = self._with(held, card)
            for kind in ONE_A_TURN:
                of_kind = (card for card in hand if self._kinds[card] == kind)
                if choices := [card for card in of_kind if self._has_room(in_play, card)]:
                    card = self._best(choices, in_play | held, list(closed.values()))
                    in_play = self._with(in_play, card)
                    played.append(card)
            opened = [at for at, target in closed.items() if not target.shortfall(in_play | held)]
            for at in opened:
                del closed[at]
            played += [
                card
                for card in flashes
                if not any(target.mask >> card & 1 for target in closed.values())
            ]
            hand = [card for card in hand if card not in played]
            yield Turn(drawn, played, opened)

    def _has_room(self, in_play: int, card: int) -> bool:
        plan = self._plan
        cards = [*plan.party, *(each for at, each in enumerate(plan.pile) if in_play >> at & 1)]
        power = power_of(plan.pile[card])
        limit = power.most or (power.each or 0) * sum(each.kind == "character" for each in cards)
        return not limit or (in_play & self._copies[card]).bit_count() < limit

    def _with(self, in_play: int, card: int) -> int:
        """Copies fill their bits from the lowest, so that equal tables are equal integers."""
        copies = self._copies[card]
        return in_play | (in_play & copies) + (copies & -copies)

    def _best(self, choices: list[int], in_play: int, closed: Sequence[_Target]) -> int:
        """The card that opens most Locations, then comes nearest, then fights best."""
        if len(choices) == 1:
            return choices[0]

        def rank(card: int) -> tuple[int, int, int]:
            after = self._with(in_play, card)
            gaps = [target.shortfall(after) for target in closed]
            return -gaps.count(0), sum(gaps), -self._power[card]

        return min(choices, key=rank)
