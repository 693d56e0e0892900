"""Which holdings a query picks out, and where a card's copies are."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, lru_cache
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
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Listing:
    holdings: Sequence[Holding]
    decks: Mapping[int, SleevedDeck]

    @property
    def total(self) -> int:
        return stock.total(self.holdings)

    @property
    def free(self) -> int:
        return sum([h.copies for h in self.holdings if h.deck is None and not h.lent_to])

    @property
    def unique(self) -> int:
        """How many printings."""
        return len({holding.printing.key for holding in self.holdings})

    @property
    def paid(self) -> Decimal:
        """For the copies that have a price."""
        return sum((h.price * h.copies for h in self.holdings if h.price), Decimal(0))

    @property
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

    @property
    def sort_keys(self) -> dict[str, Callable[[Holding], Any]]:
        """By the name of each column."""
        folded = cache(fold)
        return {
            "count": lambda h: h.copies,
            "card": lambda h: folded(h.printing.name),
            "id": lambda h: id_order(h.printing.id),
            "finish": lambda h: FINISHES.index(h.finish),
            "condition": lambda h: CONDITIONS.index(h.condition),
            "owner": lambda h: folded(h.owner),
            "where": lambda h: folded(self.place(h)),
            "paid": lambda h: -1 if h.price is None else h.price,
            "note": lambda h: folded(h.note),
        }

    def sorted_by(self, column: str) -> "Listing":
        """A minus sign before the column's name puts the highest first."""
        if (key := self.sort_keys.get(fold(column).removeprefix("-"))) is None:
            raise UserError(
                f'There is no column "{column}". Choose {listed(self.sort_keys, "or")}.'
            )
        return replace(self, holdings=sorted(self.holdings, key=key, reverse=column[0] == "-"))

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


def listing(
    workspace: Workspace,
    query: str = "",
    among: Sequence[Holding] | None = None,
    whose: Whose | None = None,
) -> Listing:
    """A term such as `location` picks out holdings, and not all the holdings of their cards."""
    with workspace.database.read():
        holdings = stock.holdings_owned_by(workspace, whose or EVERYONE) if among is None else among
        if query.strip():
            holdings = _matching(workspace, holdings, query)
        return Listing(holdings, stock.sleeved_decks(workspace))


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


def _matching(workspace: Workspace, holdings: Sequence[Holding], query: str) -> list[Holding]:
    found = selected(workspace, query)  # This also reports any mistake in the query.
    matcher = _HoldingMatcher(workspace, holdings)
    try:
        tree = parse(query)
    except QueryError:  # So it is a card's name, with a quote or a bracket in it.
        tree = Words(query)
    if matcher.tells_copies_apart(tree):
        return [holdings[place] for place in sorted(matcher.places(tree))]
    ranks = {printing.key: rank for rank, printing in enumerate(found)}
    kept = [holding for holding in holdings if holding.printing.key in ranks]
    return sorted(kept, key=lambda holding: ranks[holding.printing.key])


class _HoldingMatcher:
    """Answers a query with places in a list of holdings."""

    def __init__(self, workspace: Workspace, holdings: Sequence[Holding]) -> None:
        self._workspace, self._holdings = workspace, holdings
        self._catalogue = workspace.catalogue
        self._fields = self._catalogue.index.fields(fields.search_fields(workspace))
        self._words = fields.copy_fields(workspace)

    def tells_copies_apart(self, query: Query) -> bool:
        if isinstance(query, Words | Term):
            return isinstance(query, Term) and query.field in self._words
        return any(
            map(self.tells_copies_apart, [query.part] if isinstance(query, Not) else query.parts)
        )

    def places(self, query: Query) -> set[int]:
        if isinstance(query, Words):
            text = f'"{query.text}"' if query.quoted else query.text
            return self._of_printings(cards.search(self._workspace, text, retired=True))
        if isinstance(query, Term):
            if query.field in self._words:
                return self._of_copies(query)
            every = self._catalogue.stored
            return self._of_printings(every[at] for at in self._fields[query.field].find(query))
        if isinstance(query, Not):
            return set(range(len(self._holdings))) - self.places(query.part)
        combine = set.intersection if isinstance(query, AllOf) else set.union
        return combine(*map(self.places, query.parts))

    def _of_printings(self, printings: Iterable[Printing]) -> set[int]:
        keys = {printing.key for printing in printings}
        return {at for at, holding in enumerate(self._holdings) if holding.printing.key in keys}

    def _of_copies(self, term: Term) -> set[int]:
        """Each word stands in for a printing, so that it is matched as any search would."""
        of_holdings = list(map(self._words[term.field], self._holdings))
        words = list(set(of_holdings))
        field = replace(self._fields[term.field].field, words=lambda p: [p.name] if p.name else [])
        stand_ins = [Printing("", word, "", "", "", "") for word in words]
        matched = {words[at] for at in FieldIndex(field, stand_ins).find(term)}
        return {at for at, word in enumerate(of_holdings) if word in matched}
