"""Several decks at once: evenly matched ones from one box, or a strong field."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, count, islice

from deckbuilder.analysis.tuning import build as building
from deckbuilder.analysis.tuning.drafts import dealt, largest_deck
from deckbuilder.analysis.tuning.measures import Matchup
from deckbuilder.analysis.tuning.shoebox import share_out
from deckbuilder.analysis.tuning.trials import MOST_CHECKING_GAMES, Control, Trials
from deckbuilder.games.values import percent
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.model.text import counted
from deckbuilder.model.tuning import Lineup
from deckbuilder.services import decks
from deckbuilder.services.tuning import budgets, field
from deckbuilder.services.tuning.build import assembled, blank, require_enough
from deckbuilder.services.tuning.jobs import Job
from deckbuilder.services.tuning.matchups import row_json
from deckbuilder.services.tuning.proposals import Proposal, save
from deckbuilder.services.tuning.requests import Opposition, Request, opposition
from deckbuilder.services.workspace import Workspace

_EVEN = 0.08
_BRED = "Bred"


def numbered(name: str, number: int) -> list[str]:
    return [f"{name.strip()} {place}" for place in range(1, number + 1)]


def free_numbered(workspace: Workspace, name: str, number: int) -> list[str]:
    """The first of `NAME 1`, `NAME 2` and so on that no deck has."""
    names = (f"{name} {place}" for place in count(1))
    return list(islice((each for each in names if not decks.named(workspace, each)), number))


def shoebox(
    workspace: Workspace,
    names: Sequence[str],
    format: str | None,
    request: Request,
    control: Control,
) -> Proposal:
    """A deck for each name, all of which can be sleeved at once. Raises Short."""
    if not 2 <= len(names) <= budgets.MOST_DECKS:
        raise UserError(f"One box can make 2 to {budgets.MOST_DECKS} decks.")
    start = blank(workspace, names[0], format, request)
    job = Job(
        workspace, start, replace(request, owned=True), Opposition(PlayOptions(), mutual=True)
    )
    require_enough(job, fullest := dealt(job.limits, [()] * len(names), job.available))
    trials = job.trials(control, fullest[0])
    lineups = share_out(trials, job.limits, job.available, len(names))
    table = _round_robin(trials, lineups, names)
    rates = [matchup.win_rate for own in table for matchup in own]
    headline = f"{counted(len(names), 'deck')}. Each wins {percent(min(rates))} to "
    headline += f"{percent(max(rates))} against each of the others."
    if max(rates) > 0.5 + _EVEN:
        job.notes.append("These are not evenly matched. More games, or more cards, may even them.")
    data = {"matchups": list(map(row_json, names, table))}
    games = sum(len(matchup.wins) for matchup in table[0])
    report = job.report(trials, games, "Decks from one box", headline, (), data)
    found = _assembled(job, lineups, names, shared=True)
    return Proposal(start, found, report, f"Built as one of {len(names)} from one box")


def breed(
    workspace: Workspace,
    number: int,
    rounds: int,
    format: str | None,
    request: Request,
    control: Control,
) -> Proposal:
    """Strong and different decks, each measured against the field that there is now."""
    names = free_numbered(workspace, _BRED, number)
    start = blank(workspace, names[0], format, request)
    facing = opposition(workspace, request, start.format)
    job = Job(workspace, start, request, replace(facing, notes=(), mutual=True))
    require_enough(job, [sample := largest_deck(job.limits, ())])
    trials = job.trials(control, sample)
    lineups = building.breed(trials, job.limits, number, rounds)
    if len(lineups) < number:
        job.notes.append(
            f"The cards allow only {counted(len(lineups), 'deck')} that differ enough."
        )
        del names[len(lineups) :]
    rivals = job.opposition.field or trials.rivals(lineups, names)
    pairs = [(trials.plan(x), rival, at) for x in lineups for at, rival in enumerate(rivals)]
    games = max(2, min(trials.left // len(pairs), MOST_CHECKING_GAMES))
    found = iter(trials.measure_duels(pairs, games))
    table = [tuple(islice(found, len(rivals))) for _ in lineups]
    headline = f"{counted(len(names), 'deck')}, bred for {counted(rounds, 'round')}."
    data = {"matchups": list(map(row_json, names, table))}
    report = job.report(
        trials, len(table[0][0].wins) * len(rivals), "A bred field", headline, (), data
    )
    return Proposal(
        start, _assembled(job, lineups, names, shared=False), report, "Bred for a field"
    )


def adopt(workspace: Workspace, proposal: Proposal, *, beside: bool = False) -> list[Deck]:
    """Save bred decks and make them the field, or add them to it."""
    with workspace.database.write():
        kept = field.members(workspace) if beside else []
        saved = save(workspace, proposal, free_numbered(workspace, _BRED, len(proposal.decks)))
        field.replace(workspace, [*kept, *map(field.Member, saved)])
    return saved


def _assembled(
    job: Job, lineups: Sequence[Lineup], names: Sequence[str], *, shared: bool
) -> tuple[Deck, ...]:
    found: list[Deck] = []
    for lineup, name in zip(lineups, names, strict=True):
        taken = [card for deck in found for card in deck.copies()] if shared else []
        found.append(assembled(job, replace(job.deck, name=name), lineup, taken))
    return tuple(found)


def _round_robin(
    trials: Trials, lineups: Sequence[Lineup], names: Sequence[str]
) -> list[tuple[Matchup, ...]]:
    """Each deck's matchups with the others. A pairing is played once, and read from both sides."""
    rivals = [replace(r, share=1 / (len(names) - 1)) for r in trials.rivals(lineups, names)]
    places = list(combinations(range(len(names)), 2))
    pairs = [(rivals[a].plan, rivals[b], at) for at, (a, b) in enumerate(places)]
    games = max(2, min(trials.left // len(pairs), MOST_CHECKING_GAMES))
    table: list[list[Matchup]] = [[] for _ in names]
    for (a, b), matchup in zip(places, trials.measure_duels(pairs, games), strict=True):
        table[a].append(matchup)
        table[b].append(Matchup(rivals[a], bytes(1 - won for won in matchup.wins), {}))
    return list(map(tuple, table))
