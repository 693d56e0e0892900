"""Finding the card that someone meant, through typos, but never across a level or rank."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rapidfuzz import fuzz, process

from deckbuilder.model.fields import NameParts
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, squash, words_of
from deckbuilder.search.lookup import Spellings
from deckbuilder.search.postings import Hashes, Postings

_SUGGESTIONS = 5
_SUGGESTION_SCORE = 60
_PART_SCORE = 82
_LONGEST_NAME = 200
_EXACT_PARTS = re.compile(r"[\d+]+")


@dataclass(frozen=True, slots=True)
class NameMatch:
    printings: tuple[Printing, ...]
    """Those that the text can mean, in catalogue order."""
    quality: Literal["exact", "spelling", "guess"]
    """`exact` for an id, a name or the plugin's name; `spelling` for another way to write one."""


def suggest(text: str, choices: Iterable[str]) -> list[str]:
    """The choices that look most like the text."""
    squashed = {squash(choice): choice for choice in choices}
    alike = _alike(squash(text[:_LONGEST_NAME]), list(squashed))
    return [squashed[found] for found in alike[:_SUGGESTIONS]]


def _alike(text: str, choices: Sequence[str]) -> list[str]:
    """Those like the text as a whole, or that it is nearly a part of; the best first."""
    scores = {
        choice: max(whole, _PART_SCORE if _nearly_inside(text, choice) else 0) + whole / 100
        for choice, _, _ in process.extract(text, choices, scorer=fuzz.WRatio, limit=50)
        for whole in (fuzz.ratio(text, choice),)
    }
    least = max(_SUGGESTION_SCORE, max(scores.values(), default=0) - 15)
    return sorted((c for c in scores if scores[c] >= least), key=lambda c: -scores[c])


def _nearly_inside(text: str, choice: str) -> bool:
    return min(len(text), len(choice)) >= 3 and fuzz.partial_ratio(text, choice) >= _PART_SCORE


class NameMatcher:
    def __init__(self, printings: Sequence[Printing], split: Callable[[str], NameParts]) -> None:
        self._printings = printings
        self._split = split

    def exact(self, text: str) -> tuple[Printing, ...]:
        """The printings with this id, name or plugin name."""
        folded = fold(text)
        for spellings in self._written if folded else ():
            if places := spellings.get(folded):
                return tuple(self._printings[place] for place in places)
        return ()

    def match(self, text: str, *, guess: bool = True) -> NameMatch | None:
        if printings := self.exact(text):
            return NameMatch(printings, "exact")
        if len(text) > _LONGEST_NAME:
            return None
        if printings := self.exact("-".join(words_of(text))):  # An id as `CT 8` or `CT#8`.
            return NameMatch(printings, "spelling")
        typed = self._split(text)
        base = squash(typed.base)
        spelled = self._names_of(base)
        names = spelled or self._names_of(self._closest(typed.base) if guess else "")
        fitting = [
            name
            for name, parts in names.items()
            if parts.tag == typed.tag or (not typed.tag and parts.plain)
        ]
        if len(fitting) != 1:
            return None
        printings = _narrowed(self.exact(fitting[0]), text)
        return NameMatch(printings, "spelling" if spelled else "guess")

    def suggestions(self, text: str) -> list[str]:
        """Names like the text: those of its base first, whatever their level."""
        typed = self._split(text[:_LONGEST_NAME])
        names = (
            name
            for base in _alike(squash(typed.base), self._bases.keys)
            for name, parts in sorted(
                self._names_of(base).items(), key=lambda named: named[1].tag != typed.tag
            )
        )
        return list(dict.fromkeys(names))[:_SUGGESTIONS]

    def _closest(self, text: str) -> str:
        """The one base that is a few typos away and nearer than any other, or nothing."""
        base = squash(text)
        near = self._spellings.near(base, 3)
        tied = [self._names_of(found) for found, typos in near if typos == near[0][1]]
        if not tied or any(names.keys().isdisjoint(tied[0]) for names in tied):
            return ""
        found = near[0][0]
        # A stray number or extra word may be a mistyped level or rank, which is never guessed.
        extra_word = len(text.split()) > max(len(words_of(p.base)) for p in tied[0].values())
        if extra_word or _EXACT_PARTS.findall(base) != _EXACT_PARTS.findall(found):
            return ""
        return found

    def _names_of(self, base: str) -> dict[str, NameParts]:
        names = (self._printings[place].name for place in self._bases.get(base))
        return {name: self._split(name) for name in dict.fromkeys(names)}

    @cached_property
    def _written(self) -> tuple[Hashes, ...]:
        """An id wins over a name, and a name over the plugin's."""
        cards = self._printings
        return (
            Hashes(len(cards), lambda at: fold(cards[at].id)),
            Hashes(len(cards), lambda at: fold(cards[at].name)),
            Hashes(len(cards), lambda at: fold(cards[at].plugin_name)),
        )

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self._bases.keys)

    @cached_property
    def _bases(self) -> Postings[str]:
        def bases(printing: Printing) -> set[str]:
            """The plugin may spell a base in its own way."""
            spellings = [base := self._split(printing.name).base]
            if base not in printing.plugin_name:
                spellings.append(self._split(printing.plugin_name).base)
            return set(map(squash, spellings)) - {""}

        return Postings(map(bases, self._printings))


def _narrowed(printings: Sequence[Printing], text: str) -> tuple[Printing, ...]:
    """Use the words beyond the name, such as `(RLD)` or `promo`, to pick among its printings."""
    hints = set(words_of(text)) - set(words_of(printings[0].name))
    fits = [len(hints & set(words_of(f"{p.set} {p.number} {p.plugin_name}"))) for p in printings]
    return tuple(p for p, fit in zip(printings, fits, strict=True) if fit == max(fits))
