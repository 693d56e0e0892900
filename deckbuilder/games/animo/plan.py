"""Decks made ready to play: plain data that pickles, and the engine's table made from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckbuilder.games.animo.cards import TARGETS
from deckbuilder.games.animo.effects.library import spec_of
from deckbuilder.games.animo.engine.seat import Roster
from deckbuilder.games.animo.engine.state import Game
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, listed

LARGEST_DECK = 1000


@dataclass(frozen=True, slots=True)
class Plan:
    """One seat's deck and player. Alone, it is a goldfish."""

    cards: tuple[Printing, ...]
    """The cards that are shuffled, by slot. Two plans put the same slots in the same places."""
    seeker: Printing | None = None
    target: int = TARGETS["tournament"]
    """The format's winning score, which a Truth Seeker may replace."""
    first: bool = True
    """In a goldfish."""
    policy: str = "default"
    against: tuple[Printing, ...] | None = None
    """In a goldfish: the shuffled cards of the deck whose Sinnies it faces."""
    name: str = ""
    against_name: str = ""

    @property
    def printings(self) -> tuple[Printing, ...]:
        """The printing of each of the engine's cards, by `Card.slot`."""
        return self.cards if self.seeker is None else (*self.cards, self.seeker)

    @property
    def winning_score(self) -> int:
        return (self.seeker is not None and spec_of(self.seeker).wins_at_points) or self.target


def plan_of(deck: Deck, seeker: Printing | None = None) -> tuple[Plan, list[str]]:
    """With what the player should be told. Raises UserError for a deck that cannot be played."""
    seeker, notes = _seeker(deck, seeker)
    target = TARGETS.get(deck.format, TARGETS["tournament"])
    plan = Plan(shuffled_cards(deck), seeker, target, name=deck.name)
    if seeker is not None:
        spec_of(seeker)
    return plan, notes


def shuffled_cards(deck: Deck) -> tuple[Printing, ...]:
    """In an order that owes nothing to the list's, so that a seed's games do not either."""
    if deck.size > LARGEST_DECK:
        raise UserError(f"{deck.name} has {deck.size:,} cards; {LARGEST_DECK:,} can be played.")
    cards = [card for card in deck.copies() if card.kind != "truth-seeker"]
    if not cards:
        raise UserError(f"{deck.name} has no cards to draw.")
    for card in cards:
        spec_of(card)  # A script's mistake is reported here, and not from a worker.
    return tuple(sorted(cards, key=lambda card: (card.version, card.id)))


def _seeker(deck: Deck, chosen: Printing | None) -> tuple[Printing | None, list[str]]:
    found = {e.printing.name: e.printing for e in deck.counted if e.printing.kind == "truth-seeker"}
    if chosen is not None:
        if chosen.kind != "truth-seeker":
            raise UserError(f"{chosen.name} is not a Truth Seeker.")
        absent = f"{chosen.name} is not in {deck.name}, but is played as asked."
        listed_too = any(entry.printing.name == chosen.name for entry in deck.entries)
        return chosen, [] if listed_too else [absent]
    if not found:
        return None, [f"{deck.name} has no Truth Seeker, and is played without one."]
    first, *others = sorted(found.values(), key=lambda card: (card.set, card.number.zfill(4)))
    if not others:
        return first, []
    text = f"{deck.name} has {len(found)} Truth Seekers. The first, {first.name}, is played."
    return first, [Note(text, "choose-seeker", subject=listed([c.name for c in others], "or"))]


def table_for(plans: Sequence[Plan]) -> Game:
    """With a seat for each plan in order, and no players. It has yet to be dealt."""
    rosters = [_roster(plan.name, plan.printings, plan.winning_score) for plan in plans]
    if len(plans) == 1 and (against := plans[0].against) is not None:
        rosters.append(_roster(plans[0].against_name, against, plans[0].target, sparring=True))
    return Game(rosters)


def _roster(name: str, cards: Sequence[Printing], target: int, sparring: bool = False) -> Roster:
    verses = [fold(card.details.get("verse", "")) for card in cards]
    return Roster(name, [spec_of(card) for card in cards], verses, target, sparring)
