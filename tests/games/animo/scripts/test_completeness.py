"""Every script has a scenario, and no text is set aside that a player alone could use."""

import pkgutil
from importlib import import_module
from pathlib import Path

from deckbuilder.games.animo.effects.library import entries, script_of, spec_of
from deckbuilder.games.animo.practice import practice_set
from tests.real_data import animo_printings


def _covered():
    """The ids that `covers` has been given."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        for test in vars(import_module(f"{__package__}.{module.name}")).values():
            for mark in getattr(test, "pytestmark", ()):
                if mark.args[0] == "card":
                    yield from mark.args[1]


def test_every_script_has_a_scenario():
    scripted = {e.id for e in entries() if not spec_of(animo_printings()[e.id]).is_hostile}
    scripted |= {printing.id for printing in practice_set().printings if printing.script}
    assert scripted - set(_covered()) == set()


def test_a_reprint_plays_the_script_that_has_the_scenario():
    printings = animo_printings()
    tested = {printings[entry.id].version: entry.script for entry in entries()}
    for printing in printings.values():
        assert script_of(printing) == tested.get(printing.version, ""), printing.id
