"""Answering one `field:value` term."""

import operator
import re
from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from deckbuilder.model.fields import SearchField
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, listed, squash
from deckbuilder.search.lookup import Haystack
from deckbuilder.search.postings import Postings
from deckbuilder.search.query import QueryError, Term

_COMPARISONS: Mapping[str, Callable[[float, float], bool]] = {
    ":": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]+)?")


def _own_number(printing: Printing) -> Sequence[float]:
    return (int(printing.number),) if _NUMBER.fullmatch(printing.number) else ()


def common_fields(game: Game, printings: Sequence[Printing]) -> tuple[SearchField, ...]:
    """The fields of every game. One of the game's own with the same name takes its place."""

    def set_names(printing: Printing) -> Sequence[str]:
        names = (printing.set, printing.id.partition("-")[0], game.set_titles.get(printing.set))
        return [name for name in dict.fromkeys(names) if name]

    kinds = tuple(dict.fromkeys(printing.kind for printing in printings))
    return (
        SearchField("name", "Part of the name, with no typos forgiven", words=lambda p: (p.name,)),
        SearchField("text", "Part of the card's text", words=lambda p: (p.text,)),
        SearchField(
            "kind", "The kind of card", words=lambda p: (p.kind,), closed=True, values=kinds
        ),
        SearchField("set", "The set's code or name", words=set_names, closed=True),
        SearchField(
            "number", "The number in its set", _own_number, lambda p: (p.number,), closed=True
        ),
        SearchField("id", "The printing's id", words=lambda p: (p.id,), closed=True),
    )


class FieldIndex:
    """One field's values over some printings, each with the places of those that have it."""

    def __init__(self, field: SearchField, printings: Sequence[Printing]) -> None:
        self.field = field
        self._printings = printings
        self._ranks: dict[bool, Sequence[int]] = {}

    def find(self, term: Term) -> set[int]:
        if not term.value.strip():
            raise self._error(term, f"needs a value after the {term.operator}")
        if self.field.numbers and _NUMBER.fullmatch(term.value):
            compare, wanted = _COMPARISONS[term.operator], float(term.value)
            numbers = enumerate(self._numbers.keys)
            return self._numbers.union(n for n, number in numbers if compare(number, wanted))
        if not self.field.words or (self.field.numbers and term.operator[0] in "<>"):
            raise self._error(term, f'takes a number, not "{term.value}"')
        if term.operator[0] in "<>":
            raise self._error(term, f"is not a number, so it takes : and not {term.operator}")
        found = self._words.union(self._matching_words(term))
        return set(range(len(self._printings))) - found if term.operator == "!=" else found

    def equal_to(self, text: str) -> set[int]:
        return self._words.union(self._equal(fold(text)))

    def ranks(self, *, descending: bool) -> Sequence[int]:
        """By place, a number to sort by. Those with no value come last, in either direction."""
        if descending not in self._ranks:
            values = self.field.numbers or self.field.words or (lambda printing: ())
            keys: list[Any] = [next(iter(values(printing)), "") for printing in self._printings]
            if not self.field.numbers:
                keys = [key.casefold() for key in keys]
            order = [*sorted(set(keys) - {""}, reverse=descending), ""]
            rank = {key: at for at, key in enumerate(order)}
            self._ranks[descending] = array("I", map(rank.__getitem__, keys))
        return self._ranks[descending]

    def warm(self) -> None:
        """Names and ids would cost the most memory, and plain words find them without this."""
        if self.field.name not in ("name", "id"):
            _ = self._numbers, self._folded

    @property
    def words(self) -> Sequence[str]:
        return self._words.keys

    @cached_property
    def _words(self) -> Postings[str]:
        return Postings(map(self.field.words, self._printings) if self.field.words else ())

    @cached_property
    def _numbers(self) -> Postings[float]:
        return Postings(map(self.field.numbers, self._printings) if self.field.numbers else ())

    @cached_property
    def _folded(self) -> Haystack:
        return Haystack(list(map(squash if self.field.closed else fold, self.words)))

    def _equal(self, value: str) -> list[int]:
        return [n for n, folded in enumerate(self._folded.strings) if folded == value]

    def _matching_words(self, term: Term) -> Sequence[int]:
        if self.field.matcher:
            try:
                fits = self.field.matcher(term.value)
            except ValueError as error:
                raise self._error(term, f"cannot be read: {error}") from error
            return [n for n, word in enumerate(self.words) if fits(word)]
        if self.field.closed:
            return self._equal(self._completed(term))
        value = fold(term.value)
        if term.operator == "=":
            return self._equal(value)
        return self._folded.having(value)

    def _completed(self, term: Term) -> str:
        """A closed field's value, of which the start is enough if only one value has it."""
        typed = squash(term.value)
        known = [squash(value) for value in self.field.values]
        if not known or typed in known or typed in self._folded.strings:
            return typed
        if len(started := [value for value in known if value.startswith(typed)]) == 1:
            return started[0]
        raise self._error(term, f'has no "{term.value}". Choose {listed(self.field.values, "or")}')

    def _error(self, term: Term, problem: str) -> QueryError:
        return QueryError(f'"{self.field.name}" {problem}.', term.start, term.end)
