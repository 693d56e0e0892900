"""Finding the printing that a row of a collection file names."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from deckbuilder.model.printing import DISPLACED, Printing
from deckbuilder.model.text import listed, number_key, squash
from deckbuilder.search.card_lines import match_typed, with_level, with_namesakes
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services.cards import hint
from importers.collection.rows import CardReference

_OUT_OF = re.compile(r"(.+?)\s*(?:/|\bof\b)\s*([0-9]{1,4})")
_LONGEST_PART = 200
_MOST_SEARCHES = 500
"""Suggestions are slow to find, and nobody reads those of a file that is all wrong."""
_IDS_NAMED = 6


@dataclass(frozen=True, slots=True)
class Identified:
    printing: Printing | None
    """None for a bad row."""
    doubt: str = ""
    """Why the printing may be the wrong one, or why there is none."""
    candidates: Sequence[Printing] = ()


class CardFinder:
    """A row is believed only when all that it says of its card agrees."""

    def __init__(self, catalogue: Catalogue, preferred: Mapping[int, int]) -> None:
        """Of the printings that a name fits, the one that `preferred` ranks highest is chosen."""
        self._catalogue = catalogue
        self._preferred = preferred
        self._searches = 0
        self._sets: dict[str, str] = {}
        self._numbered: dict[str, list[Printing]] = defaultdict(list)
        for printing in catalogue.stored:
            title = catalogue.game.set_titles.get(printing.set, "")
            for spelling in (printing.id.partition("-")[0], title, printing.set):
                self._sets[squash(spelling)] = printing.set
            self._numbered[number_key(printing.number)].append(printing)
        self._sets.pop("", None)
        self._match = cache(partial(match_typed, catalogue))
        self._facts = cache(lambda key: _facts(catalogue.by_key[key]))

    def set_named(self, text: str) -> str | None:
        """The set that a code or a title means, or both as in `Fearless (FL)`."""
        spellings = (text, *re.split(r"[()]| - ", text))
        return next(filter(None, (self._sets.get(squash(each)) for each in spellings)), None)

    def identify(self, card: CardReference) -> Identified:
        if any(len(part) > _LONGEST_PART for part in card):
            return Identified(None, "a cell is too long to name a card.")
        card = self._sorted_out(card)
        placed, fault = self._placed(card)
        if not card.name:
            if fault or not placed or not (card.id or card.number):
                return Identified(None, fault or "it names no card.")
            if len(placed) > 1:
                return Identified(None, f"with no set, it could be {_ids(placed)}.", placed)
            return Identified(placed[0])
        match = self._match(card.name)
        named = with_namesakes(self._catalogue, card.name, match.printings) if match else ()
        if fault:
            return Identified(None, fault, [*(placed or ()), *named] or self._similar(card.name))
        if placed is not None and (agreed := self._agreeing(card, placed, named)):
            return self._chosen(card, agreed)
        if placed is None and match:
            return self._chosen(card, named)
        if placed and (card.id or (card.number and len(placed) == 1)):
            doubt = f'{placed[0].id} is {placed[0].name}, but the row says "{card.name}".'
            return Identified(None, doubt, [placed[0], *named])
        if named:
            place = f"{card.set} {card.number}".strip()
            return Identified(None, f'{named[0].name} is {_ids(named)}, not "{place}".', named)
        similar = self._similar(card.name)
        names = list(dict.fromkeys(printing.name for printing in similar))
        return Identified(None, f'no card is called "{card.name}".{hint(names)}', similar)

    def narrowed(self, found: Identified, clues: Sequence[str]) -> Identified:
        """Let the cells under unknown headings choose among the printings that a name fits."""
        fitting, used = found.candidates, []
        for clue in clues:
            told = self._told_by(clue) if 0 < len(clue) <= _LONGEST_PART else set()
            fewer = [printing for printing in fitting if told & self._facts(printing.key)]
            if 0 < len(fewer) < len(fitting):
                fitting = fewer
                used.append(f'"{clue}"')
        if not used:
            return found
        chosen = self._likeliest(fitting)
        doubt = f"{chosen.name} could be {_ids(found.candidates)}, and {chosen.id} was chosen"
        return Identified(chosen, f"{doubt} to fit {listed(used)}.", found.candidates)

    def _told_by(self, clue: str) -> set[str]:
        number = printed[1] if (printed := _OUT_OF.fullmatch(clue)) else clue
        return {number_key(number), squash(self.set_named(clue) or "")} - {""}

    def _sorted_out(self, card: CardReference) -> CardReference:
        """Put each part where it belongs, since `ID`, `Card` and `No.` are used loosely."""
        id, name, set, number, level = (" ".join(part.split()) for part in card)
        if name and number_key(name).isdigit() and not number:
            name, number = "", name
        if id and number_key(id).isdigit():
            # Beside a name and no set, it is most likely the sheet's own running number.
            id, number = "", number or (id if set or not name else "")
        if number and not id and self._by_id(number):
            id, number = number, ""
        return CardReference(id, with_level(self._catalogue, name, level), set, number)

    def _placed(self, card: CardReference) -> tuple[Sequence[Printing] | None, str]:
        """The printings that fit the id, set and number (None if all are blank), and any fault."""
        number, sets = card.number, None
        if card.set and (set := self.set_named(card.set)):
            sets = {set}
        if printed := _OUT_OF.fullmatch(number):
            number, sizes = printed[1], self._catalogue.game.set_sizes
            sets = sets or {set for set, size in sizes.items() if size == int(printed[2])} or None
        if card.id:
            if (printing := self._by_id(card.id)) is None:
                return (), f'no card has the id "{card.id}".'
            other_number = number and number_key(number) != number_key(printing.number)
            if other_number or (sets and printing.set not in sets):
                place = f"{card.set} {card.number}".strip()
                return (printing,), f'the id is {printing.id}, but the set or number is "{place}".'
            return (printing,), ""
        if card.set and not sets:
            known = listed(self._catalogue.sets, "or")
            return (), f'the set "{card.set}" is not {known}.'
        if not number:
            in_set = self._catalogue.sets.get(min(sets), ()) if sets else None
            return in_set, ""
        found = [p for p in self._numbered[number_key(number)] if not sets or p.set in sets]
        if not found:
            return (), f'no card {f"in {card.set} " if card.set else ""}has the number "{number}".'
        # A retired or displaced printing keeps its number, but a card that has its id comes first.
        current = [p for p in found if not p.retired and DISPLACED not in p.id]
        return found if card.name else current or found, ""

    def _by_id(self, text: str) -> Printing | None:
        """Also `ct 8`, `CT8` and `CT-008`."""
        if printing := self._catalogue.by_id(text):
            return printing
        parts = re.fullmatch(r"(\w+)[\s#:_–-]+(\w+)|([^\W\d]+)([0-9]+)", text)
        if parts is None:
            return None
        set, number = filter(None, parts.groups())
        numbered = self._numbered.get(number_key(number), ())
        fitting = (p for p in numbered if p.set == self.set_named(set) and DISPLACED not in p.id)
        return next(fitting, None)

    def _agreeing(
        self, card: CardReference, placed: Sequence[Printing], named: Sequence[Printing]
    ) -> list[Printing]:
        keys, names = {p.key for p in named}, {p.name for p in named}
        if agreed := [p for p in placed if p.key in keys] or [p for p in placed if p.name in names]:
            return agreed
        if not (card.id or card.number):
            return []
        # The number settles a name written without its level, as it is on the card.
        split = self._catalogue.game.split_name
        typed = split(card.name)
        bases = {squash(split(name).base) for name in (card.name, *names)}
        return [
            printing
            for printing in placed
            if squash((parts := split(printing.name)).base) in bases
            and typed.tag in ("", parts.tag)
        ]

    def _chosen(self, card: CardReference, fitting: Sequence[Printing]) -> Identified:
        chosen = self._likeliest(fitting)
        match = self._match(card.name)
        guessed = match and match.quality == "guess" and not (card.id or card.number)
        doubts = [f'"{card.name}" was read as {chosen.name}.'] if guessed else []
        if len(fitting) > 1:
            doubts.append(f"{chosen.name} could be {_ids(fitting)}, and {chosen.id} was chosen.")
        return Identified(chosen, " ".join(doubts), fitting)

    def _likeliest(self, printings: Sequence[Printing]) -> Printing:
        return max(printings, key=lambda p: (not p.retired, self._preferred.get(p.key, 0)))

    def _similar(self, name: str) -> list[Printing]:
        self._searches += 1
        names = self._catalogue.names.suggestions(name) if self._searches <= _MOST_SEARCHES else []
        return [printing for each in names for printing in self._catalogue.of_name(each)]


def _facts(printing: Printing) -> set[str]:
    facts = printing.id, printing.set, printing.number, *printing.details.values()
    return {number_key(str(fact)) for fact in facts}


def _ids(printings: Sequence[Printing]) -> str:
    return listed((printing.id for printing in printings), "or", most=_IDS_NAMED)
