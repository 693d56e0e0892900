"""Finding the printing that a line of a list means.

A line is a name with marks round it: `Luminey (Lv.2) (RLD)`, `[RLD#117] Gold`. Three rules read it.

1. The longest text that is a name is the name, so `Harmony 1 (L)` has no mark.
2. A mark belongs to the name if the two name a card, and otherwise narrows down the printings.
3. A mark that does neither is reported, and if it might have meant another card, none is taken.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, squash, words_of
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.search.names import NameMatch

_NUMBER = r"[A-Za-z]{0,3}[0-9]{1,4}[A-Za-z]?(?:/[0-9]{1,4})?"
_BRACKET = r"(?:\([^()]+\)|\[[^\[\]]+\])"
_ID = rf"\w+[#:-]{_NUMBER}"
_MARKS = (
    re.compile(rf"{_BRACKET}(?:\s*#?{_NUMBER})?$"),
    re.compile(
        rf"(?<=[\s,;])(?:{_ID}|(?!ULTRA|MEGA)[A-Z][A-Z0-9]{{1,4}}[\s,;]#?{_NUMBER}|#{_NUMBER})$"
    ),
    re.compile(rf"^(?:\(\w+\)\s*#?{_NUMBER}\s|{_ID}\s)"),
    re.compile(_BRACKET),
)
"""In the order in which they come off."""
_MOST_MARKS = 8
_MOST_IN_BRACKET = 20


class _Mark(NamedTuple):
    text: str
    may_be_tag: bool = False


@dataclass(frozen=True, slots=True)
class Found:
    name: str
    """The part of the line that was taken for the name."""
    printings: Sequence[Printing]
    """All that fit."""
    guessed: bool = False
    """The name was not written as the card or the plugin has it."""
    doubt: str = ""
    """Which part of the line was followed, where its parts disagree."""
    tags: tuple[str, ...] = ()
    """Words in square brackets that say nothing of the card."""


class LineMatcher:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._split = catalogue.game.split_name

    def exactly(self, text: str, columns: Sequence[str] = ()) -> Found | None:
        """A card whose name is spelled out. `columns` are marks that stand apart from the text."""
        for name, marks in _splits(text, columns):
            if self._catalogue.names.exact(name):
                return self._read(name, marks)
        return None

    def loosely(self, text: str, columns: Sequence[str] = ()) -> Found | None:
        """Forgive the spelling too."""
        name, marks = self._name_and_marks(text, columns)
        return self._read(name, marks)

    def renamed(self, text: str, columns: Sequence[str] = ()) -> Found | None:
        """The card at an id whose name is no card's. A level that does not exist is not that."""
        name, marks = self._name_and_marks(text, columns)
        if (printing := self._identified(marks)) is None or match_typed(self._catalogue, name):
            return None
        if self._split(name).tag not in ("", self._split(printing.name).tag):
            return None
        doubt = f'no card is called "{name}", so {printing.id}, {printing.name}, was taken'
        return Found(name, (printing,), doubt=doubt)

    def pictured(self, name: str, set: str, image: str) -> Found | None:
        """A plugin's deck file tells printings apart by their pictures."""
        named, image = self._catalogue.names.exact(name), _image_key(image)
        fit = [p for p in self.at(set) or named if _image_key(p.image or p.id) == image]
        return Found(name, [p for p in fit if p in named] or fit) if fit else None

    def suggestions(self, text: str, columns: Sequence[str] = ()) -> tuple[str, ...]:
        name, marks = self._name_and_marks(text, columns)
        names = self._catalogue.names.suggestions(name) if name else []
        printing = self._identified(marks)
        return (f"{printing.name} [{printing.id}]", *names) if printing else tuple(names)

    def at(self, place: str) -> Sequence[Printing]:
        """The printings with this id, set, number, set and number, or mark of the plugin's."""
        if printing := self._catalogue.by_id(place):
            return (printing,)
        return self._places.get(_place_key(place), ())

    def _name_and_marks(self, text: str, columns: Sequence[str]) -> tuple[str, list[_Mark]]:
        splits = list(_splits(text, columns))
        return next((each for each in splits if self._catalogue.names.exact(each[0])), splits[-1])

    def _read(self, written: str, marks: Sequence[_Mark]) -> Found | None:
        name, match = written, match_typed(self._catalogue, written)
        places, unread, tags = [], [], []
        for mark in marks:
            if joined := self._joined(name, match, mark.text):
                name, match = f"{name} {mark.text}", joined
            elif self._is_rank(mark.text):
                if not match or self._tag(match.printings[0].name) != self._tag(f"_ {mark.text}"):
                    return None
            elif self.at(mark.text):
                places.append(mark.text)
            elif mark.may_be_tag and not self._looks_like_id(mark.text):
                tags.append(mark.text)
            else:
                unread.append(mark.text)
        fit = self._narrowed(name, match, places)
        guessed = match is not None and match.quality != "exact"
        if fit and not unread:
            return Found(name, fit, guessed and self._is_guess(name, fit, places), tags=tuple(tags))
        if match is None or self._lacks_level(name, meant := (fit or match.printings)[0].name):
            return None
        place = " ".join(unread if fit else (*places, *unread))
        if len(there := self.at(place)) == 1:
            doubt = f'"{place}" is {there[0].name}, not {meant}, so the name was followed'
        else:
            doubt = f'{meant} has no printing "{place}", so the name was followed'
        return Found(name, fit or match.printings, guessed, doubt, tuple(tags))

    def _joined(self, name: str, alone: NameMatch | None, mark: str) -> NameMatch | None:
        """What the name and the mark mean together, as `Luminey (2)` means Lv.2 Luminey."""
        if not name or mark.startswith("#") or (self.at(mark) and not mark.isdigit()):
            return None
        joined = self._catalogue.match(f"{name} {mark}")
        return None if joined and alone and joined.quality == "guess" != alone.quality else joined

    def _narrowed(
        self, name: str, match: NameMatch | None, places: Sequence[str]
    ) -> Sequence[Printing]:
        if not places:
            return with_namesakes(self._catalogue, name, match.printings) if match else ()
        placed = self.at(places[0])
        for place in places[1:]:
            ids = {printing.id for printing in self.at(place)}
            placed = [printing for printing in placed if printing.id in ids]
        if not name:
            return placed if len(placed) == 1 else ()
        meant = match.printings[0].name if match else name
        if same := [printing for printing in placed if printing.name == meant]:
            return [p for p in same if match and p in match.printings] or same
        # The place can settle a name written without its level, as it is on the card.
        kin = (
            []
            if self._tag(name)
            else [p for p in placed if self._base(p.name) == self._base(meant)]
        )
        return kin if len({printing.name for printing in kin}) == 1 else ()

    def _is_guess(self, name: str, fit: Sequence[Printing], places: Sequence[str]) -> bool:
        """A name without its level is no guess when an id stands beside it."""
        has_id = any(len(self.at(place)) == 1 for place in places)
        return not has_id or self._base(name) != self._base(fit[0].name)

    def _lacks_level(self, name: str, meant: str) -> bool:
        """Whether the name leaves open which of several cards it is."""
        if self._tag(name):
            return False
        base = self._split(meant).base
        kin = (p.name for p in self._catalogue.printings if base in p.name and p.name != meant)
        return bool(self._tag(meant)) or any(self._base(other) == squash(base) for other in kin)

    def _is_rank(self, mark: str) -> bool:
        """A level or a rank. A bare number may be the card's."""
        parts = self._split(f"_ {mark}")
        return bool(parts.tag) and parts.base == "_" and not (mark.isdigit() or self.at(mark))

    def _looks_like_id(self, mark: str) -> bool:
        first, _, rest = mark.partition(" ")
        return bool(re.fullmatch(_ID, mark) or (self.at(first) and re.fullmatch(_NUMBER, rest)))

    def _identified(self, marks: Sequence[_Mark]) -> Printing | None:
        """The printing whose id, or set and number, is among the marks."""
        for mark in marks:
            for printing in self.at(mark.text)[:1]:
                if _place_key(mark.text) in map(_place_key, _full_places(printing)):
                    return printing
        return None

    def _tag(self, name: str) -> str:
        return self._split(name).tag

    def _base(self, name: str) -> str:
        return squash(self._split(name).base)

    @cached_property
    def _places(self) -> dict[str, list[Printing]]:
        places = defaultdict(list)
        for p in self._catalogue.printings:
            spellings = [*_full_places(p), p.set, p.id.partition("-")[0], p.number]
            if title := self._catalogue.game.set_titles.get(p.set):
                spellings += [title, f"{title} {p.number}"]
            # The plugin tells printings apart with marks such as `(L)`.
            spellings += [
                m for m in re.findall(r"\((\w+)\)", p.plugin_name) if f"({m})" not in p.name
            ]
            for key in set(map(_place_key, spellings)) - {""}:
                places[key].append(p)
        return places


def _splits(text: str, columns: Sequence[str]) -> Iterator[tuple[str, list[_Mark]]]:
    """The text as a name, and then with one more mark off each time, from the outside in."""
    marks = [_Mark(column) for column in columns if column]
    yield text, marks
    for _ in range(_MOST_MARKS):
        if not (found := next(filter(None, (mark.search(text) for mark in _MARKS)), None)):
            return
        text = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}".strip(" ,;:-–")
        marks = [*_marks(found[0].strip()), *marks]
        yield text, marks


def _marks(written: str) -> list[_Mark]:
    """A bracket may hold several, as `(Lv.2, RLD)` and `[Draw,Ramp]` do."""
    if written[0] + written[-1] not in ("()", "[]"):
        return [_Mark(" ".join(re.sub(r"[()\[\],;]", " ", written).split()))]
    parts = filter(None, map(str.strip, written[1:-1].split(",", _MOST_IN_BRACKET)))
    return [_Mark(part, may_be_tag=written[0] == "[") for part in parts]


def _full_places(printing: Printing) -> tuple[str, str]:
    return printing.id, f"{printing.set} {printing.number}"


def _place_key(place: str) -> str:
    """The same for `RLD-7`, `rld#007` and `RLD 7/141`."""
    return "".join(word.lstrip("0") or "0" for word in words_of(re.sub(r"/\d+$", "", place)))


def _image_key(image: str) -> str:
    """A plugin may give `front,back`, and may leave out the extension."""
    return re.sub(r"\.(?:jpe?g|png|gif)$", "", fold(image).partition(",")[0])


def match_typed(catalogue: Catalogue, text: str) -> NameMatch | None:
    """Also a name with `&` for `and`, or with its kind after it, as in `Faith Power`."""
    if match := catalogue.match(text):
        return match
    if "&" in text and (match := catalogue.match(text.replace("&", " and "))):
        return replace(match, quality="guess")
    name, _, last = text.rpartition(" ")
    if name and (match := catalogue.match(name)):
        kind = match.printings[0].kind.rpartition("-")[2]
        if last.casefold().removesuffix("s") == kind:
            return replace(match, quality="guess")
    return None


def with_namesakes(
    catalogue: Catalogue, text: str, printings: Sequence[Printing]
) -> tuple[Printing, ...]:
    """The plugin's `Trusty 1` is some printings, but a person who types it means any."""
    name = printings[0].name
    if not set(words_of(text)) <= set(words_of(name)):
        return tuple(printings)
    return (*printings, *(p for p in catalogue.of_name(name) if p not in printings))


def with_level(catalogue: Catalogue, name: str, level: str) -> str:
    """The name together with what its row has under `Level`, where that tells cards apart."""
    if not name or not (digit := re.search(r"[0-9]", level)):
        return name
    split, levelled = catalogue.game.split_name, f"{name} {digit[0]}"
    if split(name).tag or not split(levelled).tag:
        return name
    # Sheets also fill in a level for cards that have none.
    bare = catalogue.match(name)
    has_levels = bare is None or split(bare.printings[0].name).tag or catalogue.match(levelled)
    return levelled if has_levels else name
