"""Which column of a collection sheet holds what."""

import re
import unicodedata
from collections.abc import Sequence

from importers.collection.layouts import Layout
from importers.delimited import heading_key
from importers.errors import ReadError
from importers.spreadsheets import COUNT_HEADINGS

# Within a field, a heading after a bar gives way to any before it. Two on one side clash.
_WHOLE_HEADINGS = {
    "id": "id cardid printingid cardcode | code",
    "name": "cardname simplename | name cardtitle productname | card cards title",
    "set": "setcode editioncode setid | set cardset edition expansion | setname editionname",
    "number": (
        "collectornumber collectorno collector# cardnumber cardno cardnum card# setnumber set#"
        " | number no num nr # cn"
    ),
    "level": "level lv lvl",
    "count": f"{COUNT_HEADINGS} totalquantity totalqty",
    "total": "total",
    "owned": "owned own have ihave got collected instock stock incollection",
    "plain_count": "normal regular nonfoil",
    "foil_count": "foils",
    "wanted": "wanted wishlist",
    "exact": "onlythisprinting exact",
    "spare": "spare",
    "status": "status ownership",
    "zone": "zone board section",
    "list_type": "bindertype listtype",
    "proxy": "proxy",
    "finish": "finish | foil isfoil holo holofoil foiled shiny | printing",
    "condition": "condition cond cardcondition | grade quality",
    "location": (
        "location storagelocation | where wherekept storage storedin keptin place"
        " | binder bindername folder foldername | box"
    ),
    "price": "pricepaid paid purchaseprice pricebought boughtfor buyprice acquiredprice | price",
    "note": "note notes | comment comments | remark remarks",
    "deck": "sleevedin",
    "owner": "owner ownedby whose belongsto",
    "lent_to": "lentto loanedto borrower borrowedby",
    "lent_on": "lenton lentsince loanedon",
}
_RANKED = {
    key: (name, rank)
    for name, groups in _WHOLE_HEADINGS.items()
    for rank, group in enumerate(groups.split("|"))
    for key in group.split()
}

_COUNTING = "count quantity qty copies amount many"
_OF_CARDS = f"{_COUNTING} number no num # how of card cards i my we do it in for to list still y n"
_PAYING = "price paid spent"
_OF_MONEY = (
    f"{_PAYING} purchase bought buy amount my i in for each ea per unit card copy usd eur gbp cad"
    " aud nzd chf jpy sek nok dkk pln brl mxn zar us dollars euros pounds"
)
_SUMMED = "total subtotal sum all lot line"
_HAVING = "owned own have got collected"
_SETS = "set edition expansion"
# Any other heading is read by its words: it has one of the first kind, and the rest are of the
# second. So a word that is not understood, as in `Qty (sold)`, is never passed over.
_WORD_RULES = (
    ("wanted", "want wants wanted wish wishlist need needs needed missing buy", _OF_CARDS),
    ("spare", "spare spares extra extras dupes duplicates doubles trade tradelist", _OF_CARDS),
    ("plain_count", "normal regular reg nonfoil non", f"{_OF_CARDS} {_HAVING} foil"),
    ("foil_count", "foil foils holo", f"{_COUNTING} {_HAVING} number # of cards"),
    ("owned", _HAVING, f"{_OF_CARDS} total yes"),
    ("count", _COUNTING, f"{_OF_CARDS} total pcs"),
    ("price", _PAYING, _OF_MONEY),
    ("total_price", f"{_PAYING} cost", f"{_OF_MONEY} {_SUMMED} copies"),
    ("set", _SETS, "code name title id abbr abbreviation card"),
    ("number", "number no num nr #", f"{_SETS} collector collectors collection s card in"),
)
_RULES = [(name, {*some.split()}, {*f"{some} {rest}".split()}) for name, some, rest in _WORD_RULES]
_AMOUNTS = ("count", "total", "owned", "plain_count", "foil_count", "wanted", "spare", "price")
_LAST_RANK = 9
HEADINGS = frozenset(_RANKED)


def find_columns(header: Sequence[str], layout: Layout) -> dict[str, int]:
    """The column that holds each field. `count` counts the copies that `foil_count` does not."""
    ranked: dict[str, list[tuple[int, int]]] = {}
    for column, heading in enumerate(header):
        name, rank = _field(heading[:100])
        if name := layout.fields.get(heading_key(heading), name):
            ranked.setdefault(name, []).append((rank, column))
    columns = {}
    for name, found in ranked.items():
        (rank, column), *others = sorted(found)
        if others and others[0][0] == rank:
            what = "count" if name == "owned" else name.replace("_", " ")
            raise ReadError(
                f'Both "{header[column]}" and "{header[others[0][1]]}" could be the {what}. '
                "Remove or rename one of those columns."
            )
        columns[name] = column
    total = columns.pop("total", None)
    if "plain_count" in columns:
        # Beside a count of ordinary copies, `Foil` counts too, and any other count is their sum.
        if "foil_count" not in columns and "finish" in columns:
            columns["foil_count"] = columns.pop("finish")
        columns["count"] = columns.pop("plain_count")
        columns.pop("owned", None)
    elif total is not None and columns.keys().isdisjoint(("count", "owned")):
        if "price" in columns:
            raise ReadError(
                f'"{header[total]}" could be the count or a sum of money. '
                'Head it "Count" or "Total price".'
            )
        columns["count"] = total
    return columns


def _field(heading: str) -> tuple[str, int]:
    if "¢" not in heading and (found := _RANKED.get(heading_key(heading))):
        return found
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", heading))
    words = set(re.findall(r"[^\W_]+|[#¢%]", spaced.casefold()))
    for name, some, known in _RULES:
        if (
            words & some
            and words <= known
            and (name != "total_price" or words & {*_SUMMED.split()})
        ):
            # Two counts always clash, whereas `Set code` beside `Expansion title` does not.
            return name, _LAST_RANK if name in ("set", "number", "price") else 0
    # A remark, as in `Foil (y/n)`, changes nothing unless the column holds an amount.
    name, rank = _RANKED.get(heading_key(heading.partition("(")[0]), ("", 0))
    return ("", 0) if name in _AMOUNTS else (name, rank)
