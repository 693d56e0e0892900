"""Which holdings a query picks out, and where a card's copies are."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, cached_property, lru_cache, reduce
from itertools import chain, compress
from operator import and_, attrgetter, mul, or_
from typing import Any

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import (
    CONDITIONS,
    EVERYONE,
    FINISHES,
    Holding,
    SleevedDeck,
    Whose,
    price_text,
)
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.search.query import AllOf, Not, Query, QueryError, Term, Words, parse
from deckbuilder.search.terms import FieldIndex
from deckbuilder.services import cards
from deckbuilder.services.owned import fields, stock
from deckbuilder.services.owned.caching import remembered
from deckbuilder.services.workspace import Workspace

_MASKS_KEPT = 64
# A summary may be of 50,000 rows, so its loops are the interpreter's own.
_DECK, _BORROWER, _PRICE = map(attrgetter, ("deck", "lent_to", "price"))


@dataclass(frozen=True)
class Listing:
    holdings: Sequence[Holding]
    decks: Mapping[int, SleevedDeck]

    @cached_property
    def total(self) -> int:
        return stock.total(self.holdings)

    @property
    def free(self) -> int:
        away = chain(filter(_DECK, self.holdings), filter(_BORROWER, self.holdings))
        return self.total - stock.total(away)

    @property
    def unique(self) -> int:
        """How many printings."""
        return len(set(map(attrgetter("printing.key"), self.holdings)))

    @property
    def paid(self) -> Decimal:
        """For the copies that have a price."""
        priced = list(filter(_PRICE, self.holdings))
        return sum(map(mul, map(_PRICE, priced), map(attrgetter("copies"), priced)), Decimal(0))

    @cached_property
    def summary(self) -> str:
        total, free, paid = self.total, self.free, self.paid
        parts = [counted(total, "card"), f"{self.unique:,} unique"]
        parts += [f"{free:,} free"] if free != total else []
        parts += [f"{price_text(paid)} paid"] if paid else []
        return ", ".join(parts)

    def place(self, holding: Holding) -> str:
        """Where the copies are right now."""
        if holding.deck:
            return f"Deck: {self.decks[holding.deck]}"
        return f"Lent to {holding.lent_to}" if holding.lent_to else holding.location

    def to_json(self) -> dict[str, Any]:
        rows = []
        for holding in self.holdings:
            rows.append(row := holding.to_json())
            deck = self.decks[holding.deck] if holding.deck else None
            row["deck"] = deck and deck.name
            if deck:
                row["deck_deleted"], row["lent_to"] = deck.deleted, deck.lent_to
            elif holding.lent_to:
                row["lent_to"], row["lent_on"] = holding.lent_to, str(holding.lent_on)
        return {
            "total": self.total,
            "unique": self.unique,
            "free": self.free,
            "paid": price_text(self.paid),
            "holdings": rows,
        }


@lru_cache(maxsize=1 << 16)
def id_order(id: str) -> str:
    """Sorts CT-9 before CT-10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(6), id)


class Searchable:
    """Holdings, with the columns and orders that searches have needed so far."""

    def __init__(self, holdings: Sequence[Holding], decks: Mapping[int, SleevedDeck]) -> None:
        self.whole = Listing(holdings, decks)
        self._orders: dict[str, Searchable] = {}
        self._masks: dict[object, int] = {}
        self._words: dict[str, tuple[list[str], list[str]]] = {}

    def find(self, workspace: Workspace, query: str, sort: str = "") -> Listing:
        """A term such as `location` picks out holdings, and not all the holdings of their cards."""
        rows = self._sorted(sort) if sort else self
        if not query.strip():
            return rows.whole
        try:
            tree = parse(query)
        except QueryError:  # So it is a card's name, with a quote or a bracket in it.
            tree = Words(query)
        of_copies = fields.copy_fields(self.whole.decks)
        if any(term.field in of_copies for term in _terms(tree)):
            mask = rows._mask(workspace, query, tree)
        elif sort:
            mask = rows._of_printings(selected(workspace, query))
        else:  # The best match first.
            found = (
                rows._by_printing.get(printing.key, ()) for printing in selected(workspace, query)
            )
            return replace(self.whole, holdings=list(chain.from_iterable(found)))
        if not mask or mask.bit_count() == len(rows.whole.holdings):
            return rows.whole if mask else replace(self.whole, holdings=[])
        kept = compress(rows.whole.holdings, mask.to_bytes(len(rows.whole.holdings)))
        return replace(self.whole, holdings=list(kept))

    def _sorted(self, sort: str) -> "Searchable":
        """A minus sign before the column's name puts the highest first."""
        folded = cache(fold)
        keys: dict[str, Callable[[Holding], Any]] = {
            "count": lambda h: h.copies,
            "card": lambda h: folded(h.printing.name),
            "id": lambda h: id_order(h.printing.id),
            "finish": lambda h: FINISHES.index(h.finish),
            "condition": lambda h: CONDITIONS.index(h.condition),
            "owner": lambda h: folded(h.owner),
            "where": lambda h: folded(self.whole.place(h)),
            "paid": lambda h: -1 if h.price is None else h.price,
            "note": lambda h: folded(h.note),
        }
        if (key := keys.get(fold(sort).removeprefix("-"))) is None:
            raise UserError(f'There is no column "{sort}". Choose {listed(keys, "or")}.')
        if sort not in self._orders:
            holdings = sorted(self.whole.holdings, key=key, reverse=sort.startswith("-"))
            self._orders = {sort: Searchable(holdings, self.whole.decks)}
        return self._orders[sort]

    def _mask(self, workspace: Workspace, text: str, query: Query) -> int:
        """One byte for each holding, 1 where it matches. As a number, masks combine at once."""
        if isinstance(query, Words):
            words = f'"{query.text}"' if query.quoted else query.text
            return self._of_printings(cards.search(workspace, words, retired=True))
        every = int.from_bytes(b"\x01" * len(self.whole.holdings))
        if isinstance(query, Not):
            return every ^ self._mask(workspace, text, query.part)
        if not isinstance(query, Term):
            masks = (self._mask(workspace, text, part) for part in query.parts)
            return reduce(and_, masks, every) if isinstance(query, AllOf) else reduce(or_, masks)
        catalogue = workspace.catalogue
        indexes = catalogue.index.fields(fields.search_fields(workspace))
        if query.field not in indexes:
            cards.select(workspace, text)  # Raises the error, with its suggestions.
        if query.field not in (of_copies := fields.copy_fields(self.whole.decks)):
            return self._of_printings(
                catalogue.stored[at] for at in indexes[query.field].find(query)
            )
        if query.field not in self._words:
            column = list(map(of_copies[query.field], self.whole.holdings))
            self._words[query.field] = column, list(set(column))
        # Each word stands in for a printing, so that it is matched as any search would.
        column, distinct = self._words[query.field]
        field = replace(indexes[query.field].field, words=lambda p: [p.name] if p.name else [])
        stand_ins = [Printing("", word, "", "", "", "") for word in distinct]
        matched = {distinct[at] for at in FieldIndex(field, stand_ins).find(query)}
        return self._having(query.field, column, frozenset(matched))

    def _of_printings(self, printings: Iterable[Printing]) -> int:
        return self._having("", self._keys, frozenset(printing.key for printing in printings))

    def _having(self, name: str, column: Sequence[object], values: frozenset[object]) -> int:
        """Most keystrokes leave most terms matching what they did."""
        if (name, values) not in self._masks:
            if len(self._masks) == _MASKS_KEPT:
                del self._masks[next(iter(self._masks))]
            found = bytes(map(values.__contains__, column)) if values else b""
            self._masks[name, values] = int.from_bytes(found)
        return self._masks[name, values]

    @cached_property
    def _keys(self) -> list[int]:
        return [holding.printing.key for holding in self.whole.holdings]

    @cached_property
    def _by_printing(self) -> Mapping[int, list[Holding]]:
        found = defaultdict(list)
        for holding in self.whole.holdings:
            found[holding.printing.key].append(holding)
        return found


def listing(
    workspace: Workspace, query: str = "", whose: Whose | None = None, sort: str = ""
) -> Listing:
    with workspace.database.read():
        return _searchable(workspace, whose or EVERYONE).find(workspace, query, sort)


def limited_to(query: str, whose: Whose) -> str:
    """The query that finds the same among everyone's cards."""
    if whose.owner is None:
        return query
    names = [whose.owner or "shared", *["shared"] * whose.shared]
    owners = " or ".join(f'owner:"{max(name.split(chr(34)), key=len)}"' for name in names)
    return f"({owners}) ({query})" if query.strip() else owners


def where(workspace: Workspace, printings: Iterable[Printing]) -> Listing:
    """Every copy of some printings: the free ones by location, then the lent and the sleeved."""
    with workspace.database.read():
        holdings = stock.holdings_of(workspace, printings)
        decks = stock.sleeved_decks(workspace)
    order = {key: place for place, key in enumerate(decks, 1)}
    holdings.sort(key=lambda h: (order[h.deck] if h.deck else 0, h.lent_to, fold(h.location)))
    return Listing(holdings, decks)


def printings_meant(workspace: Workspace, text: str) -> tuple[list[Printing], tuple[str, ...]]:
    """An id's one printing, or all those of a name, retired ones too; and any guess made."""
    match = cards.match_card(workspace, text)
    notes, catalogue = cards.guess_notes(text, match), workspace.catalogue
    names = {printing.name for printing in match.printings}
    namesakes = stock.namesakes(catalogue, names)
    whole_name = len(match.printings) >= sum(not printing.retired for printing in namesakes)
    if catalogue.by_id(text.strip()) or not whole_name:
        return list(match.printings), notes
    return namesakes, notes


def selected(workspace: Workspace, query: str) -> list[Printing]:
    """As `cards.select`, but a name never leaves out its retired printings."""
    match = workspace.catalogue.match(query)
    if match and match.quality == "exact":
        return printings_meant(workspace, query)[0]
    return cards.select(workspace, query)


@remembered(stock.stamp_with_decks)
def _searchable(workspace: Workspace, whose: Whose) -> Searchable:
    return Searchable(stock.holdings_owned_by(workspace, whose), stock.sleeved_decks(workspace))


def _terms(query: Query) -> Iterator[Term]:
    if isinstance(query, Term):
        yield query
    elif not isinstance(query, Words):
        for part in [query.part] if isinstance(query, Not) else query.parts:
            yield from _terms(part)
