"""Random Animo decks of every kind, each a function of its seed."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from benchmarks._animo import real_cards, starters
from deckbuilder.games.animo.effects.library import script_of
from deckbuilder.games.animo.legality import RANKED, copy_limit
from deckbuilder.games.animo.plan import Plan
from deckbuilder.model.printing import Printing

UNSEEN = 1_000_000
"""The player is trained on seeds below this, and judged on those from here on."""
_TYPES = ("faith", "hope", "love", "spirit")


@cache
def _of_kind(*kinds: str) -> list[Printing]:
    return [printing for printing in real_cards()[1] if printing.kind in kinds]


@cache
def _payable(types: frozenset[str]) -> list[Printing]:
    barred = {type[0].upper() for type in _TYPES if type not in types}
    return [card for card in _of_kind("virtuous") if not barred & set(card.details["cost"])]


class _Draft:
    def __init__(self, kind: str, seed: int, mixes: Sequence[int]) -> None:
        self.name = f"{kind} {seed}"
        self.chance = chance = random.Random(self.name)
        self.types = chance.sample(_TYPES, chance.choice(mixes))
        self.cards: list[Printing] = []
        self._counts: Counter[str] = Counter()

    def add(self, card: Printing, copies: int = 1) -> None:
        """As many as the rules allow."""
        rank = card.details["rank"].rstrip("+")
        for _ in range(copies):
            within = self._counts[card.name] < (copy_limit(card) or 60)
            if within and not (rank and self._counts[rank] >= RANKED):
                self._counts.update((card.name, rank))
                self.cards.append(card)

    def take(self, number: int, cards: Sequence[Printing], most: int = 1) -> None:
        size = len(self.cards) + number
        while len(self.cards) < size:
            self.add(self.chance.choice(cards), min(self.chance.randint(1, most), number))
        del self.cards[size:]

    def add_powers(self, number: int) -> None:
        powers = [card for card in _of_kind("power") if card.details["type"] in self.types]
        self.cards += [powers[place % len(powers)] for place in range(number)]

    def own(self, cards: Sequence[Printing]) -> list[Printing]:
        return [card for card in cards if card.details["type"] in (*self.types, "universal")]

    def plan(self) -> Plan:
        seeker = self.chance.choice(self.own(_of_kind("truth-seeker")))
        return Plan(tuple(self.cards), seeker, name=self.name)


def pile(seed: int) -> Plan:
    """What a child makes from a shoebox: single cards of one to four types, and twelve powers."""
    draft = _Draft("Pile", seed, (1, 2, 3, 4))
    for number, cards in (
        (26, draft.own(_of_kind("virtuous"))),
        (6, _of_kind("sinnie")),
        (4, _of_kind("story")),
        (2, _of_kind("equipment")),
    ):
        draft.take(number, [card for card in cards if not card.details["rank"]])
    draft.add_powers(12)
    return draft.plan()


def themed(seed: int) -> Plan:
    """One or two types with whole growth lines, as in a box or from a club player."""
    return _built("Themed", seed, lambda card: 1.0)


def strong(seed: int) -> Plan:
    """The same, leaning to the Animo that give most for their cost, as tuning does."""

    def appeal(card: Printing) -> float:
        points = max(card.details["points"], card.details["fellowship_points"] or 0)
        return float(1 + points + 3 * bool(card.text)) ** 4 / (1 + len(card.details["cost"])) ** 3

    return _built("Strong", seed, appeal)


def _built(kind: str, seed: int, appeal: Callable[[Printing], float]) -> Plan:
    draft = _Draft(kind, seed, (1, 1, 2, 2, 2, 3))
    chance = draft.chance
    draft.add_powers(chance.randint(7, 16))
    draft.take(chance.choice((0, 0, 1, 2, 3)), _of_kind("special-power"))
    draft.take(chance.choice((0, 3, 6, 7, 8, 10)), _of_kind("sinnie"))
    draft.take(chance.choice((0, 0, 1, 2)), _of_kind("hindrance"))
    draft.take(chance.randint(2, 9), _of_kind("story"), 3)
    draft.take(chance.randint(0, 4), _of_kind("equipment"), 2)
    payable = _payable(frozenset(draft.types))
    firsts = [card for card in payable if card.details["level"] == 1]
    appeals = [appeal(card) for card in firsts]
    size = max(chance.choice((49, 49, 52, 55, 59)), len(draft.cards) + 15)
    while len(draft.cards) < size:
        stages = chance.choices(firsts, appeals)
        while stages:
            card = chance.choice(stages)
            draft.add(card, chance.choice((1, 2, 2, 3, 3)))
            line = (card.details["base"], card.details["level"] + 1)
            stages = [p for p in payable if (p.details["base"], p.details["level"]) == line]
            stages = [] if card.details["rank"] or chance.random() < 0.15 else stages
    del draft.cards[min(size, 59) :]
    return draft.plan()


def altered(seed: int) -> Plan:
    """A starter with from 3 to 16 of its cards changed, which is how most players begin."""
    draft = _Draft("Altered", seed, (1,))
    chance = draft.chance
    start = chance.choice(starters())
    draft.types = sorted({card.details["type"] for card in start.cards if card.kind == "power"})
    for card in chance.sample(start.cards, len(start.cards) - chance.randint(3, 16)):
        draft.add(card)
    animo = _payable(frozenset(draft.types))
    lines = {card.details["base"] for card in draft.cards}
    fitting = [c for c in animo if c.details["level"] == 1 or c.details["base"] in lines]
    while len(draft.cards) < len(start.cards):
        draft.add(chance.choice(chance.choice((start.cards, fitting, fitting, _of_kind("story")))))
    plan = draft.plan()
    return plan if chance.random() < 0.3 else replace(plan, seeker=start.seeker)


def narrow(seed: int) -> Plan:
    """Many copies of a few cards, in a deck of any size, as people try out an idea."""
    draft = _Draft("Narrow", seed, (1,))
    chance = draft.chance
    firsts = [c for c in _payable(frozenset(draft.types)) if c.details["level"] == 1]
    chosen = chance.sample(firsts, chance.randint(1, 4))
    cheap = all(len(card.details["cost"]) == 1 for card in chosen)
    draft.add_powers(0 if cheap and chance.random() < 0.5 else chance.randint(6, 25))
    size = chance.randint(35, 80)
    draft.cards += [chosen[place % len(chosen)] for place in range(size - len(draft.cards))]
    return draft.plan()


def home_made(seed: int) -> Plan:
    """A themed deck in which some cards have new scripts, as users' own cards do."""
    plan, chance = themed(seed), random.Random(f"Home-made {seed}")
    changed = {card.version: chance.choice(_variants(card)) for card in plan.cards}
    cards = tuple(changed[card.version] for card in plan.cards)
    return replace(plan, cards=cards, name=f"Home-made {seed}")


_SINNIE_VARIANTS = (
    ("when played: afflict 2 animo", {"consequence": "affliction"}),
    ("when victim plays story: discard the top 2", {"consequence": "counter"}),
    ("when played: discard 1 card", {"consequence": "counter"}),
    ("when played: lose 3 points", {"consequence": "compounding"}),
    ("always: draw at most 3", {"discard_bonus": "draw", "discard_bonus_count": 1}),
    ("always: bar growing animo", {"discard_bonus": "affliction"}),
    ("when played: stun 2 animo", {"discard_bonus": "search"}),
)


@cache
def _variants(card: Printing) -> list[Printing]:
    chance = random.Random(card.version)
    if card.kind == "sinnie":
        script, details = chance.choice(_SINNIE_VARIANTS)
    elif card.kind == "virtuous":
        peers = [p for p in _of_kind("virtuous") if p.details["level"] == card.details["level"]]
        donor = chance.choice([peer for peer in peers if peer.text])
        script, details = script_of(donor), {"timing": donor.details["timing"]}
    else:
        return [card]
    version = f"{card.version} home-made"
    return [
        card,
        replace(card, script=script, details={**card.details, **details}, version=version),
    ]


def every_card() -> list[Printing]:
    """All that these decks can hold."""
    return [variant for card in real_cards()[1] for variant in _variants(card)]
