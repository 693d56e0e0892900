"""Characters in play."""

from collections.abc import Iterable

from deckbuilder.games.animayhem.play.builds import Outfitter
from deckbuilder.games.animayhem.text.powers import Power, power_of
from deckbuilder.model.printing import Printing

HAVEN = -1
"""A place. The Locations are the places from 0."""


class Member:
    """A Character in one game."""

    __slots__ = (
        "back", "build", "cards", "halted", "held", "items", "place", "power", "slowed", "uses",
        "wounds",
    )  # fmt: skip

    def __init__(self, character: Power, outfitter: Outfitter) -> None:
        self.power = character
        self.build = outfitter.bare(character)
        self.cards: list[Power] = []
        """Those played on them."""
        self.items: list[Power] = []
        self.uses: list[Power] = []
        """A weapon stands here once for each use that is left."""
        self.wounds = 0
        self.place = HAVEN
        self.back = 0
        """While they are bonked, the turn on which they return."""
        self.held = self.halted = 0
        """The last turn on which they cannot act, and on which they cannot move."""
        self.slowed = (0, 0)
        """The last turn of a limit on their Movement, and that limit."""
        if character.reach == "one":
            self.feel(character, 1)

    def __str__(self) -> str:
        return self.power.card.name

    @property
    def health(self) -> int:
        return self.build.health - self.wounds

    def feel(self, power: Power, copies: int) -> None:
        """Count a card in their Build, or with -1 stop counting it. Losing one bonks nobody."""
        standing = self.wounds < self.build.health
        self.build = self.build.outfitter.changed(self.build, power, copies)
        if standing and self.wounds >= self.build.health:
            self.wounds = self.build.health - 1

    def carry(self, power: Power) -> None:
        (self.items if power.card.kind == "item" else self.cards).append(power)
        self.feel(power, 1)
        if power.uses and power.bonus.get("attack") and power.card.kind != "item":
            self.uses += [power] * power.uses

    def drop(self, power: Power) -> None:
        (self.items if power.card.kind == "item" else self.cards).remove(power)
        self.feel(power, -1)
        for _ in range(self.uses.count(power) - self.cards.count(power) * (power.uses or 0)):
            self.uses.remove(power)

    def strike(self) -> list[Power]:
        """Spend a use of each weapon that counts them. Returns those now empty, and discarded."""
        firing = [power for power in self.cards if power in self.uses]
        empty = []
        for power in firing:
            if power in self.uses:
                self.uses.remove(power)
        for power in firing:
            if self.cards.count(power) > self.uses.count(power):
                self.drop(power)
                empty.append(power)
        return empty


def muster(characters: Iterable[Printing], outfitter: Outfitter) -> list[Member]:
    """A party, in which each member's text bears on the others as it says."""
    members = [Member(power_of(card), outfitter) for card in characters]
    for giver in members:
        share(giver, members, 1)
    return members


def share(giver: Member, members: Iterable[Member], copies: int) -> None:
    """Give the members what a Character's text gives the party, or with -1 take it away."""
    if giver.power.reach != "one":
        for member in members:
            if member is not giver or giver.power.reach == "all":
                member.feel(giver.power, copies)


def toughness(member: Member) -> int:
    """The Attack that it takes to bonk them at one blow."""
    return member.build.defense + member.build.health - member.wounds
