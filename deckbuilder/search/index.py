"""Answering queries over a catalogue."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import filterfalse
from operator import itemgetter
from typing import Any

from deckbuilder.model.errors import UserError
from deckbuilder.model.fields import SearchField
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, listed, words_of
from deckbuilder.search.names import NameMatch, suggest
from deckbuilder.search.postings import Postings
from deckbuilder.search.query import (
    AllOf,
    Not,
    Query,
    QueryError,
    Term,
    Words,
    is_only_words,
    parse,
)
from deckbuilder.search.terms import FieldIndex, common_fields
from deckbuilder.search.words import Fits, WordIndex

Liking = Callable[[Printing], Any]
"""Gives more for the printing that should stand for its version."""
Ranking = list[tuple[int, Iterable[int]]]
"""Places that a query's words found, each lot with its rank. The lowest rank is listed first."""
_MISSPELLED = len(Fits._fields)
_TOO_COMMON = re.compile(r"\s*[a-zA-Z]{1,2}\s*")
"""A letter or two are somewhere in nearly every card's text."""


class SearchIndex:
    def __init__(
        self, printings: Sequence[Printing], game: Game, match: Callable[..., NameMatch | None]
    ) -> None:
        self._printings = printings
        self._game = game
        self._match = match
        fields = (*common_fields(game, printings), *game.search_fields())
        self._fields = {field.name: FieldIndex(field, printings) for field in fields}

    def fields(self, extra: Sequence[SearchField] = ()) -> Mapping[str, FieldIndex]:
        """The cards' own fields, with others such as `owned`."""
        return self._fields | {field.name: FieldIndex(field, self._printings) for field in extra}

    def search(
        self,
        text: str,
        fields: Mapping[str, FieldIndex],
        sort: str = "",
        *,
        retired: bool = False,
        liking: Liking | None = None,
    ) -> list[Printing]:
        """The matches, best first or sorted by a field (`-points` for the highest first).

        With `liking`, each version comes once, as the first of its best-liked printings.
        """
        places = self._ranked(text, fields) if text.strip() else list(range(len(self._printings)))
        if self._retired and not retired:
            places = list(filterfalse(self._retired.__contains__, places))
        if sort:
            if (name := fold(sort).removeprefix("-")) not in fields:
                raise UserError(_no_field(name, fields))
            places.sort(key=fields[name].ranks(descending=sort.startswith("-")).__getitem__)
        if liking:
            places = self._one_per_version(places, liking)
        return list(map(self._printings.__getitem__, places))

    def is_a_card(self, text: str) -> bool:
        """The whole text is a card's id or verse, or the start of its name."""
        names = (fold(self._printings[place].name) for place in self._part_of("name", text))
        return bool(self._named(text)) or any(name.startswith(fold(text)) for name in names)

    def warm(self) -> None:
        """Build the tables now, so that no keystroke has to wait for one."""
        self.search("no such card", self._fields)
        _ = self._places, self._reprinted
        for index in self._fields.values():
            index.warm()

    def _ranked(self, text: str, fields: Mapping[str, FieldIndex]) -> list[int]:
        named = self._named(text)
        ranking: Ranking = []
        try:
            found = self._find(parse(text), fields, ranking)
        except QueryError:
            if not named:
                raise
            found = set()
        if not named and (not found or any(rank == _MISSPELLED for rank, _ in ranking)):
            named = self._named(text, guess=True)
        places = named
        found.difference_update(named)
        for _, ranked in sorted(ranking, key=itemgetter(0)):
            places += (next_best := list(filter(found.__contains__, ranked)))
            found.difference_update(next_best)
        return places + sorted(found)

    def _one_per_version(self, places: list[int], liking: Liking) -> list[int]:
        versions = defaultdict(list)
        for place in filter(self._reprinted.__contains__, places):
            versions[self._printings[place].version].append(place)
        best, others = {}, set[int]()
        for first, *rest in versions.values():
            others.update(rest)
            if (liked := max((first, *rest), key=lambda at: liking(self._printings[at]))) != first:
                best[first] = liked
        kept = list(filterfalse(others.__contains__, places)) if others else places
        return list(map(best.get, kept, kept)) if best else kept

    def _named(self, text: str, *, guess: bool = False) -> list[int]:
        """The printings that the whole query names, whatever characters it has."""
        match = self._match(text, guess=guess and is_only_words(text))
        if match and (match.quality == "exact" or is_only_words(text)):
            return [self._places.get(printing.id)[0] for printing in match.printings]
        identifying = (index for index in self._fields.values() if index.field.identifies)
        return sorted({place for index in identifying for place in index.equal_to(text)})

    def _find(self, query: Query, fields: Mapping[str, FieldIndex], ranking: Ranking) -> set[int]:
        if isinstance(query, Words):
            if query.quoted and query.text.strip():
                return self._part_of("name", query.text) or self._part_of("text", query.text)
            return self._find_words(query.text, ranking)
        if isinstance(query, Term):
            if query.field not in fields:
                end = query.start + len(query.field)
                raise QueryError(_no_field(query.field, fields), query.start, end)
            return fields[query.field].find(query)
        if isinstance(query, Not):
            return set(range(len(self._printings))) - self._find(query.part, fields, [])
        if not (parts := [self._find(part, fields, ranking) for part in query.parts]):
            return set(range(len(self._printings)))
        return set.intersection(*parts) if isinstance(query, AllOf) else set.union(*parts)

    def _find_words(self, text: str, ranking: Ranking) -> set[int]:
        """In names. If they name no card, in the text too. Failing that, as a misspelled name."""
        fits = self._words.find(text)
        ranking += enumerate(map(sorted, fits))
        found = set(fits.inside)
        if not fits.started and words_of(text) and not _TOO_COMMON.fullmatch(text):
            found |= self._in_text(text)
        if not found:
            ranking.append((_MISSPELLED, misspelled := self._words.find_misspelled(text)))
            found.update(misspelled)
        return found

    def _in_text(self, text: str) -> set[int]:
        """The words side by side, or else each of them somewhere."""
        if (found := self._part_of("text", text)) or len(words := text.split()) == 1:
            return found
        for place, word in enumerate(sorted(set(words), key=len, reverse=True)):
            having = self._part_of("text", word)
            if not (found := found & having if place else having):
                break
        return found

    def _part_of(self, field: str, text: str) -> set[int]:
        return self._fields[field].find(Term(field, ":", text, 0, 0))

    @cached_property
    def _words(self) -> WordIndex:
        return WordIndex(self._printings, self._game.split_name)

    @cached_property
    def _retired(self) -> set[int]:
        return {place for place, printing in enumerate(self._printings) if printing.retired}

    @cached_property
    def _reprinted(self) -> set[int]:
        counts = Counter(printing.version for printing in self._printings)
        return {at for at, printing in enumerate(self._printings) if counts[printing.version] > 1}

    @cached_property
    def _places(self) -> Postings[str]:
        return Postings((printing.id,) for printing in self._printings)


def _no_field(name: str, fields: Mapping[str, FieldIndex]) -> str:
    if close := suggest(name, fields):
        return f'There is no field "{name}". Did you mean {listed(close[:2], "or")}?'
    return f'There is no field "{name}". Choose {listed(fields, "or")}.'
