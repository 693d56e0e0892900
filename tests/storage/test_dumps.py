"""What each schema stored still opens whole. The values are those in scripts/fill_database.py."""

import sqlite3
from contextlib import closing

import pytest

from database.migrations import SCHEMA
from deckbuilder.services import saved_games
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.play import table
from scripts import fill_database

DECK = "Zoë's [best]"


def test_the_current_schema_has_a_dump():
    assert (fill_database.DUMPS / f"schema-{SCHEMA}.sql").exists()


@pytest.fixture(params=["filled now", *sorted(p.name for p in fill_database.DUMPS.glob("*.sql"))])
def ask(request, run, tmp_path):
    path = tmp_path / "a.db"
    if request.param == "filled now":
        fill_database.fill(path)
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript((fill_database.DUMPS / request.param).read_text("utf-8"))
    return lambda *args: run("--db", path, *args, "--json").json


def picked(items, keys):
    return [tuple(item[key] for key in keys.split()) for item in items]


def test_everything_is_there_and_still_works(ask):
    deck = ask("deck", "show", DECK)
    assert (deck["format"], deck["notes"]) == ("casual", "For Saturday")
    assert picked(deck["cards"], "id count zone tags") == [
        ("AA-4", 1, "main", []),
        ("AA-1", 3, "main", ["core", "early"]),
        ("AA-2", 2, "main", []),
        ("AA-5", 1, "main", []),
        ("HOME-1", 1, "main", []),
        ("AA-6", 1, "main", []),
        ("AA-3", 9, "main", []),
        ("AA-2", 1, "maybe", []),
    ]
    assert picked(deck["unknown"], "line count") == [(8, 2)]
    assert len(ask("deck", "history", DECK)) == 5
    assert ask("deck", "redo", DECK)["size"] == 18 + 4
    assert ask("deck", "undelete", "Binned")["size"] == 1
    assert ask("--game", "janken", "deck", "show", "Spare")["size"] == 48

    assert ask("check", DECK)["banlist"] == "Club list"
    assert ask("cards", "show", "AA-5")["retired"]
    assert picked(ask("cards", "own"), "id") == [("HOME-1",)]
    assert ask("cards", "coverage")["played"] == ["HOME-1"]

    holdings = ask("collection", "list")["holdings"]
    assert picked(holdings, "id count finish condition location price note deck") == [
        ("AA-1", 2, "foil", "lightly-played", "Blue binder", "1.10", "From camp", None),
        ("AA-3", 7, "normal", "near-mint", "Shoebox", None, "", None),
        ("AA-3", 3, "normal", "near-mint", "Shoebox", None, "", "Loaner"),
        ("AA-5", 1, "normal", "near-mint", "Shoebox", None, "", None),
        ("AA-6", 2, "normal", "near-mint", "Shoebox", None, "", None),
    ]
    assert holdings[2]["lent_to"] == "The club"
    assert picked(ask("collection", "wishlist")["wishlist"], "id count") == [("AA-2", 3)]
    ask("collection", "redo")
    assert ask("collection", "list")["total"] == 15 + 1
    ask("deck", "return", "Loaner")
    ask("deck", "unsleeve", "Loaner")
    ask("collection", "undo", 1)
    assert ask("collection", "list")["total"] == 16 - 13


def test_the_whole_log_is_undone_and_redone(ask):
    """So every logged holding, loan and wish still means what it did."""

    def state():
        return ask("collection", "list"), ask("collection", "wishlist")

    before = state()
    log = ask("collection", "history")
    standing = [entry["change"] for entry in log if not (entry["undone"] or entry["target"])]
    assert [ask("collection", "undo")["target"] for _ in standing] == standing[::-1]
    assert [report["total"] for report in state()] == [0, 0]
    assert [ask("collection", "redo")["target"] for _ in standing] == standing
    assert state() == before


def test_a_merge_can_be_undone(ask):
    ask("cards", "unmerge", "HOME-2")
    assert picked(ask("collection", "list", "burdock")["holdings"], "id count") == [("HOME-2", 2)]
    assert "HOME-2" in [card["id"] for card in ask("deck", "show", DECK)["cards"]]


def test_what_schema_3_added_is_there(ask, request, tmp_path):
    def janken(*args):
        return ask("--game", "janken", *args)

    if "schema-2" in request.node.name:
        assert janken("collection", "list")["total"] == 0
        return
    with open_workspace(tmp_path / "a.db") as workspace:
        (game,) = saved_games.all_games(workspace)
        replay = table.resume(workspace, game.name)
        replay.redo()
        assert (replay.view.winner, game.summary.outcome) == (0, f"{DECK} won")
    assert "For camp" in [revision["name"] for revision in janken("deck", "history", "Spare")]
    assert set(picked(janken("collection", "loans")["loans"], "lent_to owner")) == {("Jo", "Mia")}
    assert picked(janken("collection", "locations")["locations"], "lent for_decks") == [(48, False)]
    janken("collection", "undo", 2)
    held = janken("collection", "list")
    assert janken("collection", "spares")["total"] == 48 - held["unique"]
