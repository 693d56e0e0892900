"""The one protocol behind which every game stands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, Protocol

from deckbuilder.model.analyses import Analysis, Parameter
from deckbuilder.model.card_data import CardColumn, CardRow, CardSet, Plugin
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.errors import Unsupported
from deckbuilder.model.fields import NameParts, QuickFilter, SearchField
from deckbuilder.model.playtest import Dealer
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import MatchSimulator, Simulator
from deckbuilder.model.tuning import Stopwatch, Tuner
from deckbuilder.model.verdict import Verdict
from deckbuilder.model.views import Badge, CardFace, Chart, Report, Table


@dataclass(frozen=True, slots=True)
class Zone:
    key: str
    title: str


@dataclass(frozen=True, slots=True)
class DrawPile:
    """The cards that are shuffled, and how many make an opening hand."""

    cards: tuple[Printing, ...]
    hand_size: int
    notes: tuple[str, ...] = ()
    """Assumptions to print with any result."""
    named_hands: Mapping[str, Callable[[int], Fraction]] = field(default_factory=dict, hash=False)
    """Hands that a game has a name for, each with the chance that so many cards hold it."""


class PowerDemand(NamedTuple):
    """How much a deck asks of one power that it may hold any number of."""

    symbols: int
    """In all its costs."""
    sources: int
    """The cards that can pay them."""
    copies: int
    """Of the power itself."""

    @property
    def load(self) -> float:
        return self.symbols / max(self.sources, 0.5)


Grouping = Callable[[Printing], tuple[int, str]]
"""Gives a printing's heading in a deck list, after that heading's place in the order."""


class Game(Protocol):
    """A game subclasses this, and inherits a refusal for each capability that it lacks."""

    key: str
    title: str
    formats: tuple[str, ...]
    """The first is the default."""
    zones: tuple[Zone, ...]
    """Without the maybeboard, which every game has."""
    plugin: Plugin | None = None
    card_columns: tuple[CardColumn, ...] = ()
    """Empty when the game takes no cards from users."""
    set_sizes: Mapping[str, int] = {}
    """The number after the slash on a set's cards, as in `62/118`."""
    set_titles: Mapping[str, str] = {}
    """A set's full name, or another that people use, by its code."""
    settings: tuple[Parameter, ...] = ()
    """What `--set` takes."""
    list_columns: tuple[str, ...]
    """What a list of cards shows after each name."""
    cost_legend: tuple[Badge, ...] = ()
    """Each character of its cost symbols, with a word for it."""

    # Cards

    def read_cards(self, rows: Sequence[CardRow], /) -> CardSet:
        raise Unsupported(f"{self.title} has fixed cards, which are built in.")

    def corrected(self, printing: Printing) -> Printing:
        """A stored printing, with any corrections to the card data made since it was stored."""
        return printing

    def built_in(self) -> CardSet | None:
        """The cards of a game that needs no download."""
        return None

    def practice_set(self) -> CardSet:
        """What `--demo` uses."""
        if (cards := self.built_in()) is None:
            raise Unsupported(f"{self.title} has no practice set.")
        return cards

    def split_name(self, text: str) -> NameParts:
        """Split a printing's name, or whatever a user typed for one."""
        return NameParts(text)

    def search_fields(self) -> tuple[SearchField, ...]:
        """Those beyond name, id, set, number, kind and text."""

    def quick_filters(self) -> tuple[QuickFilter, ...]: ...

    def face(self, printing: Printing) -> CardFace: ...

    def list_cells(self, printing: Printing) -> tuple[str, ...]:
        """One for each of `list_columns`."""

    def growth_line(self, printing: Printing) -> tuple[str, int] | None:
        """The line that a printing belongs to, and its place in it."""
        return None

    # Decks

    def zone_for(self, printing: Printing, label: str = "") -> str:
        """The zone that a card goes to, given the heading it stood under in a file, if any."""

    def plugin_zone(self, entry: Entry) -> str:
        """The zone's name in a LackeyCCG deck file."""
        return "Deck"

    def copy_limit(self, printing: Printing) -> int | None:
        """The most copies of this name that a deck may hold; None when there is no limit."""

    def check(self, deck: Deck) -> Verdict:
        """Judge a deck by its own format. Unknown lines and ban lists are judged elsewhere."""

    def is_legal(self, deck: Deck) -> bool:
        """For long lists of decks, where a game can save time by giving no advice."""
        return self.check(deck).legal

    def groupings(self) -> Mapping[str, Grouping]:
        """Ways to group a deck list, by name. The first is the default."""

    def statistics(self, deck: Deck) -> tuple[Chart, ...]: ...

    def power_demand(self, deck: Deck) -> Mapping[str, PowerDemand]:
        """By the power's name. A game that gives this has a tuner too."""
        return {}

    def spare_cards(self, deck: Deck) -> tuple[Entry, ...]:
        """What a starter's box holds as a choice, beyond the deck that is played."""
        return ()

    def draw_pile(self, deck: Deck, settings: Mapping[str, str]) -> DrawPile: ...

    def simulator(self) -> Simulator: ...

    # Optional capabilities

    def analyses(self) -> tuple[Analysis, ...]:
        return ()

    def check_script(self, printing: Printing) -> None:
        """Raise UserError, naming the card and the place, for a mistake in its script."""
        raise Unsupported(f"{self.title} cards take no effect scripts.")

    def coverage(self, printings: Sequence[Printing]) -> Report:
        raise Unsupported(f"The {self.title} simulator does not play card text.")

    def verses(self, deck: Deck, catalogue: Sequence[Printing]) -> Table:
        """The deck's verses, with the reference in the first column."""
        raise Unsupported(f"{self.title} cards have no verses.")

    def match_simulator(self) -> MatchSimulator:
        raise Unsupported(f"{self.title} decks cannot be played against each other.")

    def dealer(self) -> Dealer:
        raise Unsupported(f"{self.title} has no table to play at.")

    def stopwatch(self) -> Stopwatch:
        raise Unsupported(f"{self.title} decks cannot be compared, tuned or built.")

    def tuner(self) -> Tuner:
        self.stopwatch()  # A game that lacks this too should say so.
        raise Unsupported(f"{self.title} decks cannot be tuned or built.")
