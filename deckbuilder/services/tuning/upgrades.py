"""What to get next for a deck."""

from collections import Counter
from collections.abc import Sequence

from deckbuilder.analysis.tuning import upgrades as upgrading
from deckbuilder.analysis.tuning.lineups import copies, distinct
from deckbuilder.analysis.tuning.measures import Step
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.tuning.wording import card_list
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.views import Report
from deckbuilder.services.collection import wishlist
from deckbuilder.services.owned import ownership
from deckbuilder.services.tuning import figures
from deckbuilder.services.tuning.jobs import Job
from deckbuilder.services.tuning.requests import Request
from deckbuilder.services.workspace import Workspace


def upgrades(
    workspace: Workspace, deck: Deck, request: Request, number: int, control: Control
) -> tuple[Report, list[Step]]:
    job = Job(workspace, deck, request)
    job.require_own_cards()
    job.note_spares("Left out")
    job.protect()
    if quota := job.limits.broken(job.lineup):
        raise UserError(f"{quota.rule}. Correct {deck.name} first, or tune it.")
    whose = ownership.drawn_on(deck, request.whose)
    if not (owned := job.by_version(ownership.owned_counts(workspace, whose))):
        job.notes.append("Your collection is empty, so every card counts as one to get.")
    trials, spare = job.trials(control), owned - copies(job.lineup)
    own, steps = upgrading.upgrades(trials, job.limits, job.lineup, spare, number)
    if len(steps) > 1:
        job.notes.append("Each is measured alone, against the deck as it is: the gains do not add.")
    data = {
        "deck": deck.name,
        "clock": own.clock,
        **figures.field_json(own),
        "upgrades": [
            {
                "get": [
                    {"id": card.id, "name": card.name, "count": copies(step.missing)[card.version]}
                    for card in distinct(step.missing)
                ],
                **figures.step_json(step),
            }
            for step in steps
        ],
    }
    best = "Found no card that is clearly worth getting."
    if clear := [step for step in steps if step.gain.judged.clear]:
        best = f"Get {card_list(clear[0].missing)} first."
    job.note_weak_field(own)
    columns = ("Get", "In place of")
    tables = figures.step_tables("The best for each card first", columns, steps, map(_cards, steps))
    title = f"What to get next: {deck.name}"
    return job.report(trials, own.games, title, f"{own}. {best}", tables, data), steps


def _cards(step: Step) -> tuple[str, str]:
    owned = card_list(card for card in step.move.into if card not in step.missing)
    get = card_list(step.missing) + (f", with your {owned}" if owned else "")
    return get, card_list(step.move.out)


def wish_for(workspace: Workspace, deck: Deck, chosen: Sequence[Step]) -> str:
    """Put the cards on the wishlist, and say what was done. Asking twice doubles nothing."""
    needs: Counter[str] = Counter()
    for step in chosen:
        needs |= copies(step.missing)
    if not needs:
        return "There is nothing to put on the wishlist."
    cards = distinct(card for step in chosen for card in step.missing)
    entry = wishlist.top_up(workspace, [(c, needs[c.version]) for c in cards], f"for {deck.name}")
    already = f"The wishlist has {'that card' if needs.total() == 1 else 'those cards'} already."
    return f"{entry.description}." if entry else already
