"""Whole decks: the best that can be found, or a field of strong and different ones."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from deckbuilder.analysis.tuning.drafts import drafts
from deckbuilder.analysis.tuning.limits import Limits
from deckbuilder.analysis.tuning.lineups import aligned, copies
from deckbuilder.analysis.tuning.measures import TOO_EASY, Measured, Rival
from deckbuilder.analysis.tuning.race import FEWEST_GAMES, Entrant, race
from deckbuilder.analysis.tuning.search import Search, Wanted
from deckbuilder.analysis.tuning.trials import Enough, Trials
from deckbuilder.model.tuning import Lineup, Move

_CHECKING_SHARE = 0.05
_DRAFTING_SHARE = 0.06
_GAMES_PER_DRAFT = 250
_GAMES_PER_SEARCH = 70_000
"""A second draft is worth improving only when the first can have this many games."""
_MOST_SEARCHES = 8
_STAGE_SHARE = 0.3
"""Of the games that are left, those that the drafts share before the worse half is dropped."""
_PLAYOFF_SHARE = 0.015
_PROBING_SHARE, _RACERS_SHARE = 0.004, 0.45
"""Of the budget: for finding that the field is too easy, and then for racers to spar with."""
_SPARRING_SHARE, _ARMING_SHARE = 0.8, 0.6
"""Of the games after that: those against the racers, and those for the cards that hinder them."""
_DRAFTS_PER_BRED = 12
MOST_ALIKE = 0.6
"""The share of their cards that two bred decks may have in common."""


def build(trials: Trials, limits: Limits, start: Lineup) -> tuple[Lineup, Measured]:
    """Draft several, improve the best few, and finish the best.

    The start must be within the limits, and there must be cards enough to finish it.
    """
    checking, chance = trials.reserve(_CHECKING_SHARE, 1), Random(trials.seed)
    budget = int(trials.budget * _DRAFTING_SHARE)
    lineups = drafts(trials, limits, start, budget // _GAMES_PER_DRAFT)
    searches: list[Search] = []
    field = trials.field
    with suppress(Enough):
        number = max(1, min(trials.budget // _GAMES_PER_SEARCH, _MOST_SEARCHES))
        lineups = [lineups[place] for place in _best(trials, lineups, budget, number)]
        if _is_too_easy(trials, lineups[0]):
            trials.control.tell("The field is too easy, so racers are being built to spar with")
            trials.face(())
            searches += [
                Search(trials, limits.for_the_clock(lineup), lineup, chance, resize=True)
                for lineup in lineups
            ]
            _improve(trials, searches, int(trials.budget * _RACERS_SHARE))
            racers = [search.lineup for search in searches]
            trials.face(_blended(field, trials.rivals([racers[0], *racers[:3]])))
            armed = Search(trials, limits, racers[0], chance, resize=True)
            armed.beliefs.borrow(searches[0].beliefs)
            searches = [armed]
            trials.control.tell("Arming the best racer")
            armed.climb(int((trials.left - checking) * _ARMING_SHARE), _hinders(limits))
        else:
            searches += [Search(trials, limits, each, chance, resize=True) for each in lineups]
        _improve(trials, searches, trials.left - checking)
    best = searches[0].lineup if searches else lineups[0]
    trials.face(field)
    return best, trials.measure([best])[0]


def _improve(trials: Trials, searches: list[Search], budget: int) -> None:
    """Climb with all, and go on with the better half. The best so far is always first."""
    end, running = trials.played + budget, len(searches)
    while running > 1:
        share = int((end - trials.played) * _STAGE_SHARE / running)
        for place, search in enumerate(searches[:running]):
            trials.control.tell(f"Improving draft {place + 1} of {running}")
            if place and running == len(searches):
                search.beliefs.borrow(searches[place - 1].beliefs)
            search.climb(share)
        lineups = [search.lineup for search in searches[:running]]
        playoff, running = int(trials.budget * _PLAYOFF_SHARE), running // 2
        winners = [searches[place] for place in _best(trials, lineups, playoff, running)]
        searches[:] = winners + [search for search in searches if search not in winners]
    trials.control.tell("Improving the best draft")
    searches[0].climb(end - trials.played)


def _hinders(limits: Limits) -> Wanted:
    """The cards that a goldfish cannot value."""
    alone = limits.game.tuner()
    return lambda offer: not alone.can_help(offer[-1])


def breed(trials: Trials, limits: Limits, number: int, rounds: int) -> list[Lineup]:
    """Up to so many decks, each improved against the field and then against the others.

    The games that are left afterwards are for measuring them.
    """
    checking, chance = trials.reserve(2 * _CHECKING_SHARE, number**2), Random(trials.seed)
    budget = int(trials.budget * _DRAFTING_SHARE)
    most = max(budget // _GAMES_PER_DRAFT, number * _DRAFTS_PER_BRED)
    lineups = drafts(trials, limits, (), most)
    with suppress(Enough):
        best = [lineups[place] for place in _best(trials, lineups, budget, len(lineups) // 2 + 1)]
        lineups = best + lineups
    searches: list[Search] = []
    for lineup in lineups:
        if len(searches) < number and _differs([s.lineup for s in searches], lineup):
            searches.append(Search(trials, limits, lineup, chance, resize=True))
    with suppress(Enough):
        for round in range(rounds):
            share = (trials.left - checking) // (rounds - round) // len(searches)
            for place, search in enumerate(searches):
                trials.control.tell(f"Round {round + 1} of {rounds}: improving deck {place + 1}")
                others = [other.lineup for other in searches if other is not search]
                if others and (round or not trials.field):
                    trials.face(trials.rivals(others))
                if place and not round:
                    search.beliefs.borrow(searches[place - 1].beliefs)
                search.climb(share, permits=partial(_differs, others))
    return [search.lineup for search in searches]


def _is_too_easy(trials: Trials, lineup: Lineup) -> bool:
    field = trials.field
    if not field or (games := int(trials.budget * _PROBING_SHARE) // len(field)) < FEWEST_GAMES:
        return False
    rates = trials.win_rates([(trials.plan(lineup), rival.plan) for rival in field], games)
    return sum(rival.share * rate for rival, rate in zip(field, rates, strict=True)) > TOO_EASY


def _blended(field: Sequence[Rival], partners: Sequence[Rival]) -> list[Rival]:
    parts = ((field, 1 - _SPARRING_SHARE), (partners, _SPARRING_SHARE))
    return [replace(rival, share=rival.share * part) for rivals, part in parts for rival in rivals]


def _differs(others: Sequence[Lineup], lineup: Lineup) -> bool:
    """In its Truth Seeker, which is in the first slot, and in many of its cards."""
    return all(
        other[0].name != lineup[0].name
        and (copies(other) & copies(lineup)).total() <= MOST_ALIKE * min(len(other), len(lineup))
        for other in others
    )


def _best(trials: Trials, lineups: Sequence[Lineup], budget: int, number: int) -> list[int]:
    """The places of the best few, in order."""
    if len(lineups) == 1:
        return [0]
    entrants = [Entrant(aligned(lineup, lineups[0]), Move()) for lineup in lineups]
    places = {id(entrant): place for place, entrant in enumerate(entrants)}
    return [places[id(winner)] for winner in race(trials, lineups[0], entrants, budget, number)]
