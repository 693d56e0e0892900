"""The sites whose exports are recognised, and the words that mean something else on each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

_SIX_GRADES = {
    "excellent": "lightly played",
    "good": "lightly played",
    "played": "moderately played",
}
"""Mint, Near Mint, Good (Lightly Played), Played, Heavily Played, Damaged or Poor."""
_SEVEN_GRADES = _SIX_GRADES | {"lightplayed": "moderately played", "played": "heavily played"}
"""Mint, Near Mint, Excellent, Good, Light Played, Played, Poor."""


@dataclass(frozen=True, slots=True)
class Layout:
    name: str
    marks: tuple[str, ...] = ()
    """Headings that show it: any one entry, all of whose words must be there."""
    conditions: Mapping[str, str] = field(default_factory=_SIX_GRADES.copy, hash=False)
    """The words whose meaning differs from site to site."""
    fields: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Headings that mean something else here. An empty field is not read."""
    zero_is_no_price: bool = False
    unowned_lists: tuple[str, ...] = ("list",)
    """The types of binder or list whose cards need not be owned."""


HOME_MADE = Layout("home-made")
OURS = Layout("home-made", ("count id name set number sleevedin",))
"""Reported as home-made, since it is a sheet like any other once someone edits it."""
LAYOUTS = (
    OURS,
    Layout(
        "Dragon Shield (Sorted)",
        ("listtype listname",),
        _SEVEN_GRADES,
        {"listname": "location"},
        zero_is_no_price=True,
        unowned_lists=("deck", "list"),
    ),
    Layout("ManaBox", ("manaboxid", "bindertype", "purchasepricecurrency"), _SEVEN_GRADES),
    Layout(
        "Dragon Shield",
        ("tradequantity", "foldername pricebought", "foldername printing"),
        _SEVEN_GRADES,
        zero_is_no_price=True,
    ),
    Layout(
        "Deckbox",
        ("myprice", "tradelistcount cardnumber"),
        _SIX_GRADES,
        {"myprice": "price", "price": "", "printingid": ""},
        zero_is_no_price=True,
    ),
    Layout("Moxfield", ("tradelistcount", "count edition collectornumber")),
    Layout("Archidekt", ("multiverseid", "editionname editioncode")),
    Layout("TCGplayer", ("simplename", "productid sku")),
)


def layout_of(keys: Sequence[str]) -> Layout:
    present = set(keys)
    marked = (each for each in LAYOUTS if any(present >= set(m.split()) for m in each.marks))
    return next(marked, HOME_MADE)
