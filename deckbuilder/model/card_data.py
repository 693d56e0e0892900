"""What a game says about the files that its cards come from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from deckbuilder.model.printing import Printing

CardRow = Mapping[str, str]
"""One card's cells, by the plugin's column names."""


@dataclass(frozen=True, slots=True)
class Plugin:
    """A game's LackeyCCG plugin."""

    name: str
    """As `.dek` files give it."""
    update_url: str
    image_url: str
    """The address of its card images' folder, where `{set}` stands for a card's set."""
    columns: frozenset[str]
    """Columns that its card file always has, and that tell it from another game's."""
    back_url: str = ""
    """The address of the picture on the back of its cards."""
    cmyk_images: tuple[str, ...] = ()
    """The printings whose images are known to be in a printer's colours."""


@dataclass(frozen=True, slots=True)
class CardColumn:
    """A column of the sheet in which users enter their own cards."""

    key: str
    """Its name in a CardRow."""
    title: str
    help: str
    example: str = ""
    required: bool = False


@dataclass(frozen=True, slots=True)
class CardSet:
    printings: tuple[Printing, ...]
    faults: Mapping[int, str] = field(default_factory=dict, hash=False)
    """Why a row gave no printing, by its index among the rows."""
    warnings: tuple[str, ...] = ()
    decks: Mapping[str, Mapping[str, int]] = field(default_factory=dict, hash=False)
    """Decks that come with the cards: copies by printing id, by deck name."""
