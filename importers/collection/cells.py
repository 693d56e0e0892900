"""Counts, prices and other cells as people type them. A ValueError says what is wrong."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from importers import limits
from importers.delimited import heading_key, whole_number

YES = frozenset({"yes", "y", "true", "x", "✓", "✔", "✔️", "☑", "✅"})
NO = frozenset({"no", "n", "false", "none", "-", "–", "—", "☐", "n/a", "✗", "✘", "❌"})
Standing = Literal["owned", "spare", "wanted", "not owned"]
_STANDINGS: dict[Standing, str] = {
    "owned": "owned own have haves ihave got gotit collected instock incollection lent sleeved",
    "spare": "spare spares extra extras duplicate duplicates trade fortrade tradelist forsale",
    "wanted": "want wants wanted wish wishes wishlist wantlist need needs needed missing tobuy",
    "not owned": (
        "notowned unowned donthave donothave notyet notcollected notincollection ordered onorder"
        " sold traded givenaway lost borrowed proxy maybe maybeboard considering side sideboard"
    ),
}
STANDINGS = {word: standing for standing, words in _STANDINGS.items() for word in words.split()}
"""By `heading_key`."""
_CENTS = re.compile(r"([0-9]{1,6}) ?(?:¢|c|cts?\.?|cents?|p|pence)|¢ ?([0-9]{1,6})", re.IGNORECASE)
_DATE_FORMS = (
    *("%Y/%m/%d", "%m/%d/%Y", "%d/%m/%Y", "%m/%d/%y", "%d/%m/%y", "%d.%m.%Y", "%d.%m.%y"),
    *("%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y", "%d-%b-%Y", "%d-%b-%y"),
)
_TIMES = re.compile(r"^[x×]\s*(?=\d)|(?<=\d)\s*(?:[x×]|copy|copies|pcs)$", re.IGNORECASE)
_CURRENCY_CODE = re.compile(r"^[A-Z]{1,3}(?![A-Za-z])|(?<![A-Za-z])(?:[A-Z]{3}|kr\.?|zł)$")
_AMOUNT = re.compile(
    r"(?P<whole>[0-9]{0,15}|[1-9][0-9]{0,2}(?P<group>[.,'’ ])[0-9]{3}(?:(?P=group)[0-9]{3}){0,3})"
    r"(?:(?!(?P=group))(?P<point>[.,])(?P<part>[0-9]{1,20}))?"
)
_GROUPED_OR_DECIMAL = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[eE][+-]0?[0-9]")
_DECIMALS = 8
_PLAIN = frozenset({"normal", "nonfoil", "notfoil", "nofoil", "nonholo", "regular"})
_FOIL = frozenset({"f", "holo", "holofoil", "holographic", "shiny"})


def read_count(cell: str, *, ticks: bool = False) -> int:
    """With `ticks`, as on a checklist, a tick is one copy. Elsewhere `x` is no number."""
    if (word := cell.casefold()) in NO:
        return 0
    if ticks and (standing := read_standing(word)):
        return int(standing in ("owned", "spare"))
    try:
        count = whole_number(_TIMES.sub("", cell))
    except ValueError as error:
        raise ValueError(f"the count {error}") from None
    if count > limits.COPIES_PER_ROW:
        raise ValueError(f"the count is over the limit of {limits.COPIES_PER_ROW:,} copies a row")
    return count


def read_price(cell: str, *, point_is_decimal: bool) -> Decimal | None:
    """`1.50`, `$1.50`, `1,50 €`, `50¢` or `1,234.50`. The currency is not kept.

    `1.234` is read only where a point can be nothing but a decimal point.
    """
    narrow = unicodedata.normalize("NFKC", cell[:60])
    if cents := _CENTS.fullmatch(narrow):
        return Decimal(cents[1] or cents[2]).scaleb(-2)
    # Any other use of `¢`, such as `0.50¢`, could mean two amounts, and is refused below.
    text = "".join(char for char in narrow if unicodedata.category(char) != "Sc" or char == "¢")
    text = " ".join(_CURRENCY_CODE.sub("", text.strip()).split())
    if not cell or (text or cell).casefold() in NO:
        return None
    if _SCIENTIFIC.fullmatch(text):
        text, point_is_decimal = f"{Decimal(text.replace(',', '.')):f}", True
    if (unclear := _GROUPED_OR_DECIMAL.fullmatch(text)) and not (
        point_is_decimal and unclear[1] == "."
    ):
        raise ValueError(
            f'the price "{cell}" could be {text.replace(unclear[1], "")} or a decimal: '
            "write it with two decimals"
        )
    if not text or len(cell) > 60 or (found := _AMOUNT.fullmatch(text)) is None:
        raise ValueError(f'the price "{cell[:40]}" is not an amount such as 1.50')
    whole = re.sub(r"\D", "", found["whole"]) or "0"
    part = found["part"] or "0"
    return share_of(Decimal(f"{whole}.{part}"), 1)


def share_of(total: Decimal, copies: int) -> Decimal:
    """The price of each copy, to the decimals that are kept."""
    each = total / copies
    return each if each == round(each, _DECIMALS) else round(each, _DECIMALS)


def read_standing(cell: str) -> Standing | None:
    """What a tick, or a word such as `Not owned` or `Wishlist`, says of a row's cards."""
    if (word := cell.casefold()) in YES or word in NO:
        return "owned" if word in YES else "not owned"
    return STANDINGS.get(heading_key(cell))


def read_date(cell: str) -> date | None:
    """A spreadsheet saves a date again in its own country's way."""
    if not cell:
        return None
    with suppress(ValueError):
        return datetime.fromisoformat(cell).date()
    days = set()
    for form in _DATE_FORMS:
        with suppress(ValueError):
            days.add(datetime.strptime(cell, form).date())
    if len(days) != 1:
        fault = "could be two days" if days else "is not a date"
        raise ValueError(f'"{cell[:40]}" {fault}: write it as year-month-day, as in 2027-03-01')
    return days.pop()


def read_finish(cell: str) -> str:
    """`normal`, `foil` or `etched` for the sites' words and for yes and no; else the cell."""
    word, key = cell.casefold(), heading_key(cell)
    if word in NO or key in _PLAIN or re.fullmatch(r"0([.,]0+)?", cell):
        return "normal"
    if key.startswith("reverse"):
        return cell
    if "etched" in key:
        return "etched"
    if word in YES or key in _FOIL or key.endswith("foil") or is_one(cell):
        return "foil"
    return cell


def is_one(cell: str) -> bool:
    return re.fullmatch(r"1([.,]0{1,2})?", cell) is not None
