"""The collection's lists as files. A friend's program reads the sheets for a trade."""

from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.services.collection.files.trades import Trade
from deckbuilder.services.collection.listing import Listing
from deckbuilder.services.collection.loans import Loan
from deckbuilder.services.collection.plans import Missing, Plan
from deckbuilder.services.collection.wishlist import Wish
from deckbuilder.services.workspace import Workspace
from exports.files import STANDARD_OUTPUT
from exports.list_records import CardList as CardList
from exports.list_records import Value
from exports.lists import SUFFIXES, write_list

CARD_COLUMNS = ("ID", "Name", "Set", "Number")


def check_name(path: Path) -> str:
    """The ending that says the format. Standard output takes CSV."""
    suffix = ".csv" if str(path) == STANDARD_OUTPUT else path.suffix.lower()
    if suffix not in SUFFIXES:
        raise UserError(f'"{path}" does not show its format. End it with {listed(SUFFIXES, "or")}.')
    return suffix


def save(
    workspace: Workspace, cards: CardList, path: Path, *, force: bool = False, paper: str = "letter"
) -> tuple[str, ...]:
    """Returns notes on what the file could not show."""
    data, notes = write_list(cards, check_name(path), paper)
    workspace.write_file(path, data, force)
    return notes


def card_cells(printing: Printing) -> tuple[str, str, str, str]:
    return printing.id, printing.name, printing.set, printing.number


def of_spares(spares: Listing) -> CardList:
    rows = [
        (h.copies, *card_cells(h.printing), h.finish, h.condition, h.location, h.owner)
        for h in spares.holdings
    ]
    header = ("Spare", *CARD_COLUMNS, "Finish", "Condition", "Location", "Owner")
    return _list("Spares", header, rows)


def of_wishes(wishes: Iterable[Wish]) -> CardList:
    rows = [(w.count, *card_cells(w.printing), "yes" if w.exact else "") for w in wishes]
    return _list("Wishlist", ("Wanted", *CARD_COLUMNS, "Only this printing"), rows)


def of_missing(plan: Plan) -> CardList:
    rows = [(m.count, *card_cells(m.printing), m.offer) for m in plan.missing]
    header = ("Missing", *CARD_COLUMNS, "Substitutes")
    return _list(f"Missing from {plan.deck.name}", header, rows)


def of_walk(
    title: str,
    pull: Iterable[Holding],
    put_back: Iterable[Holding],
    missing: Iterable[Missing] = (),
) -> CardList:
    """A pull list, in the order of one walk through each box."""
    rows = [
        (h.copies, *card_cells(h.printing), h.remark, f"{verb} {h.location}")
        for verb, copies in (("Pull from", pull), ("Put back in", put_back))
        for h in copies
    ]
    rows += ((m.count, *card_cells(m.printing), m.offer, "Missing") for m in missing)
    header = ("Copies", *CARD_COLUMNS, "Note", "Step")
    return _list(title, header, rows, group_by="Step")


def of_pull_list(plan: Plan) -> CardList:
    return of_walk(f"Pull list for {plan.deck.name}", plan.pull, plan.put_back, plan.missing)


def of_loans(loans: Iterable[Loan]) -> CardList:
    rows = [(o.lent.copies, o.what, o.owner, o.borrower, o.since.isoformat()) for o in loans]
    return _list("Loans", ("Cards", "What", "Owner", "With", "Since"), rows)


def of_trade(trade: Trade) -> CardList:
    rows = [
        (offer.count, *card_cells(offer.holding.printing), offer.remark, side)
        for side, offers in (("You give", trade.give), ("You get", trade.get))
        for offer in offers
        if offer.count
    ]
    title = f"Trade with {trade.friend}" if trade.friend else "Trade"
    return _list(title, ("Traded", *CARD_COLUMNS, "Note", "Side"), rows, group_by="Side")


def _list(
    title: str, header: Sequence[str], rows: Sequence[Sequence[Value]], group_by: str = ""
) -> CardList:
    """The first column counts cards."""
    summary = f"{counted(sum(int(row[0]) for row in rows), 'card')}, on {date.today()}"
    cards = CardList(title, header, rows, summary, group_by, CARD_COLUMNS[2:], ticks=True)
    return cards.without_blank(("Owner", "Only this printing", "Substitutes", "Note"))
