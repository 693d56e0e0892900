"""Saved games: kept at every move, and readable whatever has changed since."""

import json
import zlib
from pathlib import Path

import pytest

from database import saved_games as rows
from deckbuilder.games.animo.effects import library
from deckbuilder.model.errors import UserError
from deckbuilder.model.playtest import PERSON
from deckbuilder.services import backups, decks, saved_games
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.play import table
from deckbuilder.services.saved_games import Record
from tests.play.tables import LAMB, choose, deck_of, practice_decks

STORED = sorted((Path(__file__).parent / "saved").glob("*.jsonl"))
"""Summaries and bodies as the table saved them. Once a release has one, it must never change."""


def store(workspace, name, summary, body):
    with workspace.database.write() as connection:
        rows.put(connection, "animo", name, summary, body)


@pytest.fixture
def begun(workspace):
    sitting = table.deal(workspace, practice_decks(workspace, 2), ["default"], seed=1, first=0)
    assert saved_games.all_games(workspace) == []
    choose(sitting, "End the turn")
    return sitting


def edit(workspace, sitting, line, change):
    with workspace.database.read() as connection:
        summary, body = rows.get(connection, "animo", sitting.game.name)
    parts = [json.loads(summary), json.loads(zlib.decompress(body))]
    change(parts[line])
    summary, body = map(json.dumps, parts)
    store(workspace, sitting.game.name, summary, zlib.compress(body.encode()))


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
def test_a_stored_game_is_followed_to_its_end_whatever_the_card_data(workspace, path):
    with workspace.database.write() as connection:
        connection.exec_driver_sql("UPDATE printing SET name = 'New', script = '', details = '{}'")
    summary, body = path.read_text("utf-8").splitlines()
    store(workspace, path.stem, summary, zlib.compress(body.encode()))
    stored = saved_games.load(workspace, path.stem)
    replay = table.resume(workspace, path.stem)
    assert (replay.replaying, replay.notes, replay.moves) == (True, (), ())
    replay.skip_to(len(stored.moves))
    (listed,) = saved_games.all_games(workspace)
    assert (replay.over, replay.view.winner) == (True, listed.summary.winner)


def test_a_game_that_the_rules_cannot_follow_opens_as_far_as_they_can(workspace, begun):
    edit(workspace, begun, 1, lambda body: body["moves"].insert(2, [1, "activate card=1.999"]))
    before = workspace.stamp()
    replay = table.resume(workspace, begun.game.name)
    while replay.can_redo:
        replay.redo()
    assert (replay.moves, replay.game.log) == (begun.moves[:2], begun.view.log)
    assert "first 2 moves" in replay.notes[0]
    assert workspace.stamp() == before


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
    store(workspace, "empty", "", b"not zlib")
    with pytest.raises(UserError, match=message):
        table.resume(workspace, begun.game.name)
    assert len(saved_games.all_games(workspace)) == 3
    assert table.resume(workspace, other.game.name).view == other.view


def test_a_backup_takes_the_games_to_another_computer(workspace, begun, tmp_path):
    backups.back_up(workspace, tmp_path / "stick.db")
    backups.restore(tmp_path / "new.db", tmp_path / "stick.db")
    with open_workspace(tmp_path / "new.db") as moved:
        assert table.resume(moved, begun.game.name).view == begun.view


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
