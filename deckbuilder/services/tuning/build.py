"""A whole legal deck, from a Truth Seeker, some favourite cards or part of a deck."""

from collections.abc import Sequence
from dataclasses import replace

from deckbuilder.analysis.tuning import build as building
from deckbuilder.analysis.tuning.lineups import copies, distinct
from deckbuilder.analysis.tuning.repairs import promised
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.model.tuning import SEEKER, SINNIES, Lineup, Move
from deckbuilder.model.views import Report, Table
from deckbuilder.services.decks.overview import grouped
from deckbuilder.services.tuning.jobs import Job, Request
from deckbuilder.services.tuning.proposals import Proposal
from deckbuilder.services.workspace import Workspace

_FAVOURITE_COPIES = 3
_FAVOURITE_SLOTS = 15
"""Favourites get more copies than were asked for only while they take no more than this."""


class Short(UserError):
    """No legal deck can be made from these cards."""

    def __init__(self, shortages: Sequence[tuple[int, str]], why: str = "") -> None:
        self.shortages = shortages
        """How many are lacking, and of what."""
        lacking = listed(f"{count} {what}" for count, what in shortages)
        super().__init__(f"No legal deck can be built. You are short of {lacking}. {why}".strip())


def build(
    workspace: Workspace,
    start: Deck,
    request: Request,
    favourites: Sequence[Printing],
    sinnies: int | None,
    workers: Workers,
    control: Control,
) -> Proposal:
    """The start, which may be empty, keeps all of its cards. Raises Short."""
    job = Job(workspace, start, request)
    tuner, limits = job.tuner, job.limits
    lineup, spares = job.lineup()
    job.note_spares(lineup, spares, "Dropped")
    lineup = _with_favourites(job, lineup, favourites)
    lineup = _with_sinnies(job, lineup, tuner.usual_sinnies if sinnies is None else sinnies)
    limits.keep(lineup)
    _require_enough(job, lineup)
    trials = job.trials(building.largest_deck(limits, lineup), workers, control)
    built = building.build(trials, limits, lineup)
    deck = job.cleared(spares)
    added = copies(built.lineup) - copies(deck.copies())
    named = {card.version: card for card in (*built.lineup, *lineup)}
    order = next(iter(job.game.groupings().values()))
    cards = sorted(
        (named[version] for version in added.elements()),
        key=lambda card: (order(card), job.game.growth_line(card) or (card.name, 0), card.id),
    )
    deck = job.changed(deck, Move(into=job.printings(deck, cards)))
    job.note_unavailable(deck.copies())
    _note_filler(job, built.lineup, lineup)
    measured = built.measured
    games = len(measured.clocks)
    figures = {key: measured.report.data[key] for key in ("clock", "clock_ci95", "win_rate")}
    data = {**figures, **job.data(trials, games)}
    report = Report(
        title=f"Build: {deck.name}, {counted(deck.size, 'card')}",
        headline=measured.report.headline,
        facts=job.facts(trials, games),
        notes=tuple(job.notes),
        tables=(_deck_table(job, deck),),
        data=data,
    )
    description = f"Built by search, with a clock of {measured.clock:.2f} turns"
    return Proposal(start, deck, report, description)


def _with_favourites(job: Job, lineup: Lineup, favourites: Sequence[Printing]) -> Lineup:
    tuner, limits = job.tuner, job.limits
    own = copies(job.deck.copies())
    seekers = [card for card in (*lineup, *favourites) if tuner.group(card) == SEEKER]
    if len(copies(seekers)) > 1:
        names = listed(card.name for card in distinct(seekers))
        raise UserError(f"A deck has one {tuner.seeker_title}, so it cannot have {names}.")
    wanted = copies(favourites) - copies(lineup)
    lineup += tuple(card for card in distinct(favourites) for _ in range(wanted[card.version]))
    if job.request.owned:
        lacking = copies(lineup) - (job.available | own)
        if short := [
            (lacking[c.version], c.name) for c in distinct(lineup) if c.version in lacking
        ]:
            raise Short(short)
    if quota := limits.broken(lineup):
        raise UserError(f"{quota.rule}, so no legal deck has all of those cards.")
    if len(lineup) + (not seekers) > tuner.sizes[-1]:
        raise UserError(f"A deck has at most {tuner.sizes[-1]} cards, so those do not all fit.")
    lineup = _with_lower_levels(job, lineup)
    lines = {stage[0] for card in favourites if (stage := limits.stage(card))}
    loved = [
        card
        for card in distinct(lineup)
        if card.version in copies(favourites) or (limits.stage(card) or ("",))[0] in lines
    ]
    for number in range(1, _FAVOURITE_COPIES):
        held = copies(lineup)
        more = [card for card in loved if held[card.version] == number and tuner.can_help(card)]
        if sum(held[card.version] for card in loved) + len(more) <= _FAVOURITE_SLOTS:
            lineup = limits.extended(lineup, more, _room(job, lineup))
    return lineup


def _with_lower_levels(job: Job, lineup: Lineup) -> Lineup:
    limits = job.limits
    for card in distinct(lineup):
        offers = limits.offers(lineup, [card], promised(limits, lineup))
        if offers:
            lineup = limits.extended(lineup, offers[0][:-1], _room(job, lineup))
        else:
            job.notes.append(f"{card.name} has nothing to grow from among the cards allowed.")
    return lineup


def _with_sinnies(job: Job, lineup: Lineup, number: int) -> Lineup:
    tuner, limits = job.tuner, job.limits

    def held() -> int:
        return sum(tuner.group(card) == SINNIES for card in lineup)

    if (before := held()) >= number:
        return lineup
    values = promised(limits, lineup)
    cards = [card for card in limits.cards if tuner.group(card) == SINNIES]
    cards.sort(key=lambda card: -values[card.version])
    # Those that allow more copies of themselves come round again, if there are too few others.
    lineup = limits.extended(
        lineup, cards * _FAVOURITE_COPIES, min(number - before, _room(job, lineup))
    )
    title = tuner.sinnie_title
    if held() < number:
        job.notes.append(f"Only {counted(held(), title)} of the {number} wanted could go in.")
    if held() > before:
        job.notes.append(
            f"A goldfish cannot value {title}s, so those that are hardest to overcome were chosen."
        )
    return lineup


def _room(job: Job, lineup: Lineup) -> int:
    """The slots that are left, less one for a Truth Seeker that is still to be chosen."""
    unchosen = all(job.tuner.group(card) != SEEKER for card in lineup)
    return job.tuner.sizes[-1] - len(lineup) - unchosen


def _require_enough(job: Job, lineup: Lineup) -> None:
    tuner = job.tuner
    largest = building.largest_deck(job.limits, lineup)
    unchosen = all(tuner.group(card) != SEEKER for card in largest)
    short = [(1, tuner.seeker_title)] * unchosen
    if (cards := tuner.sizes[0] - len(largest) - unchosen) > 0:
        short.append((cards, "more card" if cards == 1 else "more cards"))
        raise Short(short, f"Of the cards allowed, {len(largest)} can go in one deck.")
    if short:
        raise Short(short)


def _note_filler(job: Job, built: Lineup, start: Lineup) -> None:
    idle = copies(card for card in built if not job.tuner.can_help(card)) - copies(start)
    if idle:
        job.notes.append(
            f"To reach a legal size, the deck has {counted(idle.total(), 'more card')} that a "
            "goldfish cannot use."
        )


def _deck_table(job: Job, deck: Deck) -> Table:
    columns = ("", "Copies", "Card", "Id", *job.game.list_columns)
    rows = tuple(
        (
            "" if place else group.heading,
            str(entry.count),
            entry.printing.name,
            entry.printing.id,
            *job.game.list_cells(entry.printing),
        )
        for group in grouped(job.game, replace(deck, entries=deck.counted), None)
        for place, entry in enumerate(group.entries)
    )
    return Table("", columns, rows)
