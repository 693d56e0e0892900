"""Saved games: kept at every move, and readable whatever has changed since."""

import json
import shutil
from pathlib import Path

import pytest

from deckbuilder.games.animo.effects import library
from deckbuilder.model.errors import UserError
from deckbuilder.model.playtest import PERSON
from deckbuilder.services import decks, saved_games
from deckbuilder.services.play import table
from deckbuilder.services.saved_games import Record
from tests.play.tables import LAMB, choose, deck_of, practice_decks

STORED = sorted((Path(__file__).parent / "saved").glob("*.jsonl"))
"""Games as the table saved them. Once a release has one, it must never be changed."""


def folder(workspace):
    path = Path(f"{workspace.database.path}.games") / "animo"
    path.mkdir(parents=True, exist_ok=True)
    return path


@pytest.fixture
def begun(workspace):
    sitting = table.deal(workspace, practice_decks(workspace, 2), ["default"], seed=1, first=0)
    assert saved_games.all_games(workspace) == []
    choose(sitting, "End the turn")
    return sitting


def edit(workspace, sitting, line, change):
    path = folder(workspace) / f"{sitting.game.name}.jsonl"
    parts = list(map(json.loads, path.read_text("utf-8").splitlines()))
    change(parts[line])
    path.write_text("\n".join(map(json.dumps, parts)))


def test_a_game_resumes_after_its_deck_and_its_opponent_have_gone(workspace, begun):
    for deck in decks.all_decks(workspace):
        decks.delete(workspace, deck)
    edit(workspace, begun, 0, lambda summary: summary["seats"][1].update(player="retired"))
    resumed = table.resume(workspace, begun.game.name)
    assert (resumed.view, resumed.replaying) == (begun.view, False)
    assert resumed.seats[1].player == "lookahead"


def test_a_game_holds_the_scripts_of_the_real_cards(real_workspace):
    sitting = table.deal(real_workspace, decks.all_decks(real_workspace)[:1], seed=1)
    choose(sitting, "End the turn")
    (cards,) = saved_games.load(real_workspace, sitting.game.name).deal.cards
    scripts = {entry.script.strip() for entry in library.entries()}
    assert {card.script.strip() for card in cards if card.text} <= scripts
    assert any(card.text for card in cards)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_game_is_followed_to_its_end(workspace, path):
    shutil.copy(path, folder(workspace))
    stored = saved_games.load(workspace, path.stem)
    replay = table.resume(workspace, path.stem)
    assert (replay.replaying, replay.notes, replay.moves) == (True, (), ())
    replay.skip_to(len(stored.moves))
    (listed,) = saved_games.all_games(workspace)
    assert (replay.over, replay.view.winner) == (True, listed.summary.winner)


def test_a_game_that_the_rules_cannot_follow_opens_as_far_as_they_can(workspace, begun):
    edit(workspace, begun, 1, lambda body: body["moves"].insert(2, [1, "activate card=1.999"]))
    before = {path: path.read_bytes() for path in folder(workspace).iterdir()}
    replay = table.resume(workspace, begun.game.name)
    while replay.redo():
        pass
    assert (replay.moves, replay.game.log) == (begun.moves[:2], begun.view.log)
    assert "first 2 moves" in replay.notes[0]
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize(
    ("line", "change", "message"),
    [
        (0, {"version": 2, "seats": "another shape"}, "newer version"),
        (0, {"winner": 9}, "damaged"),
        (0, {"seats": []}, "damaged"),
        (1, {"cards": [[0], [999]]}, "damaged"),
        (1, {"cards": [[], []]}, "damaged"),
        (1, {"first": 5}, "damaged"),
        (1, {"moves": None}, "damaged"),
        (1, {"printings": [{"id": "A"}]}, "damaged"),
    ],
)
def test_a_game_that_cannot_be_read_harms_no_other(workspace, begun, line, change, message):
    other = begun.branch(0)
    choose(other, "End the turn")
    edit(workspace, begun, line, lambda part: part.update(change))
    (folder(workspace) / "empty.jsonl").touch()
    with pytest.raises(UserError, match=message):
        table.resume(workspace, begun.game.name)
    assert len(saved_games.all_games(workspace)) == 3
    assert table.resume(workspace, other.game.name).view == other.view


def test_the_record_counts_finished_games(workspace, animo):
    """Four cards cannot make an opening hand, so the second player loses at once."""
    long = decks.save_new(workspace, deck_of(workspace, {LAMB: 20}, "Long"), "Made")
    short = decks.save_new(workspace, deck_of(workspace, {LAMB: 4}, "Short"), "Made")
    for player in (PERSON, "easy"):
        sitting = table.deal(workspace, [long, short], [player], first=0)
        sitting.take_keyboard()
        choose(sitting, "End")
    choose(sitting.branch(0), "End")
    assert saved_games.records(workspace) == {long.key: Record(won=2), short.key: Record(lost=1)}
    sitting.undo()
    listed = {deck["name"]: deck.get("record") for deck in animo("deck", "list", "--json").json}
    assert listed["Long"] == {"won": 1, "lost": 0, "drawn": 0}
