"""What a Character's cards make of them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from deckbuilder.games.animayhem.cards import STATS, score
from deckbuilder.games.animayhem.play.tally import Tally
from deckbuilder.games.animayhem.requirements import answers_to
from deckbuilder.games.animayhem.scavenging import Asset, asset_of, meets
from deckbuilder.games.animayhem.text.powers import Edge, Power

FIGURES = ("characters", "enhancements", "equipment", "attack", "defense", "skills")
_KEY_BITS = 12
_MOST_KEPT = 20_000


class Sums(NamedTuple):
    """All that simply adds up over a Character and their cards."""

    attack: int = 0
    defense: int = 0
    movement: int = 0
    charm: int = 0
    energy: int = 0
    health: int = 0
    cost: int = 0
    supply: int = 0
    levels: int = 0
    enhancements: int = 0
    equipment: int = 0


class Part:
    """A card, as it goes into a Build."""

    def __init__(self, power: Power, key: int, tally: Tally) -> None:
        self.power, self.key, self._tally = power, key, tally
        self.asset = asset_of(power.card)
        self.identity = 0 if self.asset.is_character else tally.of_identity(self.asset)
        """What it supplies by being what it is."""
        self.sums = self.sums_of(power.bonus, power.skills, power.choice)
        # A card that is played has been checked against its limit, but an Item is just found.
        limited = power.card.kind == "item" and (power.each or power.most)
        depends = (power.only, power.strongest, power.new_skills_only, power.favourite, limited)
        self.alike = not any(depends) and not power.least
        """It adds the same to everyone."""
        self.plain = self.alike and not power.edge and not power.seats
        """It does nothing but that."""
        self.restricted = any((*depends, power.needs, power.cost, power.each, power.most))
        self.idle = self.plain and not (any(self.sums) or power.skills or self.asset.categories)
        self.order = not power.least, bool(power.only), power.new_skills_only, power.card.id

    def sums_of(
        self,
        bonus: Mapping[str, int],
        skills: Mapping[str, int],
        choice: frozenset[str] = frozenset(),
    ) -> Sums:
        """With the part of it that works for some Character."""
        kind = self.power.card.kind
        return Sums(
            **bonus,
            cost=self.power.cost,
            supply=self.identity + self._tally.of_skills(skills, choice),
            levels=sum(skills.values()) + bool(choice and kind != "character"),
            enhancements=kind == "enhancement",
            equipment=kind == "equipment",
        )


class Body:
    """A Character as printed."""

    def __init__(self, character: Power, key: int, tally: Tally) -> None:
        self.key = key
        self.asset = asset = asset_of(character.card)
        stats = {stat: score(character.card, stat) or 0 for stat in STATS}
        self.sums = Sums(
            **stats,
            health=character.health or stats["defense"],
            supply=tally.of_identity(asset) + tally.of_skills(asset.skills),
            levels=sum(max(level, 0) for level in character.card.details["skills"].values()),
        )
        self.spoils = bool(tally.of_skills({s: 1 for s, n in asset.skills.items() if n < 0}))
        """They have a skill at -1 that some Location asks for."""


class Outfitter:
    """Makes each Build once, since the same ones come up in game after game."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self._parts: dict[Power, Part] = {}
        self._bodies: dict[Power, Body] = {}
        self._builds: dict[int, Build] = {}

    def part(self, power: Power) -> Part:
        if (part := self._parts.get(power)) is None:
            part = self._parts[power] = Part(power, self._new_key(), self.tally)
        return part

    def bare(self, character: Power) -> "Build":
        if (body := self._bodies.get(character)) is None:
            body = self._bodies[character] = Body(character, self._new_key(), self.tally)
        return self._builds.get(body.key) or self._make(body.key, body, [])

    def changed(self, build: "Build", power: Power, copies: int) -> "Build":
        """With one copy more, or with -1, one fewer."""
        part = self.part(power)
        if part.idle:
            return build
        key = build.key + copies * part.key
        if known := self._builds.get(key):
            return known
        parts = list(build.parts)
        (parts.append if copies > 0 else parts.remove)(part)
        return self._make(key, build.body, parts)

    def _new_key(self) -> int:
        """The keys of a Build's parts add up to its own, in whatever order they came."""
        return 1 << _KEY_BITS * (len(self._parts) + len(self._bodies))

    def _make(self, key: int, body: Body, parts: list[Part]) -> "Build":
        if len(self._builds) > _MOST_KEPT:
            self._builds.clear()
        build = self._builds[key] = Build(self, key, body, parts)
        return build


class Build:
    """A Character with every card that bears on them. It never changes."""

    def __init__(self, outfitter: Outfitter, key: int, body: Body, parts: list[Part]) -> None:
        self.outfitter, self.key, self.body, self.parts = outfitter, key, body, parts
        self._working = [part for part in parts if part.plain]
        self._rows = [body.sums, *[part.sums for part in self._working]]
        self._usable: dict[Power, bool] = {}
        self.edges: Sequence[Edge] = ()
        self.vehicles: Sequence[Power] = ()
        if len(self._working) < len(parts):
            for part in sorted([p for p in parts if not p.plain], key=attrgetter("order")):
                self._add(part)
        attack, defense, movement, _, energy, health, cost, supply, levels, *counts = map(
            sum, zip(*self._rows, strict=True)
        )
        self.attack, self.defense = max(attack, 0), max(defense, 0)
        self.movement, self.health = max(movement, 1), max(health, 1)
        self.energy = energy - cost
        """What the cards that they carry leave to spend."""
        tally = outfitter.tally
        self.supply = supply + (tally.of_stats(self.asset) if tally.asks_for_stats else 0)
        self.figures = (1, *counts, self.attack, self.defense, levels)
        """One for each of FIGURES."""

    @cached_property
    def asset(self) -> Asset:
        return self._as_asset()

    def can_use(self, power: Power) -> bool:
        if (usable := self._usable.get(power)) is None:
            usable = self._usable[power] = (
                not 0 < power.cost > self.energy
                and all(meets(ways, self.asset) for ways in (power.needs, power.only) if ways)
                and self._admits(power, self.parts)
            )
        return usable

    def _admits(self, power: Power, parts: Iterable[Part]) -> bool:
        if power.strongest and self.body.sums.attack > power.strongest:
            return False
        limit, name = power.each or power.most, power.card.name
        return not limit or [part.asset.name for part in parts].count(name) < limit

    def _add(self, part: Part) -> None:
        """A card whose effect depends on who has it."""
        power, bonus, skills = part.power, dict(part.power.bonus), part.power.skills
        if not self._admits(power, self._working) or (
            power.only and not meets(power.only, self._as_asset())
        ):
            self._rows.append(part.sums_of({}, {}))
            return
        if power.favourite and answers_to(self.body.asset.name, power.favourite[0]):
            bonus = dict.fromkeys(bonus, power.favourite[1])
        if power.new_skills_only:
            known = self._as_asset().skills
            skills = {name: level for name, level in skills.items() if known.get(name, 0) <= 0}
        if power.least:
            own = self._rows[0]
            raised = {stat: max(getattr(own, stat), least) for stat, least in power.least.items()}
            self._rows[0] = own._replace(**raised)
        self.edges = [*self.edges, power.edge] if power.edge else self.edges
        self.vehicles = [*self.vehicles, power] if power.seats else self.vehicles
        self._working.append(part)
        same = bonus == power.bonus and skills == power.skills
        self._rows.append(part.sums if same else part.sums_of(bonus, skills, power.choice))

    def _as_asset(self) -> Asset:
        own = self.body.asset
        skills, categories = dict(own.skills), own.categories
        for part in self._working:
            for name, level in part.power.skills.items():
                if not part.power.new_skills_only or skills.get(name, 0) <= 0:
                    skills[name] = skills.get(name, 0) + level
            if part.asset.categories and not part.asset.is_character:
                categories |= part.asset.categories
        stats = dict(zip(STATS, map(sum, zip(*self._rows, strict=True)), strict=False))
        return Asset(own.name, True, skills, categories, own.genders, stats, own.power)
