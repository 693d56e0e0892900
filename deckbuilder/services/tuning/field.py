"""The decks that the player expects to face. Until it is changed, it is the starter decks."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services import decks
from deckbuilder.services.decks.starters import starters
from deckbuilder.services.workspace import Workspace

_SETTING = "field"
LIGHTEST, HEAVIEST = 0.001, 1000


class Member(NamedTuple):
    deck: Deck
    weight: float = 1
    """How often it is met, beside the others."""

    def to_json(self) -> dict[str, Any]:
        return {"deck": self.deck.name, "weight": self.weight}


def members(workspace: Workspace) -> list[Member]:
    """As they are now. A deck that has been deleted is left out, until it is restored."""
    workspace.game.tuner()  # A game without one has no use for a field, and says so.
    with workspace.database.read():
        if (stored := workspace.setting(_SETTING)) is None:
            return list(map(Member, starters(workspace)))
        found = ((decks.by_key(workspace, key), weight) for key, weight in json.loads(stored))
        return [Member(deck, weight) for deck, weight in found if deck]


def add(workspace: Workspace, deck: Deck, weight: float = 1) -> Deck:
    """Or give a member another weight. A deck that is not saved, such as a file's, is saved."""
    if not LIGHTEST <= weight <= HEAVIEST:
        raise UserError(f"A weight is a number from {LIGHTEST} to {HEAVIEST:,}.")
    with workspace.database.write():
        field = {member.deck.key: member for member in members(workspace)}
        workspace.game.simulator().prepare(deck, PlayOptions())  # It must be playable.
        if deck.key is None:
            deck = decks.copy(workspace, deck, decks.free_name(workspace, deck.name))
        field[deck.key] = Member(deck, int(weight) if weight == int(weight) else weight)
        replace(workspace, list(field.values()))
    return deck


def remove(workspace: Workspace, deck: Deck) -> None:
    with workspace.database.write():
        field = members(workspace)
        if all(member.deck.key != deck.key for member in field):
            raise UserError(f"{deck.name} is not in the field.", "list-field")
        replace(workspace, [member for member in field if member.deck.key != deck.key])


def replace(workspace: Workspace, field: Sequence[Member]) -> None:
    workspace.set_setting(_SETTING, json.dumps([(deck.key, weight) for deck, weight in field]))


def reset(workspace: Workspace) -> None:
    workspace.game.tuner()
    workspace.set_setting(_SETTING, None)


def rows(field: Sequence[Member]) -> list[tuple[str, str, str]]:
    """Each deck with its weight, and its share of the games."""
    total = sum(member.weight for member in field)
    return [(deck.name, f"{weight:g}", f"{weight / total:.0%}") for deck, weight in field]
