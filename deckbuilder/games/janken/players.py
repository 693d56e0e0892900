"""How the computer chooses. A player sees their own hand, and no hidden card."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckbuilder.games.janken.battle import FORGE, POWER, REFLECT, ZONES, Field, Placed
from deckbuilder.games.janken.cards import ELEMENTS, Card
from deckbuilder.games.janken.contest import (
    DESTROY,
    DESTROY_CARDS,
    DESTROY_COST,
    FULL_HEALTH,
    HEAL,
    HEALING,
    OMEN,
    PRAY,
    PRAYER_COST,
    SACRIFICE,
    SACRIFICE_COST,
    SACRIFICE_DAMAGE,
    TURNS,
)
from deckbuilder.games.janken.hands import COMBO, ECLIPSE, SPECIAL_HANDS, TRINITY

_SAFE_HEALTH = 20
_LATE_TURN = 8
"""From here on, a Power is no longer saved for an Unknown card."""


class View(NamedTuple):
    turn: int
    hand: Sequence[Card]
    health: int
    enemy_health: int
    uses: Mapping[str, int]
    divines_left: int
    """In the player's own pile, which they can work out from the cards they have seen."""
    enemy_resists: bool


class RandomPlayer:
    """Places any three cards, and casts nothing."""

    casts = False
    """Whether it uses spells, and so would drop three cards to resist a Sacrifice."""

    def spells(self, view: View) -> list[str]:
        """Which of Sacrifice, Heal, Pray and Destroy to cast this turn."""
        return []

    def place(self, view: View, chance: random.Random) -> Field:
        hand = list(view.hand)
        return tuple([Placed(hand.pop(int(chance.random() * len(hand)))) for _ in range(ZONES)])


class SensiblePlayer(RandomPlayer):
    """Places the strongest set that it holds, and casts each spell where it does most."""

    casts = True

    def spells(self, view: View) -> list[str]:
        lead = view.health - view.enemy_health
        lethal = view.enemy_health <= SACRIFICE_DAMAGE
        wanted = {
            SACRIFICE: view.health > SACRIFICE_COST
            and not view.enemy_resists
            and (lethal or (view.turn == TURNS and view.health > _SAFE_HEALTH)),
            HEAL: view.turn < TURNS
            and (view.health <= FULL_HEALTH - HEALING or view.turn == TURNS - 1),
            PRAY: view.turn < TURNS and view.uses[PRAY] and _can_complete_god_light(view),
            # Skipping the last battle keeps a lead that the worst two cards cannot undo.
            DESTROY: view.turn == TURNS and lead > DESTROY_COST + DESTROY_CARDS * OMEN,
        }
        return [spell for spell, want in wanted.items() if want and view.uses[spell]]

    def place(self, view: View, chance: random.Random) -> Field:
        cards = _choose(view)
        eclipse = _eclipse([card for card in cards if card.kind == "unknown"])
        left = {spell: view.uses[spell] for spell in (FORGE, POWER, REFLECT)}
        field = []
        for card in cards:
            # Forge and Power work on a card that wins, and Reflect on one that loses.
            to_win: tuple[str, ...] = ()
            to_lose: tuple[str, ...] = ()
            if card.kind == "unknown" and not eclipse:
                to_win, to_lose = (POWER,), (REFLECT,)
            elif card.kind in ELEMENTS:
                to_win = (FORGE, POWER) if view.turn >= _LATE_TURN else (FORGE,)
                to_lose = (REFLECT,) if view.health > _SAFE_HEALTH else ()
            spells = [s for s in to_win if left[s]] or [s for s in to_lose if left[s]]
            for spell in spells:
                left[spell] -= 1
            field.append(Placed(card, frozenset(spells)))
        return tuple(field)


def _can_complete_god_light(view: View) -> bool:
    """With two Divine cards in hand, and three other cards to place while they wait."""
    held = [card.kind for card in view.hand].count("divine")
    return (
        held == ZONES - 1
        and len(view.hand) - held >= ZONES
        and view.divines_left > 0
        and view.health > _SAFE_HEALTH + PRAYER_COST
    )


def _eclipse(unknowns: Sequence[Card]) -> bool:
    return len(unknowns) >= ZONES or (
        len(unknowns) > 1 and SPECIAL_HANDS[ECLIPSE].held_in(unknowns)
    )


def _choose(view: View) -> list[Card]:
    hand = sorted(view.hand, key=lambda card: (-card.level, card.kind != "divine"))
    kinds: dict[str, list[Card]] = {kind: [] for kind in (*ELEMENTS, "divine", "unknown")}
    for card in hand:
        kinds[card.kind].append(card)
    if len(kinds["divine"]) >= ZONES:
        return kinds["divine"][:ZONES]
    # Divine cards wait for God Light while it can still come, and Unknown cards for a Power.
    hopeful = view.turn < TURNS and len(kinds["divine"]) + view.divines_left >= ZONES
    elements = [card for card in hand if card.kind in ELEMENTS]
    unknowns, divines, powers = kinds["unknown"], kinds["divine"], view.uses[POWER]
    if _eclipse(unknowns):
        return (unknowns + (elements + divines if hopeful else divines + elements))[:ZONES]
    sets = []
    if view.uses[COMBO]:
        sets += [kinds[element][:ZONES] for element in ELEMENTS if len(kinds[element]) >= ZONES]
    if view.uses[TRINITY] and all(kinds[element] for element in ELEMENTS):
        sets.append([kinds[element][0] for element in ELEMENTS])
    if sets:
        return max(sets, key=lambda cards: sum(card.level for card in cards))
    spare = unknowns[powers:]
    rest = elements + spare + divines if hopeful else divines + elements + spare
    return (unknowns[:powers] + rest)[:ZONES]


POLICIES = {"default": SensiblePlayer(), "random": RandomPlayer()}
