"""The choices of a sensible player, who sees no face-down card."""

from collections.abc import Sequence
from math import ceil

from deckbuilder.games.animayhem.play.builds import Build, Sums
from deckbuilder.games.animayhem.play.combat import MOST_ROUNDS, CombatDeck, Fight, Threat
from deckbuilder.games.animayhem.play.party import HAVEN, Member, toughness
from deckbuilder.games.animayhem.play.table import Site, Table
from deckbuilder.games.animayhem.text.powers import Power

RUN_BELOW = 0.25
"""The `prospect` under which the player runs. It is low, as running gives up the Item."""
_ENOUGH_OF_THE_PARTY = 0.7
_LAST_TURN_TO_WAIT = 20
_MOVEMENT_WORTH = 40
_NOTHING = Sums()
_ONE_A_TURN = ("enhancement", "equipment")


def prospect(fight: Fight, combats: CombatDeck) -> float:
    """The damage that the party can expect to deal before it falls, over what it must."""
    rate = dealt = 0.0
    # From the last to fall, who strikes for longest, to the first.
    for member in sorted(fight.standing, key=lambda each: bool(each.items)):
        attack, defense = fight.stats(member)
        rate += combats.mean_damage(attack, fight.defense)
        taken = 0.0 if fight.attack is None else combats.mean_damage(fight.attack, defense)
        dealt += rate * (min(max(member.health / taken, 1), MOST_ROUNDS) if taken else MOST_ROUNDS)
    return dealt / fight.health


def _worth(build: Build, more: Sums = _NOTHING) -> float:
    """Attacks do not add up, and one Character takes the blows, so bonuses are best together."""
    guard = build.defense + build.health + more.defense + more.health
    pace = max(build.movement + more.movement, 1)
    return (build.attack + more.attack) ** 2 + guard**2 / 2 - _MOVEMENT_WORTH / pace


class Player:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._standing = table.kit.tally.standing
        self._growing = False
        """A card made the party stronger this turn, and more may follow."""

    def place_haven(self) -> None:
        """Below the first Location that the starting party can scavenge."""
        table = self._table
        opened = table.open_to(table.roster)
        table.gate = next((at for at, site in enumerate(table.sites) if site.bit & opened), 0)

    # Cards

    def play_cards(self) -> bool:
        """One Character, any Globals, one Enhancement and one Equipment. True if any was played."""
        table = self._table
        before, strength = len(table.hand), self._strength()
        kinds: dict[str, list[Power]] = {}
        for power in table.hand:
            kinds.setdefault(power.card.kind, []).append(power)
        if "character" in kinds:
            self._enter(kinds["character"])
        for power in (*kinds.get("haven", ()), *kinds.get("global-effect", ())):
            if power.reach == "one" and not power.uses and (power.bonus or power.only):
                self._give([power])
            elif self._playable(power):
                table.hand.remove(power)
                table.lay(power)
                table.tell("  Play {}", power)
        for kind in _ONE_A_TURN:
            if kind in kinds:
                self._give(kinds[kind])
        self._growing = self._strength() > strength and bool(table.hand or table.pile)
        return len(table.hand) < before

    def _strength(self) -> int:
        return sum([each.build.attack + each.build.defense for each in self._table.roster])

    def _supply(self) -> int:
        table = self._table
        return table.spare + self.in_reserve() + sum([each.build.supply for each in table.roster])

    def _playable(self, power: Power) -> bool:
        table = self._table
        if not table.has_room(power):
            return False
        if power.reach != "one" and not power.needs:
            return True
        return any(member.build.can_use(power) for member in table.roster)

    def _enter(self, characters: Sequence[Power]) -> None:
        table, supply = self._table, self._supply()

        def rank(character: Power) -> tuple[int, int, float]:
            build = table.kit.outfitter.bare(character)
            opened, gap = self._standing(supply + build.supply)
            return opened.bit_count(), -gap, _worth(build)

        best = max(characters, key=rank) if len(characters) > 1 else characters[0]
        table.hand.remove(best)
        table.enter(best)
        table.tell("  {} enters at the Haven", best)

    def _give(self, powers: Sequence[Power]) -> None:
        """The card and carrier that open most Locations, then come nearest, then fight best."""
        table, supply = self._table, self._supply()
        now = self._standing(supply)
        best, choice = None, None
        outfitter = table.kit.outfitter
        for power in dict.fromkeys(powers):
            part = outfitter.part(power)
            alike = part.alike and not outfitter.tally.asks_for_stats
            for member in table.roster if table.has_room(power) else ():
                old = member.build
                if member.back or (part.restricted and not old.can_use(power)):
                    continue
                if alike:
                    change = part.sums.supply
                    gain = _worth(old, part.sums) - _worth(old) if power.bonus else 0
                else:
                    new = outfitter.changed(old, power, 1)
                    change, gain = new.supply - old.supply, _worth(new) - _worth(old)
                opened, gap = self._standing(supply + change) if change else now
                # A skill is safest on someone who is not attacked first, and who always joins in.
                safe = not member.items and not old.body.spoils
                rank = opened.bit_count(), -gap, gain + power.seats, safe
                if best is None or rank > best:
                    best, choice = rank, (power, member)
        if choice:
            power, member = choice
            table.hand.remove(power)
            member.carry(power)
            table.tell("  Play {} on {}", power, member)

    def reserve(self) -> list[Power]:
        """The Flash Effects in hand, and the uses left on Global Effects."""
        table = self._table
        return table.charges + [power for power in table.hand if power.card.kind == "flash-effect"]

    def in_reserve(self) -> int:
        """The supply of the skills that they give."""
        return sum(map(self._table.kit.gifts.__getitem__, self.reserve()))

    def discard(self, wanted: int) -> None:
        """Drop what cannot be used, and dig for skills when no `wanted` Location is open."""
        table = self._table
        if not table.pile:
            return
        closed = wanted & ~table.open_to(table.roster)
        stuck = (
            table.kit.plan.items
            and not wanted & table.open_to(table.roster, self.in_reserve())
            and any(map(self._may_open, table.pile))
        )
        dropped = []
        for power in table.hand:
            kind, gift = power.card.kind, table.kit.gifts[power]
            if kind == "flash-effect":
                fights = not stuck and table.kit.disasters and helps_in_a_fight(power)
                keep = bool((gift and closed) or fights) and self._playable(power)
            else:
                usable = not stuck and (not table.roster or self._playable(power))
                keep = usable or self._may_open(power)
            if not keep:
                dropped.append(power)
        for power in dropped:
            table.hand.remove(power)
        if dropped:
            table.tell("  Discard {}", dropped)

    def _may_open(self, power: Power) -> bool:
        kit = self._table.kit
        character = power.card.kind == "character"
        return character or bool(kit.gifts[power] or kit.outfitter.part(power).identity)

    # The map

    def goal(self, main: Sequence[Member]) -> int | None:
        """Where everyone should head: the Item that can be had soonest."""
        table = self._table
        start, pace, reserve = main[0].place, table.pace(main), self.in_reserve()
        prey, dangers = self._prey_and_dangers(main)
        for threat in prey:
            if table.distance(start, threat.place) <= pace:
                return threat.place
        alone = together = table.open_to(main, reserve)
        if len(main) < len(table.roster):
            together |= table.open_to(table.roster, reserve)
        best, goal = None, None
        for place, site in enumerate(table.sites):
            if site.items and site.bit & together and place not in dangers:
                distance = table.distance(start, place)
                turns = max(ceil(distance / pace), 1)
                if not site.bit & alone:
                    turns = max(turns, *(self._turns_to(each, place) for each in table.roster))
                if best is None or (turns, distance) < best:
                    best, goal = (turns, distance), place
        if goal is None and prey:
            return table.landing(prey[0])
        return goal

    def _turns_to(self, member: Member, place: int) -> int:
        table = self._table
        wait = max(member.back - 1, member.halted, table.turn - 1) - table.turn + 1
        distance = table.distance(HAVEN if member.back else member.place, place)
        return wait + ceil(distance / member.build.movement)

    def _prey_and_dangers(self, group: Sequence[Member]) -> tuple[list[Threat], list[int]]:
        """The Disasters worth chasing, and the places where the others are or will land."""
        prey: list[Threat] = []
        dangers: list[int] = []
        for threat in self._table.threats:
            if threat.disaster.fights:
                if prospect(Fight(group, threat), self._table.kit.combats) < 1:
                    dangers += (threat.place, self._table.landing(threat))
                elif threat.item or threat.disaster.card.kind == "major-disaster":
                    prey.append(threat)
        return prey, dangers

    def destination(self, group: Sequence[Member], goal: int | None) -> int:
        """As near the goal as they can get, out of the way of any Disaster they would not beat."""
        table = self._table
        start, pace = group[0].place, table.pace(group)
        dangers = self._prey_and_dangers(group)[1] if table.threats else ()
        if goal is not None:
            for steps in range(min(pace, table.distance(start, goal)), 0, -1):
                if (end := table.toward(start, goal, steps)) not in dangers:
                    return end
        if start not in dangers:
            return start
        near = (at for at in range(len(table.sites)) if table.distance(start, at) <= pace)
        return next((place for place in near if place not in dangers), start)

    def scavengers(self, site: Site, able: list[Member]) -> list[Member]:
        """All who can join in, with the fewest cards from the reserve that it takes; or nobody."""
        table, gifts = self._table, self._table.kit.gifts
        cards: list[Power] = []
        if not site.bit & table.open_to(able):
            cards = [power for power in self.reserve() if gifts[power]]
            cards = [power for power in cards if any(each.build.can_use(power) for each in able)]
            if not site.bit & table.open_to(able, sum(gifts[power] for power in cards)):
                return []
            for power in list(cards):
                if site.bit & table.open_to(able, sum(gifts[p] for p in cards) - gifts[power]):
                    cards.remove(power)
        lent = table.lent + sum([gifts[power] for power in cards])
        supply = table.spare + lent + sum([each.build.supply for each in able])
        party, out = able, None
        if not site.bit & self._standing(supply).open:
            out = next(m for m in able if site.bit & self._standing(supply - m.build.supply).open)
            party = [member for member in able if member is not out]
        if site.disasters and not self._ready(party):
            table.tell("  Wait at {} to grow stronger", site)
            return []
        for power in cards:
            table.spend(power)
            table.tell("  Use {}", power)
        table.lent = lent
        if out:
            table.tell("  {} stays out, for a skill at -1", out)
        return party

    def _ready(self, group: list[Member]) -> bool:
        """To turn up a Disaster: they could face the deck's worst, or waiting would not help."""
        table = self._table
        worst = table.kit.worst
        coming = len(group) < _ENOUGH_OF_THE_PARTY * len(table.roster)
        if worst is None or table.turn > _LAST_TURN_TO_WAIT or not (self._growing or coming):
            return True
        return prospect(Fight(group, Threat(worst)), table.kit.combats) >= 1

    @staticmethod
    def holder(members: Sequence[Member]) -> Member:
        """Who takes an Item. A Disaster attacks its holder first, so the toughest does."""
        return max(members, key=toughness)


def helps_in_a_fight(power: Power) -> bool:
    return power.bonus.get("attack", 0) > 0 or power.bonus.get("defense", 0) > 0
