"""All the printings of one game, with the ways to look them up."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold
from deckbuilder.search.index import SearchIndex
from deckbuilder.search.names import NameMatch, NameMatcher
from deckbuilder.search.postings import Postings


class Catalogue:
    """A fixed snapshot. Each lookup table is built on first use."""

    def __init__(
        self, game: Game, stored: Sequence[Printing], merges: Mapping[int, int] | None = None
    ) -> None:
        self.game = game
        self.stored = stored = tuple(map(game.corrected, stored))
        """With the retired printings."""
        self.printings = tuple(printing for printing in stored if not printing.retired)
        self.by_key = {printing.key: printing for printing in stored}
        """With the retired printings. A merged printing's key gives the one that it became."""
        self.by_key |= {key: self.by_key[into] for key, into in (merges or {}).items()}
        self.has_merges = bool(merges)
        self.names = NameMatcher(self.printings, game.split_name)
        self._retired = NameMatcher([p for p in stored if p.retired], game.split_name)

    def match(self, text: str, *, guess: bool = True) -> NameMatch | None:
        """The printings that an id or a name means. A retired one must be named exactly."""
        if printings := self.names.exact(text) or self._retired.exact(text):
            return NameMatch(printings, "exact")
        return self.names.match(text, guess=guess)

    def by_id(self, id: str) -> Printing | None:
        return self._ids.get(fold(id))

    def of_name(self, name: str) -> Sequence[Printing]:
        return self._at(self._names.get(name))

    def of_version(self, version: str) -> Sequence[Printing]:
        return self._at(self._versions.get(version))

    def versions(self, name: str) -> list[Printing]:
        """The first printing of each version of a name."""
        firsts: dict[str, Printing] = {}
        for printing in self.of_name(name):
            firsts.setdefault(printing.version, printing)
        return list(firsts.values())

    def growth_line(self, printing: Printing) -> list[Printing]:
        """Every printing in the same growth line, from the lowest level up."""
        if (place := self.game.growth_line(printing)) is None:
            return []
        return sorted(
            self._at(self._lines.get(place[0])), key=lambda p: self.game.growth_line(p) or ()
        )

    @cached_property
    def sets(self) -> Mapping[str, Sequence[Printing]]:
        sets = defaultdict(list)
        for printing in self.printings:
            sets[printing.set].append(printing)
        return dict(sets)

    @cached_property
    def index(self) -> SearchIndex:
        return SearchIndex(self.stored, self.game, self.match)

    @cached_property
    def _ids(self) -> dict[str, Printing]:
        return {fold(printing.id): printing for printing in self.stored}

    @cached_property
    def _names(self) -> Postings[str]:
        return Postings((printing.name,) for printing in self.printings)

    @cached_property
    def _versions(self) -> Postings[str]:
        return Postings((printing.version,) for printing in self.printings)

    @cached_property
    def _lines(self) -> Postings[str]:
        return Postings((self.game.growth_line(printing) or ())[:1] for printing in self.printings)

    def _at(self, places: Sequence[int]) -> list[Printing]:
        return [self.printings[place] for place in places]
