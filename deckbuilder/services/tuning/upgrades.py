"""What to get next for a deck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from deckbuilder.analysis.tuning import upgrades as upgrading
from deckbuilder.analysis.tuning.lineups import copies, distinct
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.tuning.upgrades import Upgrade
from deckbuilder.analysis.tuning.wording import card_list
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.views import Report, Table
from deckbuilder.services.collection import wishlist
from deckbuilder.services.owned import ownership
from deckbuilder.services.tuning.jobs import Job, Request
from deckbuilder.services.tuning.steps import step_json, step_reason
from deckbuilder.services.workspace import Workspace

_COLUMNS = ("Get", "In place of", "Turns saved", "Why")


@dataclass(frozen=True, slots=True)
class Shopping:
    upgrades: tuple[Upgrade, ...]
    report: Report


def upgrades(
    workspace: Workspace,
    deck: Deck,
    request: Request,
    number: int,
    workers: Workers,
    control: Control,
) -> Shopping:
    job = Job(workspace, deck, request)
    lineup, spares = job.own_lineup()
    job.note_spares(lineup, spares, "Left out")
    job.protect(lineup)
    if quota := job.limits.broken(lineup):
        raise UserError(f"{quota.rule}. Correct {deck.name} first, or tune it.")
    owned = job.by_version(ownership.owned_counts(workspace).items())
    if not owned:
        job.notes.append("Your collection is empty, so every card counts as one to get.")
    trials = job.trials(lineup, workers, control)
    own, found = upgrading.upgrades(trials, job.limits, lineup, owned - copies(lineup), number)
    games = len(own.clocks)
    if len(found) > 1:
        job.notes.append("Each is measured alone, against the deck as it is: the gains do not add.")
    data = {
        "deck": deck.name,
        "clock": own.clock,
        "upgrades": [
            {
                "get": [
                    {"id": card.id, "name": card.name, "count": copies(each.missing)[card.version]}
                    for card in distinct(each.missing)
                ],
                **step_json(each.step),
            }
            for each in found
        ],
        **job.data(trials, games),
    }
    best = f"Get {card_list(found[0].missing)} first." if found else "Found no card to get."
    report = Report(
        title=f"What to get next: {deck.name}",
        headline=f"Clock {own.clock:.2f} turns. {best}",
        facts=job.facts(trials, games),
        notes=tuple(job.notes),
        tables=(Table("The best for each card first", _COLUMNS, tuple(map(upgrade_row, found))),),
        data=data,
    )
    return Shopping(tuple(found), report)


def upgrade_row(upgrade: Upgrade) -> tuple[str, ...]:
    step = upgrade.step
    owned = card_list(card for card in step.move.into if card not in upgrade.missing)
    get = card_list(upgrade.missing) + (f", with your {owned}" if owned else "")
    return get, card_list(step.move.out), str(step.gain), step_reason(step)


def wish_for(workspace: Workspace, deck: Deck, chosen: Sequence[Upgrade]) -> str:
    """Put the cards on the wishlist, and say what was done. Asking twice doubles nothing."""
    needs: Counter[str] = Counter()
    for upgrade in chosen:
        needs |= copies(upgrade.missing)
    if not needs:
        return "There is nothing to put on the wishlist."
    cards = distinct(card for upgrade in chosen for card in upgrade.missing)
    entry = wishlist.top_up(workspace, [(c, needs[c.version]) for c in cards], f"for {deck.name}")
    already = f"The wishlist has {'that card' if needs.total() == 1 else 'those cards'} already."
    return f"{entry.description}." if entry else already
