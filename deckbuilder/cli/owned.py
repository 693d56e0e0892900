"""Printing holdings, pull lists and log entries.

A collection's lists run to tens of thousands of rows, which Rich would take seconds to lay out.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.output import answer, note, say, wants_json
from deckbuilder.model.text import counted

if TYPE_CHECKING:
    from deckbuilder.model.deck import Deck
    from deckbuilder.model.holding import Holding, Whose
    from deckbuilder.services.collection.ledger import LogEntry
    from deckbuilder.services.collection.listing import Listing
    from deckbuilder.services.collection.plans import Missing, Plan

Printer = Callable[..., None]
_WIDEST = 40


def find_whose(owner: str | None, shared: bool) -> "Whose | None":
    """What --owner and --with-shared say."""
    from deckbuilder.services.owned import ownership

    return ownership.whose(open_workspace(), owner, shared)


def show_entry(entry: "LogEntry") -> None:
    answer(entry.to_json(), f"{entry.description}.")


def print_rows_json(document: Mapping[str, Any], rows: str) -> None:
    """As `print_json`, with the long list under `rows` last, and one item to a line."""
    head = json.dumps({key: document[key] for key in document if key != rows}, indent=2)
    items = ",".join(f"\n    {item}" for item in map(json.JSONEncoder().encode, document[rows]))
    print(f'{head[:-2]},\n  "{rows}": [{items}{items and chr(10) + "  "}]\n}}')


def table_lines(columns: Sequence[str], rows: Sequence[Sequence[str]], right: int = 1) -> list[str]:
    """Aligned columns, the first `right` to the right. One with nothing in it is left out."""
    laid_out = []
    for place, (title, *cells) in enumerate(zip(columns, *rows, strict=True)):
        if any(cells):
            distinct = {title, *cells}
            width = min(max(map(_width, distinct)), _WIDEST)
            padded = {cell: _padded(cell, width, place < right) for cell in distinct}
            laid_out.append([padded[title], "─" * width, *map(padded.__getitem__, cells)])
    return ["  ".join(cells).rstrip() for cells in zip(*laid_out, strict=True)]


def show_listing(listing: "Listing", empty: str) -> None:
    from deckbuilder.model.holding import price_text

    if wants_json():
        print_rows_json(listing.to_json(), "holdings")
        return
    if not listing.holdings:
        note(empty)
        return
    rows = [
        (
            str(h.copies),
            h.printing.name,
            f"{h.printing.id} (retired)" if h.printing.retired else h.printing.id,
            h.finish,
            h.condition,
            h.owner,
            listing.place(h),
            "" if h.free else h.location,
            price_text(h.price),
            h.note,
        )
        for h in listing.holdings
    ]
    columns = "Count", "Card", "Id", "Finish", "Condition", "Owner", "Where", "From", "Paid", "Note"
    say(*table_lines(columns, rows), "", f"{listing.summary}.")


def show_by_location(heading: str, holdings: Iterable["Holding"], printer: Printer = say) -> None:
    """`heading` comes before each location's name, as "Pull from" does."""
    for location, group in groupby(holdings, lambda holding: holding.location):
        here = list(group)
        printer(f"{heading} {location} ({counted(sum(h.copies for h in here), 'card')})")
        ids = max(len(holding.printing.id) for holding in here)
        for h in here:
            name = f"{h.printing.name} ({h.remark})" if h.remark else h.printing.name
            printer(f"  {h.copies:>3}  {h.printing.id:<{ids}}  {name}")


def show_missing(missing: Sequence["Missing"], printer: Printer = say) -> None:
    rows = [(str(m.count), m.printing.name, m.printing.id, m.offer) for m in missing]
    printer(*table_lines(("Missing", "Card", "Id", "Substitutes"), rows))


def show_plan(plan: "Plan", printer: Printer = say) -> None:
    show_by_location("Pull from", plan.pull, printer)
    show_by_location("Put back in", plan.put_back, printer)
    if plan.missing:
        if plan.moves_cards:
            printer("")
        show_missing(plan.missing, printer)


def note_swaps(deck: "Deck") -> None:
    """After a sleeved deck's list has changed, say which cards to pull and to put back."""
    from deckbuilder.services.collection import sleeves

    if (plan := sleeves.pending_swaps(open_workspace(), deck)) is None:
        return
    note(f"The sleeves of {plan.sleeved} do not match its list.")
    show_plan(plan, note)
    if plan.moves_cards:
        note("Once you have swapped the cards, `animo deck sleeve` records it.")


def _width(cell: str) -> int:
    if cell.isascii():
        return len(cell)
    from rich.cells import cell_len

    return cell_len(cell)


def _padded(cell: str, width: int, right: bool) -> str:
    if not cell.isprintable():
        cell = " ".join(cell.split())
    gap = " " * (width - _width(cell))
    return gap + cell if right else cell + gap
