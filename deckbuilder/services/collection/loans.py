"""Lending cards and decks. A lent copy is still owned, but is out of reach until it is back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding, SleevedDeck, card_label, label_of, parse_label
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services.collection import holdings, ledger, sleeves
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Loan:
    borrower: str
    since: date
    lent: Holding | SleevedDeck
    owner: str

    @property
    def what(self) -> str:
        if isinstance(lent := self.lent, SleevedDeck):
            return f"Deck: {lent.name}{' (deleted)' if lent.deleted else ''}"
        return card_label(lent.printing) + (f" ({lent.traits})" if lent.traits else "")

    @property
    def since_when(self) -> str:
        days = (date.today() - self.since).days
        return f"{self.since} ({counted(days, 'day') if days > 0 else 'today'})"

    def to_json(self) -> dict[str, Any]:
        lent = self.lent
        return {
            "lent_to": self.borrower,
            "lent_on": self.since.isoformat(),
            "count": lent.copies,
            "owner": self.owner or None,
            "id": lent.printing.id if isinstance(lent, Holding) else None,
            "name": lent.printing.name if isinstance(lent, Holding) else lent.name,
            "deck": isinstance(lent, SleevedDeck),
        }


def loans(workspace: Workspace) -> list[Loan]:
    """All that is out, the longest first."""
    with workspace.database.read():
        found = [
            Loan(deck.lent_to, deck.lent_on, deck, deck.owner)
            for deck in stock.sleeved_decks(workspace).values()
            if deck.lent_to and deck.lent_on
        ]
        lent = stock.away(workspace)
    found += (Loan(h.lent_to, h.lent_on, h, h.owner) for h in lent if h.lent_on)
    return sorted(found, key=lambda loan: (loan.since, fold(loan.borrower)))


def lend(workspace: Workspace, copies: Sequence[Holding], borrower: str) -> LogEntry:
    with workspace.database.write():
        borrower = _borrower(workspace, borrower)
        holdings.require_free(workspace, copies)
        out = (holding._replace(lent_to=borrower, lent_on=date.today()) for holding in copies)
        description = f"Lent {holdings.summed_up(copies)} to {borrower}"
        return ledger.commit(workspace, Delta().take(copies).put(out), description)


def lend_deck(workspace: Workspace, deck: SleevedDeck, borrower: str) -> LogEntry:
    with workspace.database.write():
        borrower, key = _borrower(workspace, borrower), sleeves.still_sleeved(workspace, deck).key
        delta = Delta(loans={key: (None, (borrower, date.today().isoformat()))})
        return ledger.commit(workspace, delta, f"Lent {deck.name} to {borrower}")


def take_back(workspace: Workspace, returned: Sequence[Holding | SleevedDeck]) -> LogEntry:
    """Loose copies go back where they came from, and a deck stays sleeved."""
    copies = [lent for lent in returned if isinstance(lent, Holding)]
    delta = Delta().take(copies).put(h._replace(lent_to="", lent_on=None) for h in copies)
    borrowers, what = [h.lent_to for h in copies], [holdings.summed_up(copies)] if copies else []
    with workspace.database.write():
        for lent in returned:
            if isinstance(lent, SleevedDeck):
                deck = sleeves.still_sleeved(workspace, lent)
                if deck.lent_to is None or deck.lent_on is None:
                    raise UserError(f"{deck.name} is not lent to anyone.")
                delta.loans[deck.key] = (deck.lent_to, deck.lent_on.isoformat()), None
                borrowers.append(deck.lent_to)
                what.append(deck.name)
        description = f"{listed(dict.fromkeys(borrowers))} returned {listed(what)}"
        return ledger.commit(workspace, delta, description)


def choose_returned(
    workspace: Workspace, printings: Sequence[Printing], borrower: str | None, count: int | None
) -> list[Holding]:
    """The lent copies that a command means, the oldest loan first; or all, with no count."""
    out = [holding for holding in stock.holdings_of(workspace, printings) if holding.lent_to]
    theirs = [h for h in out if borrower is None or fold(h.lent_to) == fold(borrower)]
    who = listed(f"{holding.copies:,} with {holding.lent_to}" for holding in out)
    card = label_of(printings)
    if not out:
        raise UserError(f"No loose copy of {card} is lent.", "list-loans")
    if (found := stock.total(theirs)) < (count or 1):
        copies = counted(stock.total(out), "copy", "copies")
        raise UserError(f"You have lent {copies} of {card}: {who}. Nothing was changed.")
    if count not in (None, found) and len({holding.lent_to for holding in theirs}) > 1:
        raise UserError(f"Who returned {card}? You have {who}.", "name-borrower")
    return holdings.first_copies(sorted(theirs, key=lambda h: str(h.lent_on)), count or found)


def _borrower(workspace: Workspace, typed: str) -> str:
    if not (borrower := parse_label(typed, "A borrower's name")):
        raise UserError("Say who borrows it.")
    known = {fold(loan.borrower): loan.borrower for loan in loans(workspace)}
    return known.get(fold(borrower), borrower)
