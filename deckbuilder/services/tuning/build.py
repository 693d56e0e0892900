"""A whole legal deck, from a Truth Seeker, some favourite cards or part of a deck."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from deckbuilder.analysis.tuning import build as building
from deckbuilder.analysis.tuning.drafts import largest_deck
from deckbuilder.analysis.tuning.limits import promised
from deckbuilder.analysis.tuning.lineups import copies, distinct
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.model.tuning import SEEKER, SINNIES, Lineup, Move
from deckbuilder.model.views import Table
from deckbuilder.services import decks
from deckbuilder.services.decks.overview import grouped
from deckbuilder.services.tuning.figures import against_table, field_json
from deckbuilder.services.tuning.jobs import Job
from deckbuilder.services.tuning.proposals import Proposal, changed
from deckbuilder.services.tuning.requests import Request
from deckbuilder.services.workspace import Workspace

_FAVOURITE_COPIES = 3
_FAVOURITE_SLOTS = 15
"""Favourites get more copies than were asked for only while they take no more than this."""


class Short(UserError):
    """The legal decks that were asked for cannot be made from these cards."""

    def __init__(self, shortages: Sequence[tuple[int, str]], why: str = "", decks: int = 1) -> None:
        self.shortages = shortages
        """How many are lacking, and of what."""
        lacking = listed(f"{count} {what}" for count, what in shortages)
        failure = "No legal deck can" if decks == 1 else f"{decks} legal decks cannot"
        super().__init__(f"{failure} be built. You are short of {lacking}. {why}".strip())


def blank(workspace: Workspace, name: str, format: str | None, request: Request) -> Deck:
    """A deck that is built from one person's cards is theirs."""
    owner = (request.whose and request.whose.owner) or ""
    return decks.in_format(workspace, Deck(name, workspace.game.formats[0], owner=owner), format)


def build(
    workspace: Workspace,
    start: Deck,
    request: Request,
    favourites: Sequence[Printing],
    sinnies: int | None,
    control: Control,
) -> Proposal:
    """The start, which may be empty, keeps all of its cards. Raises Short."""
    job = Job(workspace, start, request)
    job.note_spares("Dropped")
    job.limits.keep(lineup := _with_favourites(job, job.lineup, favourites))
    lineup = _with_sinnies(job, lineup, sinnies)
    require_enough(job, [sample := largest_deck(job.limits, lineup)])
    trials = job.trials(control, sample)
    built, measured = building.build(trials, job.limits, lineup)
    deck = assembled(job, job.cleared(), built)
    if request.owned and (short := (copies(deck.copies()) - job.available).total()):
        job.notes.append(
            f"Your collection has no free copy of {counted(short, 'card')} that "
            f"{start.name} already had. They are taken to be the deck's own."
        )
    if idle := copies(card for card in built if not job.tuner.can_help(card)) - copies(lineup):
        job.notes.append(
            f"To reach a legal size, the deck has {counted(idle.total(), 'more card')} that "
            f"{job.judge} cannot use."
        )
    job.note_weak_field(measured)
    data = {key: measured.report.data[key] for key in ("clock", "clock_ci95", "win_rate")}
    report = job.report(
        trials,
        measured.games,
        f"Build: {deck.name}, {counted(deck.size, 'card')}",
        str(measured) if trials.field else measured.report.headline,
        (deck_table(job.game, deck), against_table({deck.name: measured})),
        data | field_json(measured),
    )
    return Proposal(start, (deck,), report, f"Built by search. {measured}")


def assembled(job: Job, deck: Deck, lineup: Lineup, taken: Iterable[Printing] = ()) -> Deck:
    """The deck with the rest of a lineup, in order, and in printings that are not taken."""
    game, named = job.game, {card.version: card for card in lineup}
    order = next(iter(game.groupings().values()))
    cards = sorted(
        (named[version] for version in (copies(lineup) - copies(deck.copies())).elements()),
        key=lambda card: (order(card), game.growth_line(card) or (card.name, 0), card.id),
    )
    return changed(game, deck, [Move(into=job.printings([*deck.copies(), *taken], cards))])


def require_enough(job: Job, fullest: Sequence[Lineup]) -> None:
    """Given the fullest decks that the cards allow. Raises Short."""
    tuner, held = job.tuner, sum(map(len, fullest))
    seekers = sum(all(tuner.group(card) != SEEKER for card in deck) for deck in fullest)
    short, why = [(seekers, tuner.seeker_title + "s" * (seekers > 1))] * bool(seekers), ""
    if (cards := tuner.sizes[0] * len(fullest) - held - seekers) > 0:
        short.append((cards, "more card" if cards == 1 else "more cards"))
        room = "one deck" if len(fullest) == 1 else "them"
        why = f"Of the cards allowed, {held} can go in {room}."
    if short:
        raise Short(short, why, len(fullest))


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


def _with_sinnies(job: Job, lineup: Lineup, number: int | None) -> Lineup:
    """Against a field the search chooses them, and their number too unless that is given."""
    tuner, limits, opposed = job.tuner, job.limits, bool(job.opposition.field)
    if number is None:
        if opposed:
            return lineup
        number = tuner.usual_sinnies

    def held() -> int:
        return sum(tuner.group(card) == SINNIES for card in lineup)

    before, values = held(), promised(limits, lineup)
    cards = [card for card in limits.cards if tuner.group(card) == SINNIES]
    cards.sort(key=lambda card: -values[card.version])
    # Those that allow more copies of themselves come round again, if there are too few others.
    lineup = limits.extended(
        lineup, cards * _FAVOURITE_COPIES, min(max(number - before, 0), _room(job, lineup))
    )
    title = tuner.sinnie_title
    if held() < number:
        job.notes.append(f"Only {counted(held(), title)} of the {number} wanted could go in.")
    if opposed:
        limits.fix_number(SINNIES, held())
    elif held() > before:
        limits.keep(lineup)
        job.notes.append(
            f"A goldfish cannot value {title}s, so those that are hardest to overcome were chosen."
        )
    return lineup


def _room(job: Job, lineup: Lineup) -> int:
    """The slots that are left, less one for a Truth Seeker that is still to be chosen."""
    unchosen = all(job.tuner.group(card) != SEEKER for card in lineup)
    return job.tuner.sizes[-1] - len(lineup) - unchosen


def deck_table(game: Game, deck: Deck, title: str = "") -> Table:
    columns = ("", "Copies", "Card", "Id", *game.list_columns)
    rows = tuple(
        (
            "" if place else group.heading,
            str(entry.count),
            entry.printing.name,
            entry.printing.id,
            *game.list_cells(entry.printing),
        )
        for group in grouped(game, replace(deck, entries=deck.counted), None)
        for place, entry in enumerate(group.entries)
    )
    return Table(title, columns, rows)
