"""Reading a line of quick entry: numbers, ranges, ids and names, with their counts and foils."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed, number_key, squash
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services import cards

_LONGEST_LINE = 2_000
_COMPLETIONS = 8
_PLAIN_COUNT = 4
"""Up to this, a number is as likely to be a count as a card."""


def _pattern(text: str) -> re.Pattern[str]:
    """N stands for a number."""
    return re.compile(text.replace("N", "[0-9]{1,6}"), re.IGNORECASE)


_PRINTED = _pattern(r"#?([a-z]{0,4}N[a-z]?)(?:/(N))?")
_RANGE = _pattern(r"#?(N)-(N)(?:/(N))?")
_TWO_NUMBERS = _pattern(r"(N)x(N)(f|foil)?")
_WITH_MARKS = (
    r"(?:(?P<before>N)(?: ?x |x(?![0-9])| (?!x[0-9]|f(?:oil)?\b)))?(?P<card>.+?)"
    r"(?P<f1>{0}f(?:oil)?)?(?: ?x ?(?P<after>N)(?P<f2> ?f(?:oil)?)?)?"
)
_MARKED = _pattern(_WITH_MARKS.format(" ?"))
_MARKED_APART = _pattern(_WITH_MARKS.format(" "))
"""For a misspelled name, whose last letter may be an f."""
_ITEM = _pattern(r"(?:Nx )?[^ ]+(?: (?:xNf?|f|foil)(?![^ ]))*")
_TIDYING = tuple(
    (_pattern(pattern), tidy)
    for pattern, tidy in (
        (r'^"(.*)"$|(?<=[0-9])\.0+(?![0-9])|\bno\. ?(?=[0-9])', r"\1"),
        (r" ?[(\[*]f(?:oil)?[)\]*]", " f"),
        (r"[*×]", "x"),
        (r" ?/ ?", "/"),
        (r"(?<=[0-9]) ?[-–] ?(?=[0-9])", "-"),
        (r"(?<=[0-9]) x (?=[0-9])", "x"),
        (r" x (?=[0-9])", " x"),
    )
)


@dataclass(frozen=True, slots=True)
class Typed:
    printing: Printing
    count: int = 1
    foil: bool = False
    guess: str = ""
    """What was typed, if it was not the card's exact name."""


class SeveralPrintings(UserError):
    def __init__(self, text: str, printings: Sequence[Printing]) -> None:
        ids = listed([printing.id for printing in printings], "or")
        super().__init__(f"{printings[0].name} has several printings. Type {ids}.")
        self.text, self.printings = text, tuple(printings)


@dataclass(frozen=True, slots=True)
class LineReader:
    catalogue: Catalogue
    set: str | None
    """The set that bare numbers are in."""
    picks: Mapping[str, Printing]
    """The player's answers to SeveralPrintings, by its text."""

    def read(self, line: str) -> list[Typed]:
        """The whole line is tried as a card before any of it is read as a count or a finish."""
        if len(line) > _LONGEST_LINE:
            raise UserError(f"A line may have up to {_LONGEST_LINE:,} characters.")
        line = " ".join(_from_columns(line).split())
        if self.catalogue.names.exact(line):
            return self._named(line)
        line = unicodedata.normalize("NFKC", line)
        for pattern, tidy in _TIDYING:
            line = pattern.sub(tidy, line)
        marked = _MARKED.fullmatch(line)
        whole = marked and self.catalogue.names.exact(marked["card"])
        parts = [line] if whole else filter(None, map(str.strip, re.split("[,;]", line)))
        if not (found := [typed for part in parts for typed in self._part(part)]):
            raise UserError("Type a card's number, id or name.")
        return found

    def completions(self, line: str) -> list[str]:
        """The line with each name that its words are a part of, or a slip for."""
        marked = _MARKED_APART.fullmatch(line := " ".join(line[:_LONGEST_LINE].split()))
        if not marked or re.search("[,;]", line) or all(map(self._numbered, _ITEM.findall(line))):
            return []
        if len(typed := squash(text := marked["card"])) < 2:
            return []
        match, every = self.catalogue.match(text), _squashed_names(self.catalogue)
        names = [match.printings[0].name] if match else []
        inside = [name for squashed, name in every.items() if typed in squashed]
        base = self.catalogue.game.split_name
        inside.sort(key=lambda n: (not squash(base(n).base).startswith(typed), base(n).base))
        names = inside + names if match and match.quality == "guess" else names + inside
        start, end = marked.span("card")
        found = list(dict.fromkeys(names))
        # A spelling that picks out one printing, such as `Faith (RLD)`, says more than its name.
        if match and len(match.printings) < len(self.catalogue.of_name(match.printings[0].name)):
            return []
        return [line[:start] + name + line[end:] for name in found[:_COMPLETIONS]]

    def _part(self, part: str) -> Iterator[Typed]:
        items = _ITEM.findall(part)
        if len(items) == 2 and items[0].isdecimal() and self._is_id(items[1]):
            if len(items[0]) > 1:
                raise _either_way(items[0], f"{items[0]}x {items[1]}", ", ".join(items))
            items = [part]  # `3 CT-8`, as in a deck list.
        elif not all(map(self._numbered, items)):
            items = [part]
        for item in items:
            yield from self._item(_count_set_apart(item))

    def _numbered(self, item: str) -> bool:
        card = marked["card"] if (marked := _MARKED.fullmatch(item)) else item
        return bool(_PRINTED.fullmatch(card) or _RANGE.fullmatch(card)) or self._is_id(item)

    def _is_id(self, item: str) -> bool:
        marked = _MARKED.fullmatch(item)
        return bool(self._by_id(item) or (marked and self._by_id(marked["card"])))

    def _by_id(self, text: str) -> Printing | None:
        """Also `CT8` and `CT-008`."""
        spelled = re.sub(r"^([A-Za-z]{2,})-?0*(?=[0-9]+$)", r"\1-", text)
        return self.catalogue.by_id(text) or self.catalogue.by_id(spelled)

    def _item(self, item: str) -> list[Typed]:
        if self.catalogue.names.exact(item) or self._in_set(item):
            return self._cards(item)
        marked = _MARKED.fullmatch(item)
        assert marked  # Any text is a card with no marks.
        if not (self._numbered(item) or self.catalogue.names.exact(marked["card"])):
            marked = _MARKED_APART.fullmatch(item) or marked
        if marked["before"] and marked["after"]:
            raise UserError(f'"{item}" has two counts.')
        if (count := int(marked["before"] or marked["after"] or 1)) < 1:
            raise UserError("The count must be at least 1.")
        foil = bool(marked["f1"] or marked["f2"])
        return [replace(typed, count=count, foil=foil) for typed in self._cards(marked["card"])]

    def _cards(self, text: str) -> list[Typed]:
        if printing := self._in_set(text) or self._by_id(text):
            return [Typed(printing)]
        if self.catalogue.match(text) and not _RANGE.fullmatch(text):
            return self._named(text)
        if span := _RANGE.fullmatch(text):
            if (first := int(span[1])) > (last := int(span[2])):
                raise UserError(f"The range {text} runs backwards.")
            size = f"/{span[3]}" if span[3] else ""
            return [self._cards(f"{number}{size}")[0] for number in range(first, last + 1)]
        if (printed := _PRINTED.fullmatch(text)) is None:
            close = cards.hint(self.catalogue.names.suggestions(text))
            raise UserError(f'"{text}" is no card\'s number, id or name.{close}')
        if (set := self._set_of(printed)) is None:
            raise UserError(
                f"Which set is {text} from? Choose the set, or type the number as it is printed, "
                "with the slash."
            )
        raise UserError(f"{set} has no card {printed[1]}.")

    def _named(self, text: str) -> list[Typed]:
        match = self.catalogue.match(text)
        assert match
        found = [printing for printing in match.printings if printing.set == self.set]
        if len(found := found or list(match.printings)) > 1:
            if text not in self.picks:
                raise SeveralPrintings(text, match.printings)
            found = [self.picks[text]]
        return [Typed(found[0], guess=text if match.quality == "guess" else "")]

    def _in_set(self, text: str) -> Printing | None:
        if (printed := _PRINTED.fullmatch(text)) is None:
            return None
        in_set = self.catalogue.sets.get(self._set_of(printed) or "", ())
        wanted = number_key(printed[1])
        return next(
            (printing for printing in in_set if number_key(printing.number) == wanted), None
        )

    def _set_of(self, printed: re.Match[str]) -> str | None:
        """Where the game knows no size for a set, it is the set's highest number."""
        if not printed[2]:
            return self.set
        size = int(printed[2])
        sizes = {
            code: self.catalogue.game.set_sizes.get(code)
            or max((int(p.number) for p in printings if p.number.isdecimal()), default=0)
            for code, printings in self.catalogue.sets.items()
        }
        found = [code for code, known in sizes.items() if known == size]
        if self.set in found or len(found) == 1:
            return self.set if self.set in found else found[0]
        if found:
            raise UserError(f"{listed(found)} have {size} cards each. Choose the set first.")
        known = listed((f"{code} has {known}" for code, known in sizes.items() if known))
        raise UserError(f"No set has {size} cards{f': {known}' if known else ''}.")


@lru_cache(maxsize=1)
def _squashed_names(catalogue: Catalogue) -> dict[str, str]:
    return {squash(name): name for name in dict.fromkeys(p.name for p in catalogue.printings)}


def _from_columns(line: str) -> str:
    """Two cells of a spreadsheet's row are a card and its count, in either order."""
    if len(cells := [cell.strip() for cell in line.split("\t") if cell.strip()]) != 2:
        return line
    left, right = cells
    if left.isdecimal() and right.isdecimal():
        raise _either_way(f"{left} {right}", f"{left}x {right}", f"{left} x{right}")
    if left.isdecimal():
        return f"{left}x {right}"
    return f"{left} x{right}" if right.isdecimal() else line


def _count_set_apart(item: str) -> str:
    """In `62x3` and `3x62` the smaller number is the count, unless the other could well be."""
    first, *marks = item.split(" ")
    if (both := _TWO_NUMBERS.fullmatch(first)) is None:
        if (after := re.fullmatch(r"([0-9]+)x([0-9]+[-/].*)", item, re.IGNORECASE)) is not None:
            return f"{after[1]}x {after[2]}"
        return item
    left, right, rest = int(both[1]), int(both[2]), " ".join([both[3] or "", *marks])
    if left == right or not right or left > max(right, _PLAIN_COUNT):
        return f"{left} x{right}{rest}"
    if left < 10 <= right:
        return f"{left}x {right}{rest}"
    raise _either_way(first, f"{left}x {right}", f"{left} x{right}")


def _either_way(text: str, count_first: str, card_first: str) -> UserError:
    return UserError(
        f'In "{text}", a number could be a count or a card. Type "{count_first}" if the count '
        f'comes first, or "{card_first}" if the card does.'
    )
