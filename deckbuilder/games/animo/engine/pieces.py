"""The cards on the table. Each belongs to one game, and knows its owner and where it lies."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.script import Rule, Step, Zone
from deckbuilder.games.animo.engine.specs import Spec, is_standing
from deckbuilder.games.animo.engine.topics import Topic
from deckbuilder.games.animo.engine.triggers import Trigger

NOBODY: Final = -1
"""In place of a seat's number."""


@final
class Version:
    """One deck's copies of a version."""

    def __init__(self, number: i64, spec: Spec) -> None:
        self.number = number
        """Its place among all the versions at the table."""
        self.spec = spec
        self.cards: list[Card] = []
        self.in_deck: i64 = 0
        # The rest is for reports.
        self.first_activated: i64 = 0
        self.sent: i64 = 0
        self.stood: i64 = 0
        """The turns that ended with it still facing its victim."""
        self.absorbed: i64 = 0
        """The points that went into overcoming it."""


@final
class Card:
    def __init__(self, owner: i64, slot: i64, version: Version, verse: str) -> None:
        self.owner = owner
        self.slot = slot
        """Its place in its owner's list. With the owner, this names it in any copy of the game."""
        self.version = version
        self.spec: Spec = version.spec
        self.verse = verse
        self.abilities: list[Ability] = []
        self.standing: list[Ability] = []
        self.zone: Zone = Zone.DECK
        self.animo: Animo | None = None
        """The Animo or Sinnie in play that it is part of, or under."""
        self.known: i64 = 0
        """As bits: the seats that know its place in the deck, or have seen it in a rival's hand."""
        self.held = False
        """It may be neither played nor discarded from the hand this turn."""
        self.uses: i64 = 0
        """As a power: how many more symbols it can pay this turn."""
        self.stored = False
        """As a power: it has two uses next turn."""
        self.since: i64 = 0
        """When it came into play. Of two cards that contradict each other, the older wins."""
        self.returns: i64 = 0
        """How often it has been shuffled back."""
        # The rest is for reports.
        self.seen = False
        self.played = False
        self.dumped = False

    def give_abilities(self) -> None:
        self.abilities = [Ability(self, rule) for rule in self.spec.rules]
        self.standing = [ability for ability in self.abilities if is_standing(ability.rule)]

    def is_like(self, other: "Card") -> bool:
        """Whether choosing either comes to the same."""
        return (
            self.version is other.version
            and self.zone is other.zone
            and self.animo is other.animo
            and self.held == other.held
            and self.uses == other.uses
            and self.stored == other.stored
        )


@final
class Ability:
    """One rule of one card, or one that a card has imposed for a time."""

    def __init__(self, card: Card, rule: Rule) -> None:
        self.card = card
        self.rule = rule
        self.trigger: Trigger = rule.trigger
        self.trait: Step = rule.trait
        self.topic: Topic = rule.trait.topic
        self.used_on: i64 = 0
        """The game's turn in which it was last used."""
        self.dormant = False
        """A condition that is settled when its Sinnie is played did not hold then."""
        self.starts: i64 = 0
        self.ends: i64 = 0
        """With `starts`: the first and last `Seat.beat` of an imposed rule. Zero for any other."""


NO_CARDS: Final[list[Card]] = []
"""Shared, so never changed."""


@final
class Animo:
    """A Virtuous Animo or a Sinnie in play, with everything under it."""

    def __init__(self, top: Card, seat: i64, entered: i64) -> None:
        self.top = top
        self.seat = seat
        """Whose side of the table it is on."""
        self.under: list[Card] = NO_CARDS
        """Its earlier stages, Equipment, Hindrances and cards beneath, oldest first. Their zones
        tell which is which. The list is replaced, never changed."""
        self.entered = entered
        self.changed = entered
        """The game's turn in which it last entered or grew."""
        self.rested: i64 = 0
        """The game's turn in which it may neither grow nor be activated."""
        self.stunned: i64 = 0
        """The same, from a Sinnie, as a turn of its own seat."""
        self.flipped_by: Card | None = None
        self.text_token: i64 = NOBODY
        self.fellowship_token: i64 = NOBODY
        """With the one above: the seat whose affliction token lies there."""
        # The rest is set when it is appraised, or activated.
        self.paid: i64 = 0
        """The powers spent on the variable part of its cost."""
        self.points: i64 = 0
        self.bonus: i64 = 0
        """Points on top of `points`, which a fellowship bonus does not replace."""
        self.fellowship = False
        """It has a fellowship bonus that can be unlocked."""
        self.partners: Step | None = None
        """The trait that says what unlocks it, in place of the printed type."""
        self.bypasses = False
        self.way_home: Step | None = None
        """The step that offers it a way around the discard pile."""

    def cards_in(self, zone: Zone) -> list[Card]:
        return [card for card in self.under if card.zone is zone]


def remove(cards: list[Card], card: Card) -> None:
    place: i64 = len(cards) - 1
    while cards[place] is not card:
        place -= 1
    cards.pop(place)


def has(cards: list[Card], card: Card) -> bool:
    return any(each is card for each in cards)


def distinct(cards: list[Card]) -> list[Card]:
    """The first of each lot of cards that are alike."""
    found: list[Card] = []
    for card in cards:
        if is_first_like(found, card):
            found.append(card)
    return found


def is_first_like(cards: list[Card], card: Card) -> bool:
    """Whether no card like this one comes before it."""
    for each in cards:
        if each.version is card.version:
            if each is card:
                return True
            if each.is_like(card):
                return False
    return True
