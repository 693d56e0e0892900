"""Every card with text has a scenario."""

import pkgutil
from importlib import import_module
from pathlib import Path

from deckbuilder.games.animo.effects.library import script_of
from deckbuilder.games.animo.practice import practice_set
from tests.real_data import animo_printings


def _covered():
    """The ids that `covers` has been given."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        for test in vars(import_module(f"{__package__}.{module.name}")).values():
            for mark in getattr(test, "pytestmark", ()):
                if mark.args[0] == "card":
                    yield from mark.args[1]


def _untested(printings):
    """A reprint is covered by the scenario of a card that has the same face and script."""
    covered = set(_covered())
    tested = {(card.version, script_of(card)) for card in printings if card.id in covered}
    return [card.id for card in printings if (card.version, script_of(card)) not in tested]


def test_every_real_text_has_a_scenario():
    with_text = [card for card in animo_printings().values() if card.text]
    assert (len(with_text), _untested(with_text)) == (248, [])


def test_every_practice_text_has_a_scenario():
    assert _untested([card for card in practice_set().printings if card.text]) == []
