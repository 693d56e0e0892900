"""Which Locations a party can scavenge, fast enough to ask of every card that might be played.

What a Character or a card supplies is one integer, with a field of bits for each thing that the
Locations ask for. A party's supply is then the sum of its members'.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deckbuilder.games.animayhem.requirements import Need, Way, requirement_of
from deckbuilder.games.animayhem.scavenging import Asset, after_choices, skills_for
from deckbuilder.model.printing import Printing

_BITS = 16
_FIELD = (1 << _BITS) - 1
_ZERO = 1 << (_BITS - 1)
"""Added to each field before it is read, since a skill can be negative."""
_ONE_CHARACTERS = ("movement", "charm")
_MOST_KEPT = 100_000


class Standing(NamedTuple):
    open: int
    """A bit for each Location that can be scavenged."""
    gap: int
    """The skill levels and other parts that the rest lack."""


def _field(need: Need) -> Need:
    """Levels add up. A stat that one Character must reach is counted in Characters who do."""
    return need if need.kind in _ONE_CHARACTERS else need._replace(amount=1)


class Tally:
    def __init__(self, locations: Sequence[Printing], choices: Iterable[frozenset[str]]) -> None:
        """`choices` are all the sets of skills from which some card lets the player pick one."""
        self._ways = [requirement_of(location).ways for location in locations]
        needs = dict.fromkeys(_field(n) for ways in self._ways for way in ways for n in way)
        self._shifts = {need: _BITS * at for at, need in enumerate(needs)}
        self._skills: dict[str, int] = {}
        for need, shift in self._shifts.items():
            for skill in skills_for(need):
                self._skills[skill] = self._skills.get(skill, 0) + (1 << shift)
        useful = dict.fromkeys(c for c in choices if not c.isdisjoint(self._skills))
        self._choices = {choice: _BITS * at for at, choice in enumerate(useful, len(needs))}
        self._stats = [need for need in needs if need.kind in (*_ONE_CHARACTERS, "energy")]
        self.asks_for_stats = bool(self._stats)
        self._zero = sum(_ZERO << _BITS * at for at in range(len(needs) + len(useful)))
        self._masks = [
            sum(_FIELD << shift for shift in self._shifts_of(ways)) for ways in self._ways
        ]
        self._gaps: list[dict[int, int]] = [{} for _ in locations]
        self._standings: dict[int, Standing] = {}

    def of_skills(self, skills: Mapping[str, int], choice: frozenset[str] = frozenset()) -> int:
        chosen = 1 << self._choices[choice] if choice in self._choices else 0
        return chosen + sum(self._skills.get(name, 0) * level for name, level in skills.items())

    def of_identity(self, asset: Asset) -> int:
        """What a card supplies by its name, categories and gender."""
        return sum(
            asset.amount(need) << shift
            for need, shift in self._shifts.items()
            if need.kind in ("card", "category", "gender")
        )

    def of_stats(self, character: Asset) -> int:
        supply = 0
        for need in self._stats:
            have = character.amount(need)
            supply += (have if need.kind == "energy" else have >= need.amount) << self._shifts[need]
        return supply

    def standing(self, supply: int) -> Standing:
        if (known := self._standings.get(supply)) is None:
            if len(self._standings) > _MOST_KEPT:
                self._standings.clear()
            gaps = [self._gap(at, (supply + self._zero) & m) for at, m in enumerate(self._masks)]
            opened = sum(1 << at for at, gap in enumerate(gaps) if not gap)
            known = self._standings[supply] = Standing(opened, sum(gaps))
        return known

    def _shifts_of(self, ways: Sequence[Way]) -> set[int]:
        return {self._shifts[_field(n)] for way in ways for n in way} | {*self._choices.values()}

    def _gap(self, location: int, fields: int) -> int:
        def have(shift: int) -> int:
            return (fields >> shift & _FIELD) - _ZERO

        def short(need: Need) -> int:
            if need.kind in _ONE_CHARACTERS:
                return not have(self._shifts[need])
            missing = need.amount - have(self._shifts[_field(need)])
            return missing > 0 if need.kind == "energy" else missing

        if (gap := self._gaps[location].get(fields)) is None:
            choices = [c for c, shift in self._choices.items() for _ in range(have(shift))]
            gap = self._gaps[location][fields] = min(
                len(after_choices([need for need in way for _ in range(short(need))], choices))
                for way in self._ways[location]
            )
        return gap
