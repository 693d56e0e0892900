"""Whole decks by rule of thumb, before any game is played."""

from collections import Counter
from collections.abc import Iterator

from deckbuilder.analysis.tuning.limits import Limits, promised, ranked
from deckbuilder.analysis.tuning.lineups import copies
from deckbuilder.analysis.tuning.trials import Trials
from deckbuilder.model.tuning import SEEKER, Lineup


def drafts(trials: Trials, limits: Limits, start: Lineup, most: int) -> list[Lineup]:
    """Different decks that hold the start, the likeliest first."""
    found: dict[object, Lineup] = {}
    for founded in foundations(limits, start):
        trials.control.watch.step(trials.played, trials.budget)
        while (longer := picked(limits, founded)) != founded:
            founded = longer
        draft = seeker_first(limits, largest_deck(limits, founded))
        found.setdefault(frozenset(copies(draft).items()), draft)
        if len(found) >= most or trials.control.enough():
            break
    return list(found.values())


def foundations(limits: Limits, start: Lineup) -> Iterator[Lineup]:
    """The start with each Truth Seeker and mix of powers, the likeliest first."""
    cards = list(filter(limits.allowed, limits.cards))
    return (limits.extended(start, each) for each in limits.tuner.foundations(start, cards))


def picked(limits: Limits, lineup: Lineup) -> Lineup:
    """With the most promising card that fits within the smallest legal size, if any does."""
    tuner = limits.tuner
    if (room := tuner.sizes[0] - len(lineup)) <= 0:
        return lineup
    fits, values = limits.room(lineup), promised(limits, lineup)
    cards = [c for c in limits.cards if tuner.can_help(c) and tuner.group(c) != SEEKER and fits(c)]
    for offer in ranked(limits.offers(lineup, cards, values), values):
        if len(offer) <= room and not limits.broken((*lineup, *offer)):
            return limits.extended(lineup, (*offer, offer[0]), room)  # And a second of its base.
    return lineup


def largest_deck(limits: Limits, start: Lineup) -> Lineup:
    """Up to the smallest legal size, as many cards as can go together, whatever their use."""
    return dealt(limits, [start])[0]


def dealt(limits: Limits, starts: list[Lineup], stock: Counter[str] | None = None) -> list[Lineup]:
    """As `largest_deck`, for several decks that share a stock. Each copy goes to the smallest.

    Any two quotas are nested or apart, so taking each card that fits finds the most. The cards with
    most quotas go first, since they have fewest places to go.
    """
    tuner, decks = limits.tuner, list(starts)
    values = promised(limits, decks[0])
    used = copies(card for deck in decks for card in deck)
    cards = sorted(limits.cards, key=lambda card: -values[card.version])
    if stock is not None:
        cards.sort(key=lambda card: -len(tuner.quotas(card)))
    for card in sorted(cards, key=lambda card: tuner.group(card) != SEEKER):
        size = tuner.sizes[-1 if tuner.group(card) == SEEKER else 0]
        while stock is None or used[card.version] < stock[card.version]:
            open = [at for at, d in enumerate(decks) if len(d) < size and limits.room(d)(card)]
            if not open:
                break
            decks[min(open, key=lambda at: len(decks[at]))] += (card,)
            used[card.version] += 1
    return decks


def seeker_first(limits: Limits, lineup: Lineup) -> Lineup:
    return tuple(sorted(lineup, key=lambda card: limits.tuner.group(card) != SEEKER))
