"""A fight in a game: when the player runs or plays a card, and the log of it."""

from collections.abc import Sequence

from deckbuilder.games.animayhem.play.combat import Exchange, Fight, Side, Threat, damage
from deckbuilder.games.animayhem.play.party import Member
from deckbuilder.games.animayhem.play.player import RUN_BELOW, Player, helps_in_a_fight, prospect
from deckbuilder.games.animayhem.play.table import Table
from deckbuilder.games.animayhem.text.combat_cards import Move
from deckbuilder.games.animayhem.text.powers import Power


class PlayedFight(Fight):
    def __init__(
        self,
        party: Sequence[Member],
        threat: Threat,
        table: Table,
        player: Player,
        energy_spent: dict[Member, int],
    ) -> None:
        super().__init__(party, threat)
        self._table, self._spent = table, energy_spent
        self._flashes = [power for power in player.reserve() if helps_in_a_fight(power)]

    def runs(self) -> bool:
        table = self._table
        combats = table.kit.combats
        outlook = prospect(self, combats)
        for power in self._flashes if outlook < RUN_BELOW else ():
            users = [self.stats(each)[0] for each in self.standing if each.build.can_use(power)]
            if users and (more := power.bonus.get("attack")):
                outlook += combats.mean_damage(max(users) + more, self.defense) / self.health
        if outlook >= RUN_BELOW:
            return False
        if all(member.halted >= table.turn for member in self.standing):
            return False
        table.tell("    The party runs away, and is attacked once more")
        return True

    def attackers(self) -> list[Member]:
        return [member for member in self.standing if member.held < self._table.turn]

    def boost(self, exchange: Exchange) -> None:
        """Each Flash Effect is played as soon as it adds damage that is needed, or saves some."""
        attackers, targets, ours, theirs = exchange

        def balance() -> int:
            dealt = sum(damage(self.stats(m)[0], ours[m], self.defense, theirs) for m in attackers)
            taken = sum(
                damage(self.attack or 0, theirs, self.stats(m)[1], ours[m]) for m in targets
            )
            return min(dealt, self.health) - taken

        for power in list(self._flashes):
            before = balance()
            for member, move in ours.items():
                spent = self._spent.get(member, 0) + power.cost
                if 0 < spent > member.build.energy or not member.build.can_use(power):
                    continue
                ours[member] = move._replace(
                    attack=move.attack + power.bonus.get("attack", 0),
                    defense=move.defense + power.bonus.get("defense", 0),
                )
                if member.held < self._table.turn and balance() > before:
                    self._spent[member] = spent
                    self._flashes.remove(power)
                    self._table.spend(power)
                    self._table.tell("    Use {} for {}", power, member)
                    break
                ours[member] = move

    def blow(self, striker: Side, target: Side, moves: tuple[Move, Move], dealt: int) -> None:
        if self._table.log is not None:
            left = target.health if isinstance(target, Member) else self.health
            cards = f" ({moves[0].name} against {moves[1].name})" if moves[0].name else ""
            words = "      {} deals {} to {}{}, leaving {}"
            self._table.tell(words, striker, dealt, target, cards, left)

    def fell(self, members: list[Member]) -> None:
        self._table.fell(members, self.threat.disaster)

    def emptied(self, member: Member, weapons: list[Power]) -> None:
        if weapons:
            self._table.tell("    {} has used up {}", member, weapons)
