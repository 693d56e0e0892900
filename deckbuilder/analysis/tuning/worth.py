"""What one copy of each card is worth, and the mix of powers that a deck wants."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations

from deckbuilder.analysis.tuning.limits import Limits
from deckbuilder.analysis.tuning.lineups import applied, copies, distinct
from deckbuilder.analysis.tuning.measures import Gain, Measured
from deckbuilder.analysis.tuning.race import Entrant, race
from deckbuilder.analysis.tuning.search import convincing
from deckbuilder.analysis.tuning.trials import Enough, Trials
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import SEEKER, Lineup, Move

_MIX_SHARE = 0.2
_MIX_ROUNDS = 8
_STRIDES = (1, 3)


@dataclass(frozen=True, slots=True)
class CardWorth:
    card: Printing
    count: int
    fewer: Gain
    more: Gain | None
    """None where the deck may hold no more."""


@dataclass(frozen=True, slots=True)
class Worth:
    deck: Measured
    cards: tuple[CardWorth, ...]
    powers: tuple[tuple[Printing, int, int], ...]
    """Each power, with the copies that the deck has and the copies that it wants."""
    gain: Gain
    """With the powers that it wants."""


def worth(trials: Trials, limits: Limits, lineup: Lineup) -> Worth:
    tuner, held = limits.tuner, copies(lineup)
    cards = [card for card in distinct(lineup) if tuner.group(card) != SEEKER]
    powers = tuner.powers(distinct((*lineup, *filter(limits.allowed, limits.cards))))
    mixed = _best_mix(trials, limits, lineup, powers, int(trials.budget * _MIX_SHARE))
    fewer = [applied(lineup, Move(out=(card,))) for card in cards]
    spare = list(filter(limits.room(lineup), cards))
    lineups = [lineup, mixed, *fewer, *((*lineup, card) for card in spare)]
    own, *others = trials.measure(lineups, most=trials.budget)
    change, *changes = (other.gain_over(own) for other in others)
    more = dict(zip(spare, changes[len(cards) :], strict=True))
    wanted = copies(mixed)
    return Worth(
        own,
        tuple(
            CardWorth(card, held[card.version], without, more.get(card))
            for card, without in zip(cards, changes, strict=False)
        ),
        tuple(
            (p, held[p.version], wanted[p.version]) for p in powers if p.version in held | wanted
        ),
        change,
    )


def _best_mix(
    trials: Trials, limits: Limits, lineup: Lineup, powers: Sequence[Printing], budget: int
) -> Lineup:
    """Add, cut and exchange powers for as long as that helps. The other cards stay."""
    with suppress(Enough):
        for _ in range(_MIX_ROUNDS):
            entrants = [
                Entrant(applied(lineup, move), move)
                for move in _power_moves(lineup, powers)
                if all(limits.room((*lineup, *move.into[1:]))(card) for card in move.into[:1])
            ]
            winners = race(trials, lineup, entrants, budget // _MIX_ROUNDS) if entrants else []
            if winners and convincing(winners[0]):
                lineup = winners[0].lineup
    return lineup


def _power_moves(lineup: Lineup, powers: Sequence[Printing]) -> list[Move]:
    held = {p: tuple(card for card in lineup if card.version == p.version) for p in powers}
    moves = [Move(into=(power,) * stride) for stride in _STRIDES for power in powers]
    moves += [Move(out=held[power][:1]) for power in powers if held[power]]
    moves += [Move(held[old][:1], (new,)) for old, new in permutations(powers, 2) if held[old]]
    # A small budget drops the last moves, so those for the powers in use go first.
    return sorted(moves, key=lambda move: not all(held[card] for card in move.into))
