"""One solitaire game: where everything is, and the moves that the rules allow."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar

from deckbuilder.games.animayhem.cards import HAND_SIZE
from deckbuilder.games.animayhem.play.builds import Outfitter
from deckbuilder.games.animayhem.play.combat import CombatDeck, Threat, condition
from deckbuilder.games.animayhem.play.party import HAVEN, Member, share
from deckbuilder.games.animayhem.play.tally import Tally
from deckbuilder.games.animayhem.text.disasters import Disaster, disaster_of
from deckbuilder.games.animayhem.text.powers import Power, power_of
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed

T = TypeVar("T")
_DISASTERS_UNDER_EACH = 2


class Piles(NamedTuple):
    """What is shuffled. A seed puts a slot in the same place whichever card it holds."""

    locations: tuple[Printing, ...]
    """Those whose requirements parse."""
    items: tuple[Printing, ...]
    disasters: tuple[Printing, ...]
    draw: tuple[Printing, ...]
    combats: tuple[Printing, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    deck: str
    characters: tuple[Printing, ...]
    havens: tuple[Printing, ...]
    piles: Piles
    turns: int
    """How many the figures by turn cover."""
    unparsed: tuple[Printing, ...]
    not_played: tuple[Printing, ...]
    notes: tuple[str, ...]

    @property
    def items(self) -> int:
        """How many are on the map: one under each Location, as far as they go."""
        return min(len(self.piles.items), len(self.piles.locations))

    @property
    def locations(self) -> list[Printing]:
        """Without copies."""
        return sorted(set(self.piles.locations), key=lambda card: (card.name, card.id))


class Kit:
    """A plan's cards as they are played, with all that its games can share."""

    def __init__(self, plan: Plan) -> None:
        piles = plan.piles
        self.plan = plan
        self.characters, self.havens, self.items, self.draw = (
            [power_of(card) for card in cards]
            for cards in (plan.characters, plan.havens, piles.items, piles.draw)
        )
        self.disasters = [disaster_of(card) for card in piles.disasters]
        self.worst = max((d for d in self.disasters if d.fights), key=_menace, default=None)
        self.combats = CombatDeck(piles.combats)
        powers = (*self.characters, *self.havens, *self.items, *self.draw)
        self.tally = Tally(plan.locations, (power.choice for power in powers))
        self.outfitter = Outfitter(self.tally)
        bits = {card: 1 << at for at, card in enumerate(plan.locations)}
        self.locations = [(card, bits[card]) for card in piles.locations]
        self.gifts = {power: self.tally.of_skills(power.skills, power.choice) for power in powers}
        """What each card supplies by the skills that it gives."""


def _menace(disaster: Disaster) -> tuple[int, str]:
    """The id settles ties, so that a card's slot does not."""
    health = disaster.health or disaster.defense
    return 2 * (disaster.attack or 0) + disaster.defense + health, disaster.card.id


@lru_cache(maxsize=2)
def kit_of(plan: Plan) -> Kit:
    """A batch comes in many small pieces, and two decks are compared at most."""
    return Kit(plan)


@dataclass(slots=True, eq=False)
class Site:
    """A Location on the map, with what lies under it."""

    card: Printing
    bit: int
    """Its bit in the tally."""
    disasters: list[Disaster] = field(default_factory=list)
    items: list[Power] = field(default_factory=list)

    def __str__(self) -> str:
        return self.card.name


def _shuffled(cards: Sequence[T], stream: random.Random) -> list[T]:
    """By a key for each slot, so that one card more leaves the others in their order."""
    keys = [stream.random() for _ in cards]
    return [cards[slot] for slot in sorted(range(len(cards)), key=keys.__getitem__)]


class Table:
    """The Locations are a ring, counterclockwise from place 0. The Haven adjoins the `gate`."""

    def __init__(self, kit: Kit, seed: int, game: int, log: list[str] | None = None) -> None:
        self.kit, self.log = kit, log
        self.turn = 0
        draws, layout = (random.Random(f"{seed}/{game}/{name}") for name in ("draw", "map"))
        self.pile = _shuffled(kit.draw, draws)
        self.chance = random.Random(f"{seed}/{game}/dice").random
        self.combat_cards = kit.combats.draws(self.chance)
        self.sites = [Site(*each) for each in _shuffled(kit.locations, layout)]
        for site, item in zip(self.sites, _shuffled(kit.items, layout), strict=False):
            site.items.append(item)
        disasters = _shuffled(kit.disasters, layout)
        for site, disaster in zip(self.sites * _DISASTERS_UNDER_EACH, disasters, strict=False):
            site.disasters.append(disaster)
        self.gate = 0
        self.threats: list[Threat] = []
        self.stolen = 0
        """Items that Disasters have won for good."""
        self.events: list[tuple[str, str]] = []
        """What each Disaster did, with its id."""

        self.hand: list[Power] = []
        self.seen = 0
        self.roster: list[Member] = []
        """The living, bonked or not."""
        self.laid: list[Power] = []
        """Havens and Global Effects that are on no one Character."""
        self.shared: list[Power] = []
        """What bears on every Character, apart from other Characters' text."""
        self.expiring: list[tuple[int, Power]] = []
        """Those of them that last only to the end of some turn."""
        self.charges: list[Power] = []
        """A Global Effect with uses stands here once for each that is left."""
        self.spare = self.spare_levels = 0
        """The supply and the skill levels that any group can call on."""
        self.lent = 0
        """The supply from the Flash Effects and charges of this turn."""
        for character in kit.characters:
            self.enter(character)
        for haven in kit.havens:
            self.lay(haven)

    def tell(self, words: str, *parts: object) -> None:
        """A list among the parts is worded as one."""
        if self.log is not None:
            named = (listed(map(str, p)) if isinstance(p, list) else p for p in parts)
            self.log.append(words.format(*named))

    # The map

    def name(self, place: int) -> object:
        return "the Haven" if place == HAVEN else self.sites[place]

    def distance(self, start: int, end: int) -> int:
        """To a Location."""
        if start == HAVEN:
            return 1 + self.distance(self.gate, end)
        ahead = (end - start) % len(self.sites)
        return min(ahead, len(self.sites) - ahead)

    def toward(self, start: int, end: int, steps: int) -> int:
        """Where some steps, from one to the whole distance, lead by the shorter way."""
        if start == HAVEN:
            start, steps = self.gate, steps - 1
        size = len(self.sites)
        return (start + (steps if 2 * ((end - start) % size) <= size else -steps)) % size

    def landing(self, threat: Threat) -> int:
        """Where its next move ends."""
        return (threat.place + threat.disaster.movement) % len(self.sites)

    def pace(self, group: Sequence[Member]) -> int:
        """The slowest member's Movement, or that of a vehicle with room for all."""
        pace = slowest = min([member.build.movement for member in group])
        for member in group:
            for vehicle in member.build.vehicles:
                if vehicle.seats >= len(group):
                    pace = max(pace, vehicle.speed, slowest + vehicle.boost)
        for member in group:
            if member.slowed[0] >= self.turn:
                pace = min(pace, member.slowed[1])
        return pace

    def at(self, place: int) -> list[Member]:
        return [member for member in self.roster if member.place == place and not member.back]

    def open_to(self, members: Sequence[Member], extra: int = 0) -> int:
        """The bits of the Locations that they can scavenge, if need be with one staying out."""
        if not members:
            return 0
        standing = self.kit.tally.standing
        supply = self.spare + self.lent + extra + sum([each.build.supply for each in members])
        opened = standing(supply).open
        for member in members:
            if member.build.body.spoils and len(members) > 1:
                opened |= standing(supply - member.build.supply).open
        return opened

    # Cards

    def draw(self) -> None:
        if drawn := self.pile[: HAND_SIZE - len(self.hand)]:
            del self.pile[: len(drawn)]
            self.hand += drawn
            self.seen += len(drawn)
            self.tell("  Draw {}", drawn)

    def has_room(self, power: Power) -> bool:
        """Whether its own limit lets one more copy into play."""
        if not power.most:
            return True
        in_play = (*self.laid, *(card for member in self.roster for card in member.cards))
        return sum(each.card.name == power.card.name for each in in_play) < power.most

    def lay(self, power: Power) -> None:
        self.laid.append(power)
        if power.uses:
            self.charges += [power] * power.uses
        elif power.reach != "one":
            self.spread(power, 1)
        else:
            self.spare += self.kit.gifts[power]
            self.spare_levels += sum(power.skills.values()) + bool(power.choice)

    def spread(self, power: Power, copies: int) -> None:
        """Make a card bear on every Character, or with -1 stop it."""
        (self.shared.append if copies > 0 else self.shared.remove)(power)
        for member in self.roster:
            member.feel(power, copies)

    def spend(self, power: Power) -> None:
        """A Flash Effect, or one use of a Global Effect."""
        (self.charges if power in self.charges else self.hand).remove(power)

    # Characters

    def enter(self, character: Power) -> None:
        member = Member(character, self.kit.outfitter)
        for power in self.shared:
            member.feel(power, 1)
        for giver in self.roster:
            if not giver.back:
                share(giver, [member], 1)
        self.roster.append(member)
        share(member, self.roster, 1)

    def come_back(self) -> None:
        for member in self.roster:
            if member.back == self.turn:
                member.back = member.wounds = member.held = member.halted = 0
                member.slowed = 0, 0
                member.place = HAVEN
                share(member, self.roster, 1)
                self.tell("  {} returns to the Haven", member)

    def fell(self, members: Iterable[Member], cause: Disaster, fate: str = "") -> None:
        """Bonk or kill them, by their health unless a fate is given. Their Items sink."""
        for member, end in [(each, fate or condition(each.health)) for each in members]:
            self.events.append((end, cause.card.id))
            self.tell("    {} is {}", member, end)
            if items := list(member.items):
                place = self.gate if member.place == HAVEN else member.place
                self.sites[place].items += items
                self.tell("    Left under {}: {}", self.sites[place], items)
            for item in items:
                member.drop(item)
            share(member, self.roster, -1)
            if end == "killed":
                self.roster.remove(member)
            else:
                member.back = self.turn + 2

    def end_turn(self) -> None:
        self.lent = 0
        for last, power in self.expiring:
            if last == self.turn:
                self.spread(power, -1)
                self.tell("  {} ends", power)
