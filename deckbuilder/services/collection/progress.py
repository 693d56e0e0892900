"""How complete each set is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.model.holding import EVERYONE, Whose
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed, squash
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace

PLAYSET = 3


@dataclass(frozen=True, slots=True)
class Pocket:
    """One printing's place in a binder."""

    printing: Printing
    owned: int
    playset: int

    def to_json(self) -> dict[str, Any]:
        return self.printing.brief_json(owned=self.owned, playset=self.playset)


@dataclass(frozen=True, slots=True)
class SetProgress:
    code: str
    pockets: Sequence[Pocket]

    @property
    def owned(self) -> int:
        """Printings with at least one copy."""
        return sum(pocket.owned > 0 for pocket in self.pockets)

    @property
    def playsets(self) -> int:
        return sum(pocket.owned >= pocket.playset for pocket in self.pockets)

    @property
    def copies(self) -> int:
        return sum(pocket.owned for pocket in self.pockets)

    @property
    def to_playsets(self) -> int:
        """The copies that would complete every playset."""
        return sum(max(0, pocket.playset - pocket.owned) for pocket in self.pockets)

    def share(self, count: int) -> str:
        """`72/144 (50%)`, rounded down so that 100% means complete."""
        return f"{count:,}/{len(self.pockets):,} ({100 * count // len(self.pockets)}%)"

    def to_json(self) -> dict[str, Any]:
        return {
            "set": self.code,
            "printings": len(self.pockets),
            "owned": self.owned,
            "playsets": self.playsets,
            "copies": self.copies,
            "to_playsets": self.to_playsets,
            "cards": [pocket.to_json() for pocket in self.pockets],
        }


def playset(game: Game, printing: Printing) -> int:
    return game.copy_limit(printing) or PLAYSET


def set_progress(workspace: Workspace, whose: Whose | None = None) -> list[SetProgress]:
    """A retired printing is in no set, so it neither helps nor hinders."""
    with workspace.database.read():
        owned = stock.counts(workspace, whose or EVERYONE).owned
        sets = workspace.stocked_catalogue().sets

    def pockets(cards: Sequence[Printing]) -> list[Pocket]:
        return [
            Pocket(p, owned[p.key], playset(workspace.game, p)) for p in sorted(cards, key=_place)
        ]

    return [SetProgress(code, pockets(cards)) for code, cards in sets.items()]


def set_named(workspace: Workspace, text: str) -> str:
    """A set's code, from that or its title, or from what its ids start with."""
    sets = workspace.stocked_catalogue().sets
    for code, cards in sets.items():
        names = code, workspace.game.set_titles.get(code, code), cards[0].id.rpartition("-")[0]
        if squash(text) and squash(text) in map(squash, names):
            return code
    raise UserError(f'There is no set "{text}". Choose {listed(sets, "or")}.')


def _place(printing: Printing) -> tuple[bool, int]:
    """Numbered cards in order, and then the promos as the card data has them."""
    numbered = printing.number.isdecimal()
    return not numbered, int(printing.number) if numbered else 0
