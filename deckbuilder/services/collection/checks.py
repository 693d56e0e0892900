"""Whether a delta can be applied to the collection as it is now."""

from collections.abc import Iterable, Mapping, Sequence

from database import holdings as stored
from database.connection import Connection
from database.holdings import Slot
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import card_label
from deckbuilder.model.text import counted, listed
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace


def require_possible(workspace: Workspace, connection: Connection, delta: Delta) -> None:
    """Raises UserError, which says what stands in the way."""
    _require_copies(workspace, delta)
    _require_wishes(workspace, connection, delta)
    _require_loans(workspace, connection, delta)
    for place, for_decks in delta.for_decks.items():
        if (place not in stock.not_for_decks(workspace)) == for_decks:
            name = stock.locations(workspace).get(place, place)
            raise UserError(f"The mark on {name} has changed since. Nothing was changed.")


def require_same_sleeves(
    workspace: Workspace, sizes: Iterable[Sequence[int]], backwards: bool
) -> None:
    """Undoing an unsleeve after the deck was sleeved again would put two decks in one."""
    decks = stock.sleeved_decks(workspace)
    for key, before, after in sizes:
        deck = decks.get(key)
        if (deck.copies if deck else 0) != (after if backwards else before):
            name = deck.name if deck else "the deck"
            raise UserError(f"The sleeves of {name} have changed since. Nothing was changed.")


def _require_copies(workspace: Workspace, delta: Delta) -> None:
    losses = {slot: -count for slot, count in delta.holdings.items() if count < 0}
    if not losses:
        return
    holdings = stock.holdings_by_key(workspace, {slot.printing for slot in losses})
    held = {stock.slot_of(holding): holding.copies for holding in holdings}
    for slot, needed in losses.items():
        if held.get(slot, 0) < needed:
            raise UserError(_shortfall(workspace, slot, needed, held))


def _shortfall(workspace: Workspace, slot: Slot, needed: int, held: Mapping[Slot, int]) -> str:
    card, has = card_label(workspace.catalogue.by_key[slot.printing]), held.get(slot, 0)
    left = f"only {has:,} of them {'is' if has == 1 else 'are'}" if has else "none of them is"
    place = f"the loan to {slot.lent_to}" if slot.lent_to else slot.location
    taken = (
        f"{counted(needed, 'copy', 'copies')} of {card} from {'the deck' if slot.deck else place}"
    )
    problem = f"That takes {taken}, and {left} still there"
    alike = [other for other in held if other != slot and _at_home(other) == _at_home(slot)]
    decks = stock.sleeved_decks(workspace)
    if holders := listed(str(decks[other.deck]) for other in alike if other.deck):
        return f"{problem}. Unsleeve {holders} first. Nothing was changed."
    if borrowers := listed(dict.fromkeys(other.lent_to for other in alike if other.lent_to)):
        return f"{problem}: {borrowers} borrowed some. Nothing was changed."
    return f"{problem}. Nothing was changed."


def _at_home(slot: Slot) -> Slot:
    return slot._replace(lent_to="", lent_on="", deck=stored.FREE)


def _require_wishes(workspace: Workspace, connection: Connection, delta: Delta) -> None:
    wishes = stored.wishes(connection, workspace.game.key) if delta.wishes else {}
    for (key, exact), count in delta.wishes.items():
        if wishes.get((key, exact), 0) + count < 0:
            card = card_label(workspace.catalogue.by_key[key])
            raise UserError(f"The wishlist no longer has {-count:,} {card}. Nothing was changed.")


def _require_loans(workspace: Workspace, connection: Connection, delta: Delta) -> None:
    """A lent deck is out of reach, and only a sleeved deck can be lent."""
    touched = {slot.deck for slot, count in delta.holdings.items() if count and slot.deck}
    if not (touched or delta.loans):
        return
    loans = stored.loans(connection)
    for key in (*touched, *delta.loans):
        before, after = delta.loans.get(key, (None, None))
        if key in loans and loans[key] != before:
            deck = stock.sleeved_decks(workspace)[key]
            raise UserError(f"{deck.name} is lent to {deck.lent_to}. Mark it as returned first.")
        if before and key not in loans:
            raise UserError("The deck has been returned.")
        if after and key not in touched and key not in stock.sleeved_decks(workspace):
            raise UserError("The deck is no longer sleeved.")
