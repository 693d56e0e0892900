"""The solitaire game, turn by turn, from set-up to the last Item."""

from collections.abc import Sequence

from deckbuilder.games.animayhem.play.builds import FIGURES
from deckbuilder.games.animayhem.play.combat import Threat
from deckbuilder.games.animayhem.play.hazards import befall
from deckbuilder.games.animayhem.play.party import HAVEN, Member, toughness
from deckbuilder.games.animayhem.play.player import Player
from deckbuilder.games.animayhem.play.table import Site, Table
from deckbuilder.games.animayhem.play.tactics import PlayedFight
from deckbuilder.games.animayhem.text.powers import Power

TURN_LIMIT = 30
ENDINGS = ("cleared", "wiped_out", "stolen", "locked", "out_of_turns")


class Goldfish:
    """Plays one game, and keeps what the report needs."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._player = Player(table)
        self._energy_spent: dict[Member, int] = {}
        self.figures: list[tuple[int, ...]] = []
        """After each of the first turns: the cards seen, then the party's FIGURES."""
        self.opened: list[int] = []
        """By each of those turns, the bits of the Locations that the party could scavenge."""
        self.held = 0
        self.most = self.all = 0
        """The turns that first ended with over half of the Items held, and with all; or 0."""

    def play(self) -> None:
        table, plan = self.table, self.table.kit.plan
        items, opened = plan.items, 0
        self._player.place_haven()
        table.tell("Start with {}", [*table.roster, *table.laid] or "no party")
        if table.sites and table.log is not None:
            table.tell("The ring, counterclockwise: {}", " > ".join(map(str, table.sites)))
            table.tell("The Haven is below {}", table.sites[table.gate])
        for table.turn in range(1, (TURN_LIMIT if items else plan.turns) + 1):
            table.tell("Turn {}", table.turn)
            self._energy_spent.clear()
            table.come_back()
            table.draw()
            busy = self._player.play_cards()
            if recorded := table.turn <= plan.turns:
                opened |= table.open_to(table.roster, self._player.in_reserve())
            if items:
                busy |= self._travel()
                self._roam()
            table.end_turn()
            if recorded:
                self._record(opened)
            if items and self._over(items, busy):
                break
            self._player.discard(self._wanted() if items else ~opened)

    def locked(self) -> list[Site]:
        """The Locations with an Item that the living cannot scavenge."""
        table = self.table
        opened = table.open_to(table.roster, self._player.in_reserve())
        return [
            site for site in table.sites if table.roster and site.items and not site.bit & opened
        ]

    def ending(self) -> str:
        """One of ENDINGS: the first that holds."""
        table = self.table
        facts = (self.all, not table.roster, table.stolen, self.locked(), True)
        return next(ending for ending, holds in zip(ENDINGS, facts, strict=True) if holds)

    def _wanted(self) -> int:
        return sum({site.bit for site in self.table.sites if site.items})

    def _record(self, opened: int) -> None:
        table = self.table
        figures = [member.build.figures for member in table.roster if not member.back]
        *others, skills = map(sum, zip((0,) * len(FIGURES), *figures, strict=True))
        self.figures.append((table.seen, *others, skills + table.spare_levels))
        self.opened.append(opened)

    def _over(self, items: int, busy: bool) -> bool:
        """A game also ends once nothing can change any more."""
        table = self.table
        self.held = sum([len(member.items) for member in table.roster])
        if not self.most and 2 * self.held > items:
            self.most = table.turn
        if self.held == items:
            self.all = table.turn
        if self.held + table.stolen == items:
            return True
        if busy or table.pile:
            return False
        if not table.roster:
            return True
        waiting = any(each.back or each.halted >= table.turn for each in table.roster)
        return not waiting and not any(threat.disaster.fights for threat in table.threats)

    # The party's part of a turn

    def _travel(self) -> bool:
        """Those who stand together move together, and then face what is there."""
        table = self.table
        groups: dict[int, list[Member]] = {}
        for member in table.roster:
            if not member.back and member.halted < table.turn:
                groups.setdefault(member.place, []).append(member)
        goal = self._player.goal(max(groups.values(), key=len)) if groups else None
        for start, group in groups.items():
            if (end := self._player.destination(group, goal)) != start:
                for member in group:
                    member.place = end
                who = "the party" if len(group) == len(table.roster) > 1 else group
                table.tell("  Move {} {} to {}", who, table.distance(start, end), table.sites[end])
        events = len(table.events), self.held
        for place in dict.fromkeys([each.place for each in table.roster if not each.back]):
            if place != HAVEN:
                self._visit(place)
        held = sum([len(member.items) for member in table.roster])
        return goal is not None or events != (len(table.events), held)

    def _visit(self, place: int) -> None:
        table, site = self.table, self.table.sites[place]
        for threat in [each for each in table.threats if each.place == place]:
            if threat.disaster.fights and not self._fight(threat, table.at(place)):
                return
        while site.items:
            able = [member for member in table.at(place) if member.held < table.turn]
            if not able or not (party := self._player.scavengers(site, able)):
                return
            if not site.disasters:
                self._take(list(site.items), party, f"Scavenge {site}:")
                site.items.clear()
            elif not self._turn_up(place, party):
                return

    def _turn_up(self, place: int, party: list[Member]) -> bool:
        """Face the top Disaster. False if it is left in possession."""
        table, site = self.table, self.table.sites[place]
        threat = Threat(disaster := site.disasters.pop(), place)
        table.events.append(("met", disaster.card.id))
        table.tell("  Scavenge {}: {} turns up", site, disaster)
        if disaster.unread:
            table.tell("    Not played: {}", "; ".join(disaster.unread))
        if disaster.fights:
            table.threats.append(threat)
            return self._fight(threat, party)
        if disaster.hazards and befall(table, disaster, place) and disaster.movement:
            table.threats.append(threat)
        return True

    def _take(self, items: list[Power], party: Sequence[Member], how: str) -> None:
        holder = self._player.holder(party)
        for item in items:
            holder.carry(item)
        self.table.tell("  {} {} takes {}", how, holder, items)

    def _fight(self, threat: Threat, party: list[Member]) -> bool:
        """True if the Disaster is defeated. The player lines the party up toughest first."""
        table, place = self.table, threat.place
        if not party:
            return False
        party = sorted(party, key=toughness, reverse=True)
        fight = PlayedFight(party, threat, table, self._player, self._energy_spent)
        stats = "-" if fight.attack is None else fight.attack, fight.defense, fight.health
        table.tell("    {} ({}/{}, health {}) fights {}", threat, *stats, party)
        ending = fight.play(table.combat_cards, table.chance)
        if ending == "won":
            table.threats.remove(threat)
            table.tell("    {} is defeated", threat)
            if threat.item and fight.standing:
                self._take([threat.item], fight.standing, f"From {threat},")
            elif threat.item:
                table.sites[place].items.append(threat.item)
        elif runners := [each for each in table.at(place) if each.halted < table.turn]:
            # Clockwise, since the Disaster goes the other way.
            for member in runners:
                member.place = (place - 1) % len(table.sites)
            table.events.append(("fled", threat.disaster.card.id))
            table.tell("    Run to {} with {}", table.sites[runners[0].place], runners)
        return ending == "won"

    # The Disasters' part

    def _roam(self) -> None:
        table = self.table
        for threat in list(table.threats):
            disaster = threat.disaster
            if not disaster.movement:
                continue
            major, items = disaster.card.kind == "major-disaster", table.sites[threat.place].items
            if disaster.fights and items and not threat.item and (major or not threat.travelled):
                threat.item, threat.start, threat.travelled = items.pop(), threat.place, 0
                table.tell("  {} picks up {}", threat, threat.item)
            threat.travelled += disaster.movement
            threat.place = table.landing(threat)
            round_done = disaster.fights and threat.travelled >= len(table.sites)
            if round_done and not major:
                self._die_out(threat)
                continue
            table.tell("  {} moves {} to {}", threat, disaster.movement, table.sites[threat.place])
            if round_done and threat.item:
                table.tell("  {} has been round the ring, and keeps {}", threat, threat.item)
                table.events.append(("stole", disaster.card.id))
                table.stolen += 1
                threat.item = None
            if party := table.at(threat.place):
                if disaster.fights:
                    self._fight(threat, party)
                elif not befall(table, disaster, threat.place):
                    table.threats.remove(threat)

    def _die_out(self, threat: Threat) -> None:
        table = self.table
        table.threats.remove(threat)
        table.tell("  {} has been round the ring, and dies", threat)
        if threat.item:
            table.sites[threat.start].items.append(threat.item)
            table.tell("  It drops {} under {}", threat.item, table.sites[threat.start])
