"""The swaps that come before any other: for the rules, and for cards that the player lacks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from deckbuilder.analysis.tuning.limits import Limits, Values, promised
from deckbuilder.analysis.tuning.lineups import applied, copies
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import SEEKER, Lineup, Move


@dataclass(frozen=True, slots=True)
class Repair:
    rule: str
    out: Printing | None = None
    replaced: bool = True
    """Whether a card comes in."""
    group: str = ""
    """The group of unvalued cards that it should come from."""
    optional: bool = False
    """The deck is legal without it, so it is passed over if no card can come in."""


def needed_repairs(limits: Limits, lineup: Lineup, pinned: frozenset[str]) -> list[Repair]:
    """Raises UserError if one would take out a pinned version."""
    tuner, values = limits.tuner, promised(limits, lineup)
    sizes = f"A deck has {tuner.sizes[0]} to {tuner.sizes[-1]} cards"
    size, repairs = len(lineup), []
    if all(tuner.group(card) != SEEKER for card in lineup):
        repairs.append(Repair(f"A deck needs a {tuner.seeker_title}", group=SEEKER))
        size += 1

    def weakest(cards: Sequence[Printing], rule: str) -> Printing:
        if not (free := [card for card in cards if card.version not in pinned]):
            raise UserError(f"{rule}, so {cards[0].name} cannot be pinned.")
        held = copies(lineup)
        return min(
            free, key=lambda c: (held[c.version] <= limits.floor[c.version], values[c.version])
        )

    while (quota := limits.broken(lineup)) or size > tuner.sizes[-1]:
        if quota:
            rule, cards = quota.rule, [c for c in lineup if limits.counts_toward(c, quota)]
        else:
            rule, cards = sizes, [c for c in lineup if tuner.group(c) != SEEKER]
        out = weakest(cards, rule)
        replaced = size <= tuner.sizes[-1] or tuner.group(out) == SEEKER
        repairs.append(Repair(rule, out, replaced, tuner.group(out)))
        lineup, size = applied(lineup, Move((out,))), size - (not replaced)
    return repairs + [Repair(sizes)] * (tuner.sizes[0] - size)


def replacements(limits: Limits, lineup: Lineup, owned: Counter[str]) -> list[Repair]:
    """One for each copy that is not owned, and then for the cards that grow only from those."""
    values = promised(limits, lineup)
    had = {limits.stage(card) for card in (*lineup, *limits.cards) if owned[card.version]}
    gone = set(map(limits.stage, lineup)) - had
    repairs, seen = [], Counter[str]()
    for card in sorted(lineup, key=lambda card: values[card.version]):
        seen[card.version] += 1
        line, level = limits.stage(card) or ("", 1)
        if seen[card.version] > owned[card.version]:
            why = f"You have no {'more' if owned[card.version] else 'free'} {card.name}"
        elif any((line, lower) in gone for lower in range(1, level)):
            why = f"You have nothing that {card.name} can grow from"
        else:
            continue
        repairs.append(Repair(why, card, group=limits.tuner.group(card), optional=True))
    return repairs


def stand_ins(
    limits: Limits, lineup: Lineup, repair: Repair, later: Sequence[Repair], values: Values
) -> list[Move]:
    """The ways to make a repair, the likeliest first. Raises UserError if one must be found."""
    out = (repair.out,) if repair.out else ()
    if not repair.replaced:
        return [Move(out)]
    tuner = limits.tuner
    rest = applied(lineup, Move((*out, *(r.out for r in later if r.out and not r.optional))))
    lasting = applied(rest, Move(tuple(r.out for r in later if r.out and r.optional)))
    leaving = copies(r.out for r in (repair, *later) if r.out)
    fitting = [
        card
        for card in sorted(limits.cards, key=lambda card: -values[card.version])
        if card.version not in leaving
        and (tuner.group(card) == SEEKER) == (repair.group == SEEKER)
        and not limits.broken((*rest, card))
    ]
    usable = [offer[0] for offer in limits.offers(lasting, fitting, values) if len(offer) == 1]
    usable.sort(key=lambda card: not out or card.name != out[0].name)  # Another version leads.
    alike = [card for card in usable if tuner.group(card) == repair.group in tuner.unvalued]
    if alike and not tuner.can_help(alike[0]):
        del alike[1:]  # No game could tell these apart.
    if (
        not (cards := alike or list(filter(tuner.can_help, usable)) or fitting)
        and not repair.optional
    ):
        raise UserError(f"{repair.rule}, and there is no card that can come in.")
    return [Move(out, (card,)) for card in cards]
