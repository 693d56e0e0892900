"""Scripts with mistakes, scripts that loop, stale scripts, and coverage."""

from dataclasses import replace

import pytest

from deckbuilder.games.animo.coverage import check_script, coverage
from deckbuilder.games.animo.effects.library import entries, script_of, status
from deckbuilder.games.animo.plan import Plan
from deckbuilder.games.animo.practice import practice_set
from deckbuilder.games.animo.simulator import AnimoSimulator
from deckbuilder.model.errors import UserError
from tests.games.animo.scenario import FAITH, Scenario, made
from tests.real_data import animo_printings


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("when played: drow 2", 'line 1, column 14: "drow 2" is not a step'),
        ("when plaid: draw 2", 'column 1: "when plaid" is not a trigger (try "when played")'),
        ("always: gain 1\nin setup: search for 1 fath power", 'line 2, column 24: "fath" does'),
        ("always: gain 1. always: draw 1", 'line 1, column 25: "draw 1" is not a trait'),
        ("in setup: move 1 card from hand to attic", 'column 36: "attic" is not deck, top'),
        ("in setup, if lucky: draw 1", 'column 14: "lucky" is not a condition'),
        ("in setup, cost draw 1: draw 1", "cannot be a cost"),
        ("in setup: either draw 1", "needs another choice"),
        ("in setup: draw 1000", "not a number up to 999"),
        ("draw 1", "needs a trigger"),
        ("when attached: draw 1", "no meaning on this kind of card (Virtuous)"),
        ("always: provide 3 hope", "needs a number from 1 to 2"),
        ("always, if facing a sinnie: fill 2 spaces", "cannot have a condition"),
        ("in setup: __import__('os')", "is not a step"),
        ("in setup: draw 1. " * 200, "longer than 2,000"),
    ],
)
def test_a_mistake_names_the_card_and_the_place(script, message):
    card = made("Oops", type="Hope", points=1, script=script)
    with pytest.raises(UserError) as error:
        check_script(card)
    assert f"Lv.1 Oops ({card.id})" in str(error.value)
    assert message in str(error.value)


def test_case_spacing_and_one_line_scripts():
    card = made("Neat", type="Hope", points=1, script="In  Setup : Draw 1 ;. ALWAYS: gain 2.")
    table = Scenario(group=[card], deck=[FAITH])
    table.use(card)
    table.activate(card)
    table.end_turn()
    assert (table.hand, table.score) == (["Faith"], 3)


def test_a_script_that_loops_is_stopped_and_named():
    yoyo = made("Yoyo", type="Hope", points=5, script="when played: move this to hand")
    with pytest.raises(UserError, match=r"script of Lv\.1 Yoyo loops"):
        AnimoSimulator().play(Plan((yoyo,) * 9), 0, range(1))


def test_a_loop_with_no_player_in_it_is_stopped_too():
    script = "when attached: move this to hand; move 1 equipment from hand to group"
    boomerang, host = (
        made("Boomerang", "Equipment", script=script),
        made("A", type="Hope", points=1),
    )
    with pytest.raises(UserError, match="script of Boomerang loops"):
        Scenario(hand=[boomerang], group=[host]).play(boomerang, on=host)


def test_all_the_practice_text_is_played():
    with_text = [card for card in practice_set().printings if card.text]
    data = coverage(practice_set().printings).data
    assert (len(data["played"]), data["not_played"]) == (len(with_text), [])


def test_all_the_real_text_is_played():
    real = animo_printings()
    data = coverage(list(real.values())).data
    assert (data["not_played"], data["stale"]) == ([], [])
    assert len(data["played"]) == 248


def test_every_shipped_script_is_in_use():
    real = animo_printings()
    for entry in entries():
        assert (real[entry.id].name, script_of(real[entry.id])) == (entry.name, entry.script)


def changed(id, /, **changes):
    """A printing as a card-data update might leave it."""
    printing = animo_printings()[id]
    return replace(printing, version=f"{printing.version}/{changes}", **changes)


@pytest.mark.parametrize("id", ["RLD-115", "RLD-89"])
def test_a_changed_text_makes_the_script_stale_and_unused(id):
    card = changed(id, text="Something else entirely.")
    data = coverage([card]).data
    assert (data["stale"], data["not_played"], script_of(card)) == ([id], [id], "")
    simulator, plan = AnimoSimulator(), Plan((card,) * 9)
    report = simulator.report(plan, 0, 1, simulator.play(plan, 0, range(1)))
    assert report.data["stale"] == [id]
    assert any("has changed" in note for note in report.notes)


def test_a_script_outlives_renumbering_respelling_and_restyling():
    original = animo_printings()["RLD-115"]
    for changes in (
        {"id": "RLD-999"},
        {"name": "Rich Fool"},
        {"text": f"{original.text.upper()}."},
    ):
        assert script_of(changed("RLD-115", **changes)) == script_of(original) != ""
    assert status(changed("RLD-115", id="RLD-999", text="Reworded.")) == "stale"


def test_a_users_script_wins_and_an_edit_takes_effect():
    for number in (1, 2):
        card = replace(animo_printings()["RLD-115"], script=f"when played: draw {number}")
        table = Scenario(hand=[card], blanks=5)
        table.play(card)
        assert len(table.hand) == number
