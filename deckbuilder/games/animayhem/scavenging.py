"""Whether a set of cards in play meets a requirement."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from deckbuilder.games.animayhem.cards import score
from deckbuilder.games.animayhem.labels import VEHICLES
from deckbuilder.games.animayhem.requirements import Need, Way, answers_to
from deckbuilder.games.animayhem.skills import ELEMENTS
from deckbuilder.games.animayhem.text.powers import Power, power_of
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold

# A party can carry these. Every other category, such as Alien, is something a Character is.
_THINGS = frozenset(
    {"Vehicle", "Flying Vehicle", "Non-flying Vehicle", "Weapon", "Mecha", "Money", "Battlesuit"}
)
_CARRIED_KINDS = ("equipment", "enhancement", "item")
_STATS = ("movement", "charm", "energy")
_MOST_LEFT_OUT = 4
"""Bounds the search over who stays out of a scavenge. No real skill has two such Characters."""


@dataclass(frozen=True, slots=True)
class Asset:
    """What one card in play brings to a scavenge."""

    name: str
    is_character: bool
    skills: Mapping[str, int]
    """A Character's own. Those that a card gives are its power's."""
    categories: frozenset[str]
    genders: frozenset[str]
    stats: Mapping[str, int]
    """A Character's own scores, or another card's bonuses."""
    power: Power

    @property
    def needs(self) -> tuple[Way, ...]:
        """What the party must have to use it."""
        return () if self.is_character else self.power.needs or self.power.only

    def amount(self, need: Need) -> int:
        """What it adds toward a need, without the skills that it gives."""
        match need.kind:
            case "skill" | "element":
                return levels(self.skills, need)
            case "category":
                return int(need.name in self.categories)
            case "gender":
                return int(need.name in self.genders)
            case "card" if self.is_character:
                return int(answers_to(self.name, need.name))
            case "card":
                return int(fold(self.name) == fold(need.name))
        if self.is_character and need.name and need.name not in self.genders:
            return 0
        return self.stats[need.kind]


def skills_for(need: Need) -> tuple[str, ...]:
    """The skills that count toward a need."""
    return {"skill": (need.name,), "element": ELEMENTS}.get(need.kind, ())


def levels(skills: Mapping[str, int], need: Need) -> int:
    if need.kind == "skill":
        return skills.get(need.name, 0)
    return sum(skills.get(skill, 0) for skill in skills_for(need))


def asset_of(printing: Printing, unknown_gender: Iterable[str] = ()) -> Asset:
    """`unknown_gender` is what a Character with no label is taken to be."""
    details, power = printing.details, power_of(printing)
    is_character = printing.kind == "character"
    if is_character:
        stats = {stat: score(printing, stat) or 0 for stat in _STATS}
        genders = [details["gender"]] if details["gender"] else unknown_gender
        # The Masaki skill is also a family name.
        skills = ({"Masaki": 1} if "Masaki" in printing.name else {}) | details["skills"]
    else:
        stats = {stat: max(power.bonus.get(stat, 0), 0) for stat in _STATS}
        genders, skills = (), {}
    return Asset(
        name=printing.name,
        is_character=is_character,
        skills=skills,
        categories=_categories(printing),
        genders=frozenset(genders),
        stats=stats,
        power=power,
    )


def _categories(printing: Printing) -> frozenset[str]:
    found = set(printing.details["categories"])
    if printing.kind == "character":
        return frozenset(found | ({"Saiyan"} if answers_to(printing.name, "Saiyan") else set()))
    if printing.kind not in _CARRIED_KINDS:
        return frozenset()
    if printing.name.endswith(("Battlesuit", "Hardsuit")):
        found.add("Battlesuit")
    if {"Flying", "Vehicle"} <= found:
        found.add("Flying Vehicle")
    elif "Vehicle" in found and printing.name not in VEHICLES:
        found.add("Non-flying Vehicle")
    # `Hand-held Weapon` is a Weapon, and `Planetary Vehicle` a Vehicle.
    found |= {category.split()[-1] for category in found}
    return frozenset(found & _THINGS)


def shortfall(ways: Sequence[Way], assets: Sequence[Asset]) -> int:
    """How many skill levels and other parts the nearest way lacks. Zero means it is met."""
    return len(lacking(ways, assets))


def lacking(ways: Sequence[Way], assets: Sequence[Asset]) -> list[Need]:
    """What the nearest of the ways still lacks, one item for each missing level."""
    plain = [asset for asset in assets if not asset.needs]
    met = {
        needs
        for needs in {asset.needs for asset in assets}
        if any(not _lacking_at_best(way, plain) for way in needs)
    }
    usable = plain + [asset for asset in assets if asset.needs in met]
    return min((_lacking_at_best(way, usable) for way in ways), key=len)


def describe(needs: Iterable[Need]) -> list[str]:
    """Word what `lacking` found."""
    return [
        str(need if need.kind in _STATS else need._replace(amount=count))
        for need, count in Counter(needs).items()
    ]


def _lacking_at_best(way: Way, assets: Sequence[Asset]) -> list[Need]:
    """The player says who scavenges, so a Character with a skill at -1 may stay out."""
    helpers: list[Asset] = []
    spoilers: list[Asset] = []
    for asset in assets:
        spoils = any(asset.skills.get(need.name, 0) < 0 for need in way)
        (spoilers if spoils and len(spoilers) < _MOST_LEFT_OUT else helpers).append(asset)
    parties = (
        [*helpers, *joining]
        for count in range(len(spoilers) + 1)
        for joining in combinations(spoilers, count)
    )
    return min((_lacking(way, party) for party in parties), key=len)


def _lacking(way: Way, party: Sequence[Asset]) -> list[Need]:
    if not any(asset.is_character for asset in party):
        party = ()  # Nothing else in play can scavenge without a Character.
    characters = [asset for asset in party if asset.is_character]
    party = _within_limits(party, len(characters))
    missing: list[Need] = []
    for need in way:
        if need.kind in ("movement", "charm"):
            best = max((asset.amount(need) for asset in characters), default=0)
            on_one = (asset for asset in _within_limits(party, 1) if not asset.is_character)
            have = best and best + sum(asset.amount(need) for asset in on_one)
        else:
            have = sum(asset.amount(need) for asset in party) + _given(need, party, characters)
        short = max(need.amount - have, 0)
        missing += [need] * (min(short, 1) if need.kind in _STATS else short)
    return after_choices(missing, [asset.power.choice for asset in party if asset.power.choice])


def _within_limits(party: Sequence[Asset], characters: int) -> list[Asset]:
    """Without the copies that a card's own text would not let count."""
    copies: Counter[str] = Counter()
    kept = []
    for asset in party:
        if limit := asset.power.most or (asset.power.each or 0) * characters:
            copies[asset.name] += 1
        if not limit or copies[asset.name] <= limit:
            kept.append(asset)
    return kept


def _given(need: Need, party: Sequence[Asset], characters: Sequence[Asset]) -> int:
    """The levels of a skill that cards give to these Characters."""
    added = new = 0
    for power in (asset.power for asset in party if asset.power.skills):
        amount = levels(power.skills, need)
        if power.reach != "one":
            # At least one qualifies, if only by another card, or it would not be in use.
            fit = sum(not power.only or meets(power.only, c) for c in characters)
            amount *= max(fit, 1)
        if power.new_skills_only:
            new += amount
        else:
            added += amount
    return added + (new and min(new, sum(each.amount(need) <= 0 for each in characters)))


def meets(ways: Sequence[Way], character: Asset) -> bool:
    """Whether one Character meets a requirement alone."""
    return any(all(character.amount(need) >= need.amount for need in way) for way in ways)


def after_choices(missing: list[Need], choices: Sequence[frozenset[str]]) -> list[Need]:
    """Give each choice to a missing level, moving earlier choices where that covers more."""
    covered_by: dict[int, frozenset[str]] = {}

    def place(choice: frozenset[str], tried: set[int]) -> bool:
        for slot, need in enumerate(missing):
            if slot not in tried and not choice.isdisjoint(skills_for(need)):
                tried.add(slot)
                if slot not in covered_by or place(covered_by[slot], tried):
                    covered_by[slot] = choice
                    return True
        return False

    for choice in choices:
        place(choice, set())
    return [need for slot, need in enumerate(missing) if slot not in covered_by]
