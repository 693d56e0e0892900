"""One player's side of the table."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import topics
from deckbuilder.games.animo.engine.chance import Chance, seeded
from deckbuilder.games.animo.engine.pieces import NOBODY, Ability, Animo, Card, Version
from deckbuilder.games.animo.engine.pile import Pile, shuffled
from deckbuilder.games.animo.engine.script import Filter, Zone
from deckbuilder.games.animo.engine.specs import Kind, Spec

HAND_SIZE: Final = 5
POOL_SIZE: Final = 5
GROUP_SIZE: Final = 4
SINNIES_TO_WIN: Final = 6
TOKENS: Final = 3
"""The affliction tokens that each player has."""


@final
class Roster:
    """What a player brings to the table. It never changes, and copies of a game share it."""

    def __init__(
        self, name: str, specs: list[Spec], verses: list[str], target: int, sparring: bool = False
    ) -> None:
        self.name = name
        self.specs = specs
        """By slot. Any Truth Seeker is last."""
        self.verses = verses
        self.target = target
        self.sparring = sparring
        """It is there only to send Sinnies at a goldfish: it cannot win, lose or be confronted."""


@final
class Turn:
    """What a seat has used up in its latest turn."""

    def __init__(self) -> None:
        self.power_plays: i64 = 0
        self.stage_skips: i64 = 0
        self.activations: i64 = 0
        self.confrontations: i64 = 0
        self.rally: i64 = 0
        """Extra points for every Animo activated."""
        self.story: Card | None = None
        self.names: list[str] = []
        """The Equipment and Hindrances played, and the (1x) names used. It is only replaced."""
        self.recited = False
        self.claimed_bonus = False
        self.cut_short = False
        self.power: i64 = 0
        """The pool and the Truth Seeker, counted when the setup phase ended."""
        self.earned: i64 = 0

    def become(self, other: "Turn") -> None:
        self.power_plays = other.power_plays
        self.stage_skips = other.stage_skips
        self.activations = other.activations
        self.confrontations = other.confrontations
        self.rally = other.rally
        self.story = other.story
        self.names = other.names
        self.recited = other.recited
        self.claimed_bonus = other.claimed_bonus
        self.cut_short = other.cut_short
        self.power = other.power
        self.earned = other.earned


FRESH_TURN: Final = Turn()


@final
class Seat:
    def __init__(self, number: i64, roster: Roster, cards: list[Card]) -> None:
        seeker = cards[-1] if cards and cards[-1].spec.kind is Kind.SEEKER else None
        self.number = number
        self.bit: i64 = 1 << number
        self.roster = roster
        self.cards = cards
        self.shuffled = cards if seeker is None else cards[:-1]
        self.seeker = seeker
        self.versions = [card.version for card in cards if card.version.cards[0] is card]
        self.abilities = [ability for card in cards for ability in card.abilities]
        self.lurkers = [card for card in cards if card.spec.plays_from_discard]
        self.target: i64 = roster.target
        self.matches: dict[Filter, list[Version]] = {}

        self.pile = Pile([], seeded(0))
        self.hand: list[Card] = []
        self.discard: list[Card] = []
        self.pool: list[Card] = []
        self.reserve: list[Card] = []
        """The cards beneath the Truth Seeker."""
        self.lasting: list[Card] = []
        """The Stories that stay in play."""
        self.gone: list[Card] = []
        """Its cards that have left the game, which include its Overcome pile."""
        self.group: list[Animo] = []
        self.field: list[Animo] = []
        """The Animo activated this turn."""
        self.battling: list[Animo] = []
        self.sinnies: list[Animo] = []
        """The Active Sinnie that it faces, or a stack with its top card last."""
        self.weakened = False
        self.score: i64 = 0
        self.overcome: i64 = 0
        self.recited: list[str] = []
        self.out = False
        self.turns: i64 = 0
        self.turn = Turn()
        self.beat: i64 = 0
        """Its own clock: odd during each of its turns, and even between them."""
        self.seeker_awake = True
        self.imposed: list[Ability] = []

        self.standing: list[Ability] = []
        """The rules that bear on this seat from cards in play, whoever owns them."""
        self.topics: i64 = 0
        self.triggers: i64 = 0
        """With `topics`: those of the standing rules, as bits, so that most questions end there."""

    def deal(self, chance: Chance) -> None:
        """Clear the last game away, and shuffle."""
        for card in self.cards:
            card.zone = Zone.DECK
            card.animo = None
            card.known = card.uses = card.returns = 0
            card.held = card.stored = card.seen = card.played = card.dumped = False
        for version in self.versions:
            version.in_deck = len(version.cards)
            version.first_activated = version.sent = version.stood = version.absorbed = 0
        for ability in self.abilities:
            ability.used_on = 0
        seeker = self.seeker
        if seeker is not None:
            seeker.zone = Zone.SEEKER
            seeker.version.in_deck = 0
            seeker.uses = seeker.spec.uses
        self.pile = Pile(shuffled(self.shuffled, chance), chance)
        self.hand, self.discard, self.pool, self.reserve = [], [], [], []
        self.lasting, self.gone, self.imposed, self.recited = [], [], [], []
        self.group, self.field, self.battling, self.sinnies = [], [], [], []
        self.score = self.overcome = self.turns = self.beat = 0
        self.weakened = self.out = False
        self.seeker_awake = True
        self.turn.become(FRESH_TURN)
        self.refresh()

    def versions_that_fit(self, cards: Filter) -> list[Version]:
        found = self.matches.get(cards)
        if found is None:
            found = self.matches[cards] = [v for v in self.versions if v.spec.fits(cards)]
        return found

    def refresh(self) -> None:
        """Gather the standing rules again, after a card that has any has come or gone."""
        self.standing = []
        self.topics = self.triggers = 0
        if self.out:
            return
        if self.seeker is not None and self.seeker_awake:
            self._stand(self.seeker)
        for card in self.pool:
            self._stand(card)
        for card in self.lasting:
            self._stand(card)
        for animo in self.group:
            if animo.flipped_by is None:
                self._stand_animo(animo, True)
        for animo in self.field:
            self._stand_animo(animo, False)
        for animo in self.battling:
            self._stand_animo(animo, False)
        for animo in self.sinnies:
            self._stand_animo(animo, True)
        for ability in self.imposed:
            if ability.starts <= self.beat:
                self._add(ability)

    def _stand_animo(self, animo: Animo, whole: bool) -> None:
        if animo.text_token == NOBODY:
            self._stand(animo.top, whole)
        for card in animo.under:
            if card.zone is Zone.ATTACHED:
                self._stand(card, whole)

    def _stand(self, card: Card, whole: bool = True) -> None:
        if card.spec.stands:
            for ability in card.standing:
                if not ability.dormant and (whole or ability.topic.bit & topics.BEYOND_THE_GROUP):
                    self._add(ability)

    def _add(self, ability: Ability) -> None:
        self.standing.append(ability)
        self.topics |= ability.topic.bit
        self.triggers |= ability.trigger.bit


def seats_for(rosters: list[Roster]) -> list[Seat]:
    seats: list[Seat] = []
    made = 0
    for number, roster in enumerate(rosters):
        versions: dict[Spec, Version] = {}
        cards: list[Card] = []
        for slot, spec in enumerate(roster.specs):
            if spec not in versions:
                versions[spec] = Version(made + len(versions), spec)
            card = Card(number, slot, versions[spec], roster.verses[slot] or spec.name)
            card.give_abilities()
            card.version.cards.append(card)
            cards.append(card)
        made += len(versions)
        seats.append(Seat(number, roster, cards))
    return seats
