"""What a Combat card does in a physical fight."""

import re
from typing import NamedTuple

from deckbuilder.games.animayhem.cards import bonus
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold

_AMOUNT = r"[+-]?(?P<amount>\d{1,2})"
_WHOSE = r"(?:your )?(?P<foe>opponent'?s )?"
_STAT = r"(?P<stat>attack and defense|attack|defense)"
_CHANGES = (
    (1, re.compile(rf"(?:\w+ )?adds? {_AMOUNT} to {_WHOSE}{_STAT}")),
    (-1, re.compile(rf"subtract {_AMOUNT} from {_WHOSE}{_STAT}")),
    (-1, re.compile(rf"(?:reduce|lowers) {_WHOSE}{_STAT} by {_AMOUNT}")),
    (-1, re.compile(rf"-(?P<amount>\d) to {_WHOSE}{_STAT}")),
)
_MULTIPLY = re.compile(rf"multiply {_WHOSE}attack by x?\d\.?")
_OTHERWISE = re.compile(r"^.* (attack|defense)[.,] otherwise add (\d)")
_TIMES = re.compile(r"x(\d)|(\d)x")


class Move(NamedTuple):
    attack: int = 0
    defense: int = 0
    foe_attack: int = 0
    attack_times: int = 1
    name: str = ""


def read_move(card: Printing) -> tuple[Move, bool]:
    """A card's move, and whether that is all that its text says.

    The stats decide. The text fills in where the plugin leaves them blank, as for most of Set Two,
    and where it says that the number is the opponent's.
    """
    details = card.details
    if times := _TIMES.fullmatch(details["attack"] or ""):
        whole = not card.text or bool(_MULTIPLY.fullmatch(fold(card.text)))
        return Move(attack_times=int(times[1] or times[2])), whole
    printed = Move(bonus(card, "attack"), bonus(card, "defense"))
    stated, whole = _read_text(card.text)
    blank = {details["attack"], details["defense"]} <= {None, "*"}
    if blank or (stated.foe_attack, stated.defense) == printed[:2]:
        return stated, whole
    return printed, not card.text or (whole and stated == printed)


def _read_text(text: str) -> tuple[Move, bool]:
    """The sum of the plain changes in a text, and whether it has nothing else."""
    plain = re.sub(r" and (?=\d)", ". add ", fold(text)).replace(" and subtract", ". subtract")
    # Of a bonus that has a condition, the part that holds anyway is played.
    plain, conditions = _OTHERWISE.subn(r"add \2 to \1", plain)
    attack = defense = foe_attack = 0
    whole = not conditions
    for sentence in filter(None, map(str.strip, plain.split("."))):
        # What follows a comma or an & is a condition or an extra, so it is left unplayed.
        clause, *rest = re.split(r",| &", sentence)
        found = [(sign, m) for sign, pattern in _CHANGES if (m := pattern.fullmatch(clause))]
        scales = any(part.strip().startswith("per ") for part in rest)
        if not found or scales or (found[0][1]["foe"] and found[0][1]["stat"] != "attack"):
            whole = False
            continue
        whole &= not rest
        sign, change = found[0]
        amount = sign * int(change["amount"])
        if change["foe"]:
            foe_attack += amount
            continue
        attack += amount if "attack" in change["stat"] else 0
        defense += amount if "defense" in change["stat"] else 0
    return Move(attack, defense, foe_attack), whole
