"""Moves and answers as saved games name them. Later versions must go on reading these words.

A card is `seat.slot`: its place in that seat's list of the deal. So `grow card=0.12 other=0.10
cards=0.40` grows the first seat's card 10 into its card 12, and pays with its card 40.
"""

from deckbuilder.games.animo.engine.move import Act, IllegalMove, Move
from deckbuilder.games.animo.engine.pieces import NOBODY, Ability, Card
from deckbuilder.games.animo.engine.state import Choice, Game

_WORDS = {
    Act.POWER: "power",
    Act.PLACE: "place",
    Act.GROW: "grow",
    Act.ATTACH: "attach",
    Act.STORY: "story",
    Act.USE: "use",
    Act.CONFRONT: "confront",
    Act.RECITE: "recite",
    Act.MISRECITE: "misrecite",
    Act.DISCARD: "discard",
    Act.FINISH_SETUP: "finish-setup",
    Act.ACTIVATE: "activate",
    Act.END_TURN: "end-turn",
}
_ACTS = {word: act for act, word in _WORDS.items()}


def name_move(move: Move) -> str:
    parts = {
        "card": _name(move.card) if move.card else "",
        "other": _name(move.other) if move.other else "",
        "cards": ",".join(map(_name, move.cards)),
        "rules": ",".join(f"{_name(a.card)}:{a.card.abilities.index(a)}" for a in move.abilities),
        "victim": "" if move.victim == NOBODY else str(move.victim),
    }
    return " ".join([_WORDS[move.act], *(f"{key}={text}" for key, text in parts.items() if text)])


def read_move(game: Game, name: str) -> Move:
    """Raises IllegalMove for words that name no move at this table."""

    def card(text: str) -> Card:
        return game.card(*map(int, text.split(".")))

    def ability(text: str) -> Ability:
        owner, _, rule = text.partition(":")
        return card(owner).abilities[int(rule)]

    try:
        word, *rest = name.split()
        parts = {key: text.split(",") for key, _, text in (part.partition("=") for part in rest)}
        return Move(
            _ACTS[word],
            next(map(card, parts.get("card", ())), None),
            next(map(card, parts.get("other", ())), None),
            list(map(card, parts.get("cards", ()))),
            list(map(ability, parts.get("rules", ()))),
            next(map(int, parts.get("victim", ())), NOBODY),
        )
    except (ValueError, LookupError, TypeError, OverflowError):
        raise IllegalMove(f'"{name}" is not a move.') from None


def name_answers(choice: Choice) -> list[str]:
    """In the order of the choice's own indexes."""
    return [
        *(f"pick {_name(card)}" for card in choice.cards),
        *(f"branch {number}" for number in range(len(choice.branches))),
        *(f"seat {seat.number}" for seat in choice.seats),
        *["decline"] * choice.optional,
    ]


def _name(card: Card) -> str:
    return f"{card.owner}.{card.slot}"
