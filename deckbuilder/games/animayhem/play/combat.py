"""A party's fight with a combat Disaster, by the rule text."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Literal, NamedTuple

from deckbuilder.games.animayhem.play.party import Member
from deckbuilder.games.animayhem.text.combat_cards import Move, read_move
from deckbuilder.games.animayhem.text.disasters import Disaster
from deckbuilder.games.animayhem.text.powers import Power
from deckbuilder.model.printing import Printing

MOST_ROUNDS = 30
_DIE = 6
_LOWEST_BONKED = -3

Ending = Literal["won", "lost", "stalemate", "fled"]
Chance = Callable[[], float]
"""Gives a random number from 0 to 1."""


def condition(health: int) -> Literal["standing", "bonked", "killed"]:
    if health > 0:
        return "standing"
    return "bonked" if health >= _LOWEST_BONKED else "killed"


def damage(attack: int, move: Move, defense: int, answer: Move) -> int:
    """Defense soaks up each attack afresh, and the rest comes off health."""
    attack = attack * move.attack_times + move.attack + answer.foe_attack
    defense += answer.defense
    if defense > 0:
        attack -= defense
    return attack if attack > 0 else 0


class CombatDeck:
    def __init__(self, cards: Sequence[Printing]) -> None:
        self._moves = [
            read_move(card)[0]._replace(name=card.name.split(" / ")[0]) for card in cards
        ]
        self._kinds = Counter(move._replace(name="") for move in self._moves or [Move()])
        self._means: dict[tuple[int, int], float] = {}

    def draws(self, chance: Chance) -> Iterator[Move]:
        """Draws without end, reshuffling when the cards run out."""
        if not self._moves:
            yield from repeat(Move())
        while True:
            pile = list(self._moves)
            for left in range(len(pile), 0, -1):
                yield pile.pop(int(chance() * left))

    def mean_damage(self, attack: int, defense: int) -> float:
        """What a player who knows the deck can expect of a blow."""
        if (mean := self._means.get((attack, defense))) is None:
            total = sum(
                damage(attack, move, defense, answer) * moves * answers
                for move, moves in self._kinds.items()
                for answer, answers in self._kinds.items()
            )
            mean = self._means[attack, defense] = total / self._kinds.total() ** 2
        return mean


class Threat:
    """A Disaster that has been turned up."""

    __slots__ = ("disaster", "item", "place", "start", "travelled", "wounds")

    def __init__(self, disaster: Disaster, place: int = 0) -> None:
        self.disaster = disaster
        self.place = self.start = place
        self.wounds = 0
        self.item: Power | None = None
        self.travelled = 0
        """Since it left `start`."""

    def __str__(self) -> str:
        return self.disaster.card.name


Side = Member | Threat


class Exchange(NamedTuple):
    """One round, once its Combat cards are seen."""

    attackers: Sequence[Member]
    targets: Sequence[Member]
    ours: dict[Member, Move]
    theirs: Move


class Fight:
    """Everyone fights to the end. A subclass may run away, play cards and tell what happens."""

    def __init__(self, party: Sequence[Member], threat: Threat) -> None:
        """The die counts along the party in the order given."""
        disaster = threat.disaster
        self.standing = list(party)
        self.threat = threat
        self.rounds = 0
        """The exchanges after the Disaster's opening attack."""
        self.attack, self.defense = disaster.attack, disaster.defense
        if "attack" in disaster.grows:
            self.attack = (self.attack or 0) + len(party)
        if "defense" in disaster.grows:
            self.defense += len(party)
        self.health = max((disaster.health or self.defense) - threat.wounds, 1)

    def stats(self, member: Member) -> tuple[int, int]:
        """Their Attack and Defense against this Disaster."""
        build = member.build
        attack, defense = build.attack, build.defense
        for edge in build.edges:
            if edge.categories & self.threat.disaster.labels:
                attack, defense = attack + edge.attack, defense + edge.defense
        return attack, defense

    def play(self, cards: Iterator[Move], chance: Chance) -> Ending:
        if self.threat.disaster.opens:
            self._round((), cards, chance)
        while self.standing and self.rounds < MOST_ROUNDS:
            if self.runs():
                self._round((), cards, chance)
                return "fled" if self.standing else "lost"
            self.rounds += 1
            self._round(self.attackers(), cards, chance)
            if self.health <= 0:
                return "won"
        return "stalemate" if self.standing else "lost"

    def _round(self, attackers: Sequence[Member], cards: Iterator[Move], chance: Chance) -> None:
        """Both sides' blows land together."""
        targets = self._targets(chance)
        theirs = next(cards)
        ours = {member: next(cards) for member in attackers}
        for member in targets:
            if member not in ours:
                ours[member] = next(cards)
        self.boost(Exchange(attackers, targets, ours, theirs))
        for member in attackers:
            dealt = damage(self.stats(member)[0], ours[member], self.defense, theirs)
            self.health -= dealt
            self.threat.wounds += dealt
            self.blow(member, self.threat, (ours[member], theirs), dealt)
        if self.attack is not None and (self.health > 0 or self.threat.disaster.strikes_dying):
            for member in targets:
                taken = damage(self.attack, theirs, self.stats(member)[1], ours[member])
                member.wounds += taken
                self.blow(self.threat, member, (theirs, ours[member]), taken)
        for member in attackers:
            if member.uses:
                self.emptied(member, member.strike())
        if fallen := [member for member in targets if member.health <= 0]:
            self.standing = [member for member in self.standing if member not in fallen]
            self.fell(fallen)

    def _targets(self, chance: Chance) -> list[Member]:
        """Whoever holds an Item comes first. Otherwise the die counts along, and wraps round."""
        left, wanted = self.standing, self.threat.disaster.targets
        if wanted is None or wanted >= len(left):
            return list(left)
        targets: list[Member] = []
        while True:
            among = [member for member in left if member.items] or left
            targets.append(among[int(chance() * _DIE) % len(among)])
            if len(targets) == wanted:
                return targets
            left = [member for member in left if member not in targets]

    # What a subclass may change

    def runs(self) -> bool:
        return False

    def attackers(self) -> list[Member]:
        return list(self.standing)

    def boost(self, exchange: Exchange) -> None:
        """Improve the party's moves."""

    def blow(self, striker: Side, target: Side, moves: tuple[Move, Move], dealt: int) -> None:
        """Is told of each attack."""

    def fell(self, members: list[Member]) -> None:
        """Is told of those who are bonked or killed."""

    def emptied(self, member: Member, weapons: list[Power]) -> None:
        """Is told of the weapons that have no uses left."""
