"""Every step and trait of the language, as a template whose capitals fill a Step's fields."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from deckbuilder.games.animo.effects import nouns
from deckbuilder.games.animo.effects.nouns import NUMBER, Mistake, one_of
from deckbuilder.games.animo.engine import topics
from deckbuilder.games.animo.engine.script import UNLIMITED, Amount, Measure, Op, Scope, Step, Zone
from deckbuilder.games.animo.engine.specs import PAYMENTS
from deckbuilder.games.animo.engine.topics import Topic

DEEDS = {
    deed.word: deed
    for deed in (
        *(topics.ACTIVATING_WITH, topics.PLAYING, topics.ADDING, topics.GROWING, topics.ATTACHING),
        *(topics.EQUIPPING, topics.ACTIVATING, topics.SENDING, topics.DISCARDING),
        *(topics.RETRIEVING, topics.SPENDING),
    )
}
_SOURCES = (*nouns.COUNTED_ZONES, "look")
_TARGETS = (
    *("deck", "top", "bottom", "hand", "discard", "pool", "group", "beneath", "reserve"),
    *("play", "spot", "exile", "opponent", "sender"),
)


def _set_count(step: Step, text: str) -> None:
    step.up_to = step.up_to or text.startswith(("up to", "any"))
    if text.startswith("half"):
        step.amount = Amount(1, Measure.HALF)
    else:
        step.amount = Amount(int(text.split()[-1]) if text[-1].isdigit() else UNLIMITED)


def _setter(name: str, read: Callable[[str], object]) -> Callable[[Step, str], None]:
    return lambda step, text: setattr(step, name, read(text))


def _zone(name: str, choices: Sequence[str]) -> tuple[str, Callable[[Step, str], None]]:
    return r"\S+", _setter(name, lambda word: Zone(one_of(word, choices)))


_BLANKS: dict[str, tuple[str, Callable[[Step, str], None]]] = {
    "N": (NUMBER, _setter("amount", nouns.amount)),
    "AMOUNT": (r"[0-9].*?", _setter("amount", nouns.amount)),
    "COUNT": (rf"(?:up to )?{NUMBER}|any number of|all|every|half of the", _set_count),
    "STAGES": ("[12]", _setter("stages", int)),
    "CARDS": (".+?", _setter("cards", nouns.card_filter)),
    "HOSTS": (".+?", _setter("cards", nouns.host_filter)),
    "OTHERS": (".+?", _setter("partner", nouns.card_filter)),
    "DEED": ("|".join(DEEDS), _setter("topic", DEEDS.__getitem__)),
    "TYPE": (r"\S+", _setter("type", nouns.type_index)),
    "TYPES": (r"\S+", _setter("types", nouns.type_set)),
    "MARK": ("discard|shuffle", _setter("payment", PAYMENTS.index)),
    "IT": ("this|host", _setter("source", Zone)),
    "END": ("top|bottom", _setter("source", Zone)),
    "SOURCE": _zone("source", _SOURCES),
    "TARGET": _zone("target", _TARGETS),
    "PLACE": _zone("source", ("group", "pool", "hand")),
    "PILE": _zone("source", ("deck", "discard", "hand")),
    "SUPPLY": _zone("target", ("deck", "discard", "hand")),
    "HOME": _zone("target", ("hand", "deck")),
}
_SCOPES = {"other animo ": Scope.OTHERS, "all animo ": Scope.EVERY}


@dataclass(frozen=True)
class Phrase:
    template: str
    op: Op
    presets: Mapping[str, object] = field(default_factory=dict)
    scoped: bool = False
    """It may start with "other animo" or "all animo"."""

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        def blank(found: re.Match[str]) -> str:
            return f"(?P<{found[0]}>{_BLANKS[found[0]][0]})"

        words = re.sub(r"\b(point|power|space|stage|sinnie|card)s?\b", r"\1s?", self.template)
        return re.compile(re.sub(r"\b[A-Z]+\b", blank, words))

    def read(self, text: str) -> Step | None:
        prefix = next((p for p in _SCOPES if self.scoped and text.startswith(p)), "")
        found = self._pattern.fullmatch(text.removeprefix(prefix))
        if found is None:
            return None
        step = Step(self.op, text)
        if self.scoped:
            step.scope = _SCOPES.get(prefix, Scope.HOST)
        for name, value in self.presets.items():
            setattr(step, name, value)
        for name, words in found.groupdict().items():
            _BLANKS[name][1](step, words)
        return step


def _trait(template: str, topic: Topic, *, scoped: bool = False, **presets: object) -> Phrase:
    return Phrase(template, Op.TRAIT, {"topic": topic, **presets}, scoped)


_SEARCH = {"up_to": True}
_DISCARD = {"source": Zone.HAND, "target": Zone.DISCARD}

STEPS = (
    Phrase("draw AMOUNT from the bottom", Op.DRAW, {"source": Zone.BOTTOM}),
    Phrase("draw AMOUNT", Op.DRAW, {"source": Zone.TOP}),
    Phrase("search for COUNT CARDS to TARGET", Op.MOVE, _SEARCH),
    Phrase("search for COUNT CARDS", Op.MOVE, _SEARCH),
    Phrase("move IT to TARGET", Op.MOVE),
    Phrase("move COUNT CARDS from SOURCE to TARGET", Op.MOVE),
    Phrase("discard IT", Op.MOVE, _DISCARD),
    Phrase("discard the top N", Op.MOVE, {**_DISCARD, "source": Zone.TOP}),
    Phrase("discard COUNT CARDS from SOURCE", Op.MOVE, _DISCARD),
    Phrase("discard COUNT CARDS", Op.MOVE, _DISCARD),
    Phrase("look at END N", Op.LOOK),
    Phrase("arrange", Op.ARRANGE),
    Phrase("shuffle", Op.SHUFFLE),
    Phrase("swap IT for OTHERS from SUPPLY", Op.SWAP),
    Phrase("swap COUNT CARDS in PLACE for OTHERS from SUPPLY", Op.SWAP),
    Phrase("grow COUNT animo by up to STAGES stages from PILE", Op.GROW),
    Phrase("grow COUNT animo from PILE", Op.GROW),
    Phrase("allow a skipped stage", Op.SKIP_STAGE),
    Phrase("store 1 CARDS", Op.STORE),
    Phrase("hold them", Op.HOLD),
    Phrase("rest", Op.REST),
    Phrase("spend this", Op.SPEND),
    Phrase("score AMOUNT", Op.SCORE),
    Phrase("lose N points", Op.LOSE),
    Phrase("give N points", Op.GIVE),
    Phrase("become worth AMOUNT", Op.BECOME),
    Phrase("boost every activation by N", Op.RALLY),
    Phrase("boost every other activation by N", Op.RALLY, {"scope": Scope.OTHERS}),
    Phrase("offer a return to HOME for N points", Op.RETURN_LATER),
    Phrase("end the turn", Op.END_TURN),
    Phrase("afflict an animo", Op.AFFLICT),
    Phrase("afflict COUNT animo", Op.AFFLICT),
    Phrase("stun COUNT CARDS", Op.STUN, {"source": Zone.GROUP}),
    Phrase("flip COUNT CARDS", Op.FLIP, {"source": Zone.GROUP}),
    Phrase("revert COUNT CARDS", Op.REVERT, {"source": Zone.GROUP}),
    Phrase("bypass the sinnie", Op.BYPASS),
    Phrase("dismiss CARDS to HOME", Op.DISMISS),
)

COST_TRAITS = (
    _trait("cost N TYPE more", topics.COST_MORE, scoped=True),
    _trait("cost N any less", topics.COST_LESS_ANY, scoped=True),
    _trait("cost N TYPE less", topics.COST_LESS_TYPED, scoped=True),
    _trait("cost less by AMOUNT", topics.COST_LESS, scoped=True),
    _trait("cost nothing", topics.COST_LESS, scoped=True, amount=Amount(UNLIMITED)),
    _trait("spend TYPES for MARK costs", topics.COST_KEEP, scoped=True),
    _trait("turn TYPE costs to any and TYPES costs to it", topics.COST_ROTATE, scoped=True),
    _trait("turn TYPES costs to any", topics.COST_AS_ANY, scoped=True),
)

TRAITS = (
    *COST_TRAITS,
    _trait("worth AMOUNT", topics.WORTH, scope=Scope.HOST),
    _trait("gain AMOUNT", topics.GAIN, scoped=True),
    _trait("fellowship with CARDS", topics.PARTNERS, scope=Scope.HOST),
    _trait("save host to HOME", topics.RESCUE, scope=Scope.HOST),
    _trait("sinnies are weak to CARDS", topics.WEAKNESS),
    # Bars.
    _trait("cannot activate", topics.ACTIVATING, scoped=True),
    _trait("cannot grow", topics.GROWING, scoped=True),
    _trait("bar spending TYPES", topics.SPENDING_TYPE),
    _trait("bar DEED CARDS", topics.NONE),
    _trait("bar actions", topics.ACTIONS),
    _trait("bar fellowship", topics.FELLOWSHIPS),
    _trait("bar CARDS", topics.FACING),
    _trait("silence host", topics.HOST_TEXT),
    _trait("silence CARDS", topics.TEXT),
    _trait("sinnies have no text", topics.SINNIE_TEXT),
    _trait("guard against consequences", topics.INSTANTS),
    _trait("instants cannot pick CARDS", topics.PICKING),
    _trait("instants cannot touch CARDS", topics.TOUCHING),
    _trait("sinnies cannot reach host", topics.REACHING, scope=Scope.HOST),
    # Numbers.
    _trait("play N powers a turn", topics.POWER_PLAYS),
    _trait("play any number of powers", topics.POWER_PLAYS, amount=Amount(UNLIMITED)),
    _trait("group holds N", topics.GROUP_SPACES),
    _trait("group holds at most N animo", topics.GROUP_LIMIT),
    _trait("draw at most N", topics.DRAW_LIMIT),
    _trait("activate at most N animo", topics.ACTIVATION_LIMIT),
    _trait("win with N fewer sinnies", topics.FEWER_SINNIES),
    _trait("sinnies resist N less", topics.SOFTENING),
    _trait("battling animo lose N", topics.BLUNTING),
    _trait("using the truth seeker discards the top N", topics.SEEKER_TOLL),
    _trait("resist more by AMOUNT", topics.RESISTANCE),
    _trait("count as N sinnies", topics.CREDIT),
    # As fixed as the printed numbers.
    _trait("stack up to N", topics.STACKS),
    _trait("swarm up to N", topics.SWARMS),
    _trait("play this from discard too", topics.FROM_DISCARD),
    _trait("provide N TYPES", topics.PROVIDES),
    _trait("pay two any symbols at once", topics.PAIRS),
    _trait("take up to N powers", topics.EXTRA_POWERS),
    _trait("fill N spaces", topics.SPACES),
    _trait("attach only to HOSTS", topics.HOSTS),
    _trait("win at N points", topics.WIN_POINTS),
    _trait("win at N sinnies", topics.WIN_SINNIES),
)


def read_phrase(text: str, phrases: Sequence[Phrase], what: str) -> Step:
    """The first reading that works. Failing that, the fault in the one that came nearest."""
    mistakes = []
    for phrase in phrases:
        try:
            if (step := phrase.read(text)) is not None:
                return step
        except Mistake as mistake:
            mistakes.append(mistake)
    if mistakes:
        raise mistakes[0]
    raise Mistake(text, f"is not {what}", [phrase.template for phrase in phrases])
