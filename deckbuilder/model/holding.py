"""Physical copies: what they are like, and where they are."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed, squash

_FINISH_SPELLINGS = {
    "normal": "nonfoil regular standard plain nonholo",
    "foil": "f holo holofoil holographic shiny",
    "reverse-foil": "reverse reverseholo reverseholofoil",
    "etched": "etchedfoil foiletched",
}
_CONDITION_SPELLINGS = {
    "mint": "m mt",
    "near-mint": "nm nmm",
    "lightly-played": "lp lightplayed slightlyplayed sp excellent ex good goodlightlyplayed",
    "moderately-played": "mp played pl",
    "heavily-played": "hp heavyplayed",
    "damaged": "d dmg poor po",
}
FINISHES = tuple(_FINISH_SPELLINGS)
"""The plainest first."""
CONDITIONS = tuple(_CONDITION_SPELLINGS)
"""The best first."""
NORMAL, FOIL = "normal", "foil"
NEAR_MINT = "near-mint"
UNSORTED = "Unsorted"
"""The location of copies that were given none."""
SHARED = ""
"""The owner of copies and decks that are no one person's."""
LONGEST_LABEL = 120
LONGEST_NOTE = 1_000

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?")
_AMOUNT = re.compile(r"[0-9]{1,9}(\.[0-9]{0,8})?|\.[0-9]{1,8}")


@dataclass(frozen=True, slots=True)
class Whose:
    """Whose cards count: everyone's, or one owner's, with or without the shared box."""

    owner: str | None = None
    shared: bool = False

    def includes(self, owner: str) -> bool:
        return self.owner in (None, owner) or (self.shared and owner == SHARED)

    def __str__(self) -> str:
        if self.owner is None:
            return "everyone's cards"
        if self.owner == SHARED:
            return "the shared cards"
        return f"{self.owner}'s cards" + (" and the shared ones" if self.shared else "")


EVERYONE = Whose()


class Holding(NamedTuple):
    """Copies of a printing that are alike in every way, and so are counted together.

    A tuple, since a large collection makes tens of thousands for one list.
    """

    printing: Printing
    copies: int
    finish: str = NORMAL
    condition: str = NEAR_MINT
    location: str = UNSORTED
    """For sleeved or lent copies, where they came from and go back to."""
    price: Decimal | None = None
    """Paid for each copy."""
    note: str = ""
    deck: int | None = None
    """The key of the deck that the copies are sleeved in."""
    owner: str = SHARED
    lent_to: str = ""
    """Who has borrowed these loose copies. Sleeved ones are lent with their deck instead."""
    lent_on: date | None = None

    @property
    def free(self) -> bool:
        """Neither sleeved nor lent."""
        return self.deck is None and not self.lent_to

    @property
    def traits(self) -> str:
        """The finish and condition, where they are not the usual ones."""
        both = self.finish, self.condition
        return ", ".join(trait for trait in both if trait not in (NORMAL, NEAR_MINT))

    @property
    def remark(self) -> str:
        """All that helps to tell these copies from others in the same box, on one line."""
        return "; ".join(filter(None, (self.kind, " ".join(self.note.split()))))

    @property
    def kind(self) -> str:
        """The traits, after the owner if there is one."""
        return ", ".join(filter(None, (self.owner and f"{self.owner}'s", self.traits)))

    def __str__(self) -> str:
        kind = f" ({self.kind})" if self.kind else ""
        return f"{self.copies:,} {card_label(self.printing)}{kind}"

    def to_json(self) -> dict[str, Any]:
        return {
            **self.printing.brief_json(count=self.copies),
            "finish": self.finish,
            "condition": self.condition,
            "location": self.location,
            "price": price_text(self.price) or None,
            "note": self.note,
            "owner": self.owner or None,
        }


@dataclass(frozen=True, slots=True)
class SleevedDeck:
    """A deck that holds copies. Deleting its list does not take them out of their sleeves."""

    key: int
    name: str
    deleted: bool
    copies: int
    lent_to: str | None = None
    lent_on: date | None = None
    owner: str = SHARED

    @property
    def remark(self) -> str:
        loan = f"lent to {self.lent_to} on {self.lent_on}" if self.lent_to else ""
        return ", ".join(filter(None, ("deleted" if self.deleted else "", loan)))

    def __str__(self) -> str:
        remarks = ["deleted"] if self.deleted else []
        remarks += [f"lent to {self.lent_to}"] if self.lent_to else []
        return f"{self.name} ({', '.join(remarks)})" if remarks else self.name

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "count": self.copies,
            "deleted": self.deleted,
            "owner": self.owner or None,
            "lent_to": self.lent_to,
            "lent_on": self.lent_on and self.lent_on.isoformat(),
        }


def label_of(printings: Sequence[Printing]) -> str:
    """One printing with its id, or the name that several share."""
    return card_label(printings[0]) if len(printings) == 1 else printings[0].name


def card_label(printing: Printing) -> str:
    return f"{printing.name} [{printing.id}]"


@lru_cache(maxsize=256)
def parse_finish(text: str) -> str:
    """Blank is normal."""
    return _one_of(_FINISH_SPELLINGS, text, "finish") if text.strip() else NORMAL


@lru_cache(maxsize=256)
def parse_condition(text: str) -> str:
    """Blank is near mint."""
    return _one_of(_CONDITION_SPELLINGS, text, "condition") if text.strip() else NEAR_MINT


@lru_cache(maxsize=4096)
def parse_location(text: str) -> str:
    """Blank is unsorted."""
    location = parse_label(text, "A location")
    return UNSORTED if location.casefold() in ("", UNSORTED.casefold()) else location


@lru_cache(maxsize=256)
def parse_owner(text: str) -> str:
    """Blank, or the word "shared", is the shared box."""
    owner = parse_label(text, "An owner's name")
    if owner.casefold() == "everyone":
        raise UserError('"Everyone" cannot own a card. Use "shared" for cards that are no one\'s.')
    return SHARED if owner.casefold() == "shared" else owner


def parse_label(text: str, what: str) -> str:
    """A name on one line, such as a location's or a borrower's."""
    label = " ".join(text.split())
    if len(label) > LONGEST_LABEL:
        raise UserError(f"{what} may have up to {LONGEST_LABEL} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in label):
        raise UserError(f"{what} cannot hold control characters.")
    return label


def parse_note(text: str) -> str:
    note = text.strip()
    if len(note) > LONGEST_NOTE:
        raise UserError(f"A note may have up to {LONGEST_NOTE:,} characters.")
    if not note.isprintable() and re.search(r"[\x00\ud800-\udfff]", note):
        raise UserError("A note cannot hold bytes that are not text.")
    return note


@lru_cache(maxsize=4096)
def parse_price(text: str) -> Decimal | None:
    """`1.50`, `$1.50`, `1,50` or `1,200.00`. Blank is no price. The currency is not kept."""
    if not text.strip():
        return None
    amount = text.strip().strip("$€£¥").strip()
    amount = amount.replace(",", "" if _GROUPED.fullmatch(amount) else ".")
    if not _AMOUNT.fullmatch(amount):
        raise UserError(f'"{text}" is not a price. Write an amount such as 1.50.')
    return Decimal(amount)


@lru_cache(maxsize=4096)
def price_text(price: Decimal | None) -> str:
    """The one spelling of an amount: two decimals, or more where it needs them."""
    if price is None:
        return ""
    whole, _, fraction = f"{price:f}".partition(".")
    return f"{whole}.{fraction.rstrip('0'):0<2}"


def _one_of(spellings: dict[str, str], text: str, what: str) -> str:
    typed = squash(text)
    for value, others in spellings.items():
        if typed == squash(value) or typed in others.split():
            return value
    raise UserError(f'There is no {what} "{text}". Choose {listed(spellings, "or")}.')
