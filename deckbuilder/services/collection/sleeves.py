"""Sleeving and unsleeving decks.

The sleeves hold what they were last given. Editing, replacing or deleting a deck's list moves no
copy: only these functions do, once the player has moved the real cards.
"""

from dataclasses import replace

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding, SleevedDeck, Whose
from deckbuilder.model.text import counted, fold
from deckbuilder.services import decks
from deckbuilder.services.collection import ledger, plans
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.collection.holdings import Details, spelled
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.collection.plans import Plan
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace


def sleeve(
    workspace: Workspace,
    deck: Deck,
    *,
    partial: bool = False,
    prefer: str | None = None,
    whose: Whose | None = None,
) -> tuple[Plan, LogEntry | None]:
    """Make the sleeves hold what the list says now. Returns the plan, and its entry if it ran.

    With cards missing, a deck is first sleeved only if `partial`. One that is sleeved already
    takes what there is, so that a card which left its list can always be put back.
    """
    with workspace.database.write() as connection:
        now = decks.by_key(workspace, decks.live_record(connection, deck.key).key)
        assert now is not None
        plan = plans.plan(workspace, now, prefer, whose)
        if not (now.size or plan.sleeved):
            raise UserError(f"{now.name} has no cards to sleeve.")
        if not plan.moves_cards or (plan.missing and not (partial or plan.sleeved)):
            return plan, None
        delta = Delta().take([*plan.pull, *plan.put_back])
        delta.put(holding._replace(deck=now.key) for holding in plan.pull)
        delta.put(holding._replace(deck=None) for holding in plan.put_back)
        return plan, ledger.commit(workspace, delta, _described(plan))


def unsleeve(
    workspace: Workspace, deck: SleevedDeck, location: str | None = None
) -> tuple[list[Holding], LogEntry]:
    """Free a deck's copies, each where it came from or all in one location.

    Returns them by the location that they go to.
    """
    with workspace.database.write():
        held = stock.holdings_in(workspace, still_sleeved(workspace, deck).key)
        moved = map(Details(location=location).given_to, held)
        freed = [holding._replace(deck=None) for holding in spelled(workspace, moved)]
        where = "" if location is None else f" into {freed[0].location}"
        description = f"Unsleeved {deck.name}{where} ({counted(stock.total(held), 'card')})"
        entry = ledger.commit(workspace, Delta().take(held).put(freed), description)
        return plans.by_location(workspace, freed), entry


def find_sleeved(workspace: Workspace, name: str, *, deleted: bool = False) -> SleevedDeck:
    """The sleeved deck of that name. A deleted one is meant if no saved one is, or if `deleted`."""
    spellings = fold(name), fold(name.replace("_", " "))
    found = [
        deck for deck in stock.sleeved_decks(workspace).values() if fold(deck.name) in spellings
    ]
    if found := [deck for deck in found if deck.deleted or not deleted]:
        return min(found, key=lambda deck: (deck.deleted, spellings.index(fold(deck.name))))
    if deleted:
        raise UserError(f'No deleted deck called "{name}" is sleeved.')
    raise _not_sleeved(decks.saved(workspace, name).name)


def sleeves_of(workspace: Workspace, deck: Deck) -> SleevedDeck:
    """Raises UserError if the deck is not sleeved."""
    if (found := stock.sleeved_decks(workspace).get(deck.key or 0)) is None:
        raise _not_sleeved(deck.name)
    return found


def pending_swaps(workspace: Workspace, deck: Deck) -> Plan | None:
    """For a sleeved deck whose list has changed, what to pull and put back."""
    if not stock.holdings_in(workspace, deck.key):
        return None
    plan = plans.plan(workspace, deck)
    return plan if plan.moves_cards or plan.missing else None


def deletion_note(workspace: Workspace, deck: Deck) -> tuple[str, ...]:
    """What to tell a player who deletes a deck's list while it is sleeved."""
    if (sleeved := stock.sleeved_decks(workspace).get(deck.key or 0)) is None:
        return ()
    cards = counted(sleeved.copies, "card")
    return (
        f"The sleeves of {replace(sleeved, deleted=False)} hold {cards} until you unsleeve it.",
    )


def still_sleeved(workspace: Workspace, deck: SleevedDeck) -> SleevedDeck:
    if (now := stock.sleeved_decks(workspace).get(deck.key)) is None:
        raise _not_sleeved(deck.name)
    return now


def _not_sleeved(name: str) -> UserError:
    return UserError(f"{name} is not sleeved.")


def _described(plan: Plan) -> str:
    pulled, put_back = stock.total(plan.pull), stock.total(plan.put_back)
    short = f", {plan.total_missing:,} missing" if plan.missing else ""
    if plan.sleeved is None:
        return f"Sleeved {plan.deck.name} ({counted(pulled, 'card')}{short})"
    return f"Updated the sleeves of {plan.deck.name} ({pulled:,} in, {put_back:,} out{short})"
