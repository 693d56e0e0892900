"""A whole game: the cards, the turns and the ending. Side 0 casts its spells first."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from deckbuilder.games.janken.battle import POWER, REFLECT, ZONES, Effect, Field
from deckbuilder.games.janken.cards import Card
from deckbuilder.games.janken.contest import (
    DESTROY,
    DESTROY_CARDS,
    HEAL,
    PRAY,
    SACRIFICE,
    TURNS,
    Contest,
    describe,
)
from deckbuilder.games.janken.hands import SPECIAL_HANDS
from deckbuilder.games.janken.players import RandomPlayer, View

SIDES = (0, 1)
ENDINGS = {"knockout": "by knockout", "time": "on time", "deck_out": "by deck-out"}
SOURCES = ("Zone", POWER, REFLECT, *SPECIAL_HANDS, "Perfect Win", SACRIFICE, DESTROY)
"""What can damage the other side."""


class Turn(NamedTuple):
    fields: tuple[Field, ...]
    """Empty when there was no battle."""
    formations: tuple[str, ...]
    effects: list[Effect]
    health: tuple[int, ...]


class Ending(NamedTuple):
    result: str
    """`won`, `lost` or `drawn`, for side 0."""
    how: str
    """One of `ENDINGS`."""


class Bout:
    def __init__(
        self,
        decks: Sequence[Sequence[Card]],
        players: Sequence[RandomPlayer],
        hand_size: int,
        chance: random.Random,
    ) -> None:
        self.contest = Contest()
        self.piles = [list(deck) for deck in decks]
        self.hands: list[list[Card]] = [[], []]
        self.turns: list[Turn] = []
        self._players, self._hand_size, self._chance = players, hand_size, chance
        self._divines = [0, 0]
        """How many each pile holds."""
        for side in SIDES:
            self._shuffle(side)
            self._refill(side)

    def play(self) -> Ending:
        while len(self.turns) < TURNS:
            if ending := self.play_turn():
                return ending
        return _ending(self.contest.health, "time")

    def play_turn(self) -> Ending | None:
        effects = [effect for side in SIDES for effect in self._begin(side)]
        can_place = [len(hand) >= ZONES for hand in self.hands]
        fields: tuple[Field, ...] = ()
        formations: tuple[str, ...] = ()
        if not self.contest.knocked_out and all(can_place) and self._cast(effects):
            fields = tuple(self._place(side) for side in SIDES)
            battle = self.contest.battle(*fields)
            formations = battle.formations
            effects += battle.effects
        self.turns.append(Turn(fields, formations, effects, tuple(self.contest.health)))
        if self.contest.knocked_out:
            return _ending(self.contest.health, "knockout")
        return None if all(can_place) else _ending(can_place, "deck_out")

    def _begin(self, side: int) -> list[Effect]:
        effects = []
        if promised := self.contest.promised[side]:
            pile = self.piles[side]
            divines = [card for card in pile if card.kind == "divine"]
            if PRAY in promised and divines:
                pile.remove(divines[0])
                self.hands[side].append(divines[0])
                self._shuffle(side)
            effects = self.contest.deliver(side, divine_left=bool(divines))
        self._refill(side)
        return effects

    def _cast(self, effects: list[Effect]) -> bool:
        """Cast the spells that come before a battle, and say whether it goes ahead."""
        bounced = False
        for side in SIDES:
            player = self._players[side]
            for spell in player.spells(self._view(side)) if player.casts else ():
                if spell in (HEAL, PRAY):
                    self.contest.promise(side, spell)
                elif spell == SACRIFICE:
                    effects += self.contest.sacrifice(side)
                    self._redeal()
                elif spell == DESTROY:
                    picked = self._chance.sample(self.hands[1 - side], DESTROY_CARDS)
                    for card in picked:
                        self.hands[1 - side].remove(card)
                    effects += self.contest.destroy(side, picked)
                    bounced = True
                if self.contest.knocked_out:
                    return False
        return not bounced

    def _place(self, side: int) -> Field:
        field = self._players[side].place(self._view(side), self._chance)
        for placed in field:
            self.hands[side].remove(placed.card)
        return field

    def _view(self, side: int) -> View:
        health = self.contest.health
        return View(
            len(self.turns) + 1,
            self.hands[side],
            health[side],
            health[1 - side],
            self.contest.uses[side],
            self._divines[side],
            self._players[1 - side].casts,
        )

    def _refill(self, side: int) -> None:
        hand, pile = self.hands[side], self.piles[side]
        wanted = max(self._hand_size - len(hand), 0)
        for card in pile[:wanted]:
            hand.append(card)
            self._divines[side] -= card.kind == "divine"
        del pile[:wanted]

    def _shuffle(self, side: int) -> None:
        """Sorting by a random key takes a third of the time that `random.shuffle` does."""
        pile, draw = self.piles[side], self._chance.random
        pile.sort(key=lambda _: draw())
        self._divines[side] = [card.kind for card in pile].count("divine")

    def _redeal(self) -> None:
        for side in SIDES:
            self.piles[side] += self.hands[side]
            self.hands[side].clear()
            self._shuffle(side)
            self._refill(side)


def told(bout: Bout, names: Sequence[str]) -> list[str]:
    """The turns that have been played."""
    lines = []
    for number, turn in enumerate(bout.turns, 1):
        lines.append(f"Turn {number}")
        for name, field, made in zip(names, turn.fields, turn.formations, strict=False):
            lines.append(f"  {name}: {', '.join(map(str, field))}" + (made and f" ({made})"))
        lines += ("  {}: {} {}".format(*row) for row in describe(turn.effects, names))
        lines.append(f"  HP {turn.health[0]} to {turn.health[1]}")
    return lines


def _ending(standing: Sequence[int], how: str) -> Ending:
    ours, theirs = standing
    return Ending("drawn" if ours == theirs else "won" if ours > theirs else "lost", how)
