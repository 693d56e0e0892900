"""docs/effects.md has all of the effect language, and nothing that does not parse."""

import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from deckbuilder.games.animo.cards import KINDS
from deckbuilder.games.animo.effects.parser import ScriptError, parse
from deckbuilder.games.animo.effects.phrases import DEEDS, STEPS, TRAITS
from deckbuilder.games.animo.engine import triggers
from tests.games.animo.props import SINNIE, U1
from tests.games.animo.random_scripts import filled
from tests.games.animo.scenario import Scenario, made

MANUAL = (Path(__file__).parents[4] / "docs" / "effects.md").read_text(encoding="utf-8")
SETTINGS = {
    "Trigger": ["{}: draw 1", "{}: gain 1", "{}: cost nothing"],
    "Step": ["when played: {}", "in setup: {}"],
    "Form": ["when played: {}"],
    "Trait": ["always: {}"],
    "DEED": ["always: bar {} cards"],
    "Words": ["when played: search for 1 {}"],
    "COUNT": ["when played: discard {} cards"],
    "CONDITION": ["when played: if {} then draw 1"],
    "ZONE": ["when played: draw 1 for each card in {}"],
    "TARGET": ["when played: move 1 card from hand to {}"],
    "HOSTS": ["always: attach only to {}"],
}
"""Scripts that a phrase may fit, by the heading of its table or else the blank of its row."""
EXAMPLES = {"STEP": "draw 1", "TRAIT": "bar actions", "ZONE": "hand", "; ...": "", "...": "animo"}


def phrases():
    for table in re.findall(r"(?:^\|.*\n)+", MANUAL, re.M):
        (heading, *_), _, *rows = [row.strip("| ").split(" |") for row in table.splitlines()]
        for first, *rest in rows:
            part, cell = (first, rest[0]) if heading == "Blank" else (heading, first)
            if part in SETTINGS:
                yield from ((part, words) for words in re.findall("`(.+?)`", cell))


def parses(script):
    for kind in KINDS:
        with suppress(ScriptError):
            return bool(parse(script, kind))
    return False


def test_every_phrase_in_the_manual_parses():
    found, chance = list(phrases()), random.Random(0)
    assert {part for part, _ in found} == set(SETTINGS)
    for part, words in found:
        for blank, example in EXAMPLES.items():
            words = words.replace(blank, example)
        scripts = [setting.format(filled(words, chance)) for setting in SETTINGS[part]]
        assert any(map(parses, scripts)), scripts


def test_every_phrase_of_the_language_is_in_the_manual():
    words = [t.word for t in triggers.ALL if t is not triggers.DISCARD_BONUS]
    words += [*DEEDS, *(phrase.template for phrase in (*STEPS, *TRAITS))]
    found = {phrase for _, phrase in phrases()}
    assert [each for each in words if not {each, f"{each} CARDS"} & found] == []


def test_the_examples_parse():
    examples = re.findall(rf"^\| ({'|'.join(KINDS.values())}) \|.*\| `(.+)` \|$", MANUAL, re.M)
    assert len(examples) >= 10
    for kind, script in examples:
        assert parse(script, kind.lower().replace(" ", "-"))


@pytest.mark.parametrize(("others", "resistance"), [(2, 9), (3, 8)])
def test_a_trait_that_shapes_the_group_may_depend_on_its_being_full(others, resistance):
    script = "always, if group is full: sinnies have no text; group holds 4; sinnies resist 1 less"
    keeper = made("Keeper", type="Hope", points=1, script=script)
    assert Scenario(group=[keeper, *[U1] * others], facing=[SINNIE]).resistance == resistance
