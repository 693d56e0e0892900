import pytest

from deckbuilder.services import decks
from deckbuilder.services.decks import edits
from deckbuilder.services.decks.overview import grouped
from tests.collection.helpers import PEBBLIT, PROMO, make_deck, with_promo
from tests.decks.helpers import counts


@pytest.fixture
def deck(animo):
    """Runs `animo deck`, with an empty deck called Mine."""
    animo("deck", "new", "Mine")
    return lambda *args: animo("deck", *args, "--json")


def cards(result):
    return {(card["id"], card["zone"]): card["count"] for card in result.json["cards"]}


def test_add_and_remove(deck):
    deck("add", "mine", "DEMO-4", "--count", 2)
    assert cards(deck("add", "Mine", "Lv.1 Pebblit")) == {("DEMO-4", "main"): 3}
    deck("add", "Mine", "DEMO-1")
    deck("add", "Mine", "DEMO-1", "--zone", "maybe")
    after = deck("remove", "Mine", "pebblit", "--count", 2)
    assert cards(after) == {("DEMO-4", "main"): 2, ("DEMO-1", "maybe"): 1}
    assert after.json["size"] == 2


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("add", "Mien", "Faith"), 'Did you mean "Mine"'),
        (("add", "Mine", "Lv.3 Kitefin"), "Lv.2 Kitefin"),
        (("add", "Mine", "Faith", "--count", 0), "--count"),
        (("add", "Mine", "Faith", "--count", 10**30), "up to"),
        (("add", "Mine", "Faith", "--zone", "attic"), "main or maybe"),
        (("remove", "Mine", "Faith"), "no copy of Faith"),
        (("remove", "Practice Sunrise", "Faith", "--count", 7), "only 6 copies"),
        (("new", "MINE"), "already exists"),
        (("new", "  "), "needs a name"),
        (("new", "a\x1b[2Jb"), "control characters"),
        (("new", "bad \udcff byte"), "control characters"),
        (("show", "bad \udcff byte"), "not valid text"),
        (("show", "x" * 5000), "no saved deck"),
        (("new", "Other", "--format", "draft"), "tournament or casual"),
        (("rename", "Mine", "practice meadow"), "already exists"),
        (("copy", "Mine", "Practice Meadow"), "already exists"),
        (("undo", "Mine"), "nothing to undo"),
        (("redo", "Mine"), "nothing to redo"),
        (("restore", "Mine", 9), "no revision 9"),
        (("undelete", "Mine"), "no deleted deck"),
    ],
)
def test_bad_input_changes_nothing(deck, practice_db, args, cause):
    before = practice_db.read_bytes()
    result = deck(*args)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
    assert practice_db.read_bytes() == before


def test_a_name_is_shown_as_typed(animo):
    name = 'Faith & "Hope" <1> [/b] :smile:'
    animo("deck", "new", name)
    for command in (("deck", "list"), ("deck", "show", name), ("check", name)):
        assert name in animo(*command).out


def test_escapes_in_notes_are_not_obeyed(animo):
    animo("deck", "set", "Practice Meadow", "--notes", "\x1b[2Jgone")
    assert "\\x1b[2Jgone" in animo("deck", "show", "Practice Meadow").out


def test_each_deck_keeps_its_format(animo):
    animo("deck", "set", "Practice Meadow", "--format", "casual")
    animo("deck", "copy", "Practice Meadow", "Child")
    play = ("--games", 1, "--json")
    assert animo("goldfish", "Child", *play).json["target"] == 60
    assert animo("goldfish", "Child", "--format", "tournament", *play).json["target"] == 77
    assert animo("goldfish", "Practice Sunrise", *play).json["target"] == 77


def test_undo_redo_and_restore(deck):
    deck("add", "Mine", "Faith")
    deck("add", "Mine", "Hope")
    assert deck("undo", "Mine").json["size"] == 1
    assert deck("undo", "Mine").json["size"] == 0
    assert deck("redo", "Mine").json["size"] == 1
    deck("add", "Mine", "Love", "--count", 5)
    assert deck("redo", "Mine").code == 2
    assert [r["size"] for r in deck("history", "Mine").json] == [0, 1, 2, 6]
    changes = deck("diff", "Mine@3", "Mine").json["changes"]
    assert [(c["name"], c["before"], c["after"]) for c in changes] == [
        ("Hope", 1, 0),
        ("Love", 0, 5),
    ]
    assert deck("restore", "Mine", 3).json["size"] == 2
    assert deck("undo", "Mine").json["size"] == 6


def test_a_rename_and_a_replacement_can_be_undone(deck):
    deck("copy", "Practice Meadow", "Mine", "--replace")
    deck("rename", "Mine", "Ours")
    assert deck("undo", "Ours").json["name"] == "Mine"
    assert deck("undo", "Mine").json["size"] == 0


def test_a_deleted_deck_comes_back_with_its_history(deck):
    deck("add", "Mine", "Faith")
    deck("delete", "Mine")
    assert deck("show", "Mine").code == 2
    deck("new", "Mine")
    assert deck("undelete", "Mine").code == 2
    assert deck("undelete", "Mine", "--name", "Old").json["size"] == 1
    assert len(deck("history", "Old").json) == 3


def test_unknown_lines_are_kept_flagged_and_removable(animo, deck, tmp_path):
    (tmp_path / "list.txt").write_text("3 Faith\n2 Lv.3 Kitefin\n")
    (line,) = deck("import", tmp_path / "list.txt", "--name", "L").json["unknown"]
    assert (line["line"], line["count"]) == (2, 2)
    assert "unknown-card" in {p["rule"] for p in animo("check", "L", "--json").json["problems"]}
    assert deck("remove", "L", line["text"]).json["unknown"] == []


def test_an_edit_from_a_stale_view_loses_no_other_edit(workspace):
    stale = decks.new(workspace, "Shared")
    for id in ("DEMO-1", "DEMO-2"):
        edits.add(workspace, stale, workspace.catalogue.by_id(id))
    assert decks.saved(workspace, "Shared").size == 2


def test_grouping(deck, workspace):
    for card in ("Lv.2 Pebblit", "DEMO-1", "Faith", "Tabitha"):
        deck("add", "Mine", card)
    deck("tag", "Mine", "Faith", "ramp", "core")
    mine = decks.saved(workspace, "Mine")

    def sizes(by):
        return [(group.heading, group.size) for group in grouped(workspace.game, mine, by)]

    assert sizes("kind") == [("Truth Seeker", 1), ("Virtuous", 2), ("Power", 1)]
    assert sizes("type") == [("Faith", 3), ("Hope", 1)]
    assert sizes("growth-line") == [("Truth Seeker", 1), ("Pebblit", 2), ("Power", 1)]
    assert sizes("tags") == [("core", 1), ("ramp", 1), ("Untagged", 3)]


def test_a_count_covers_every_printing_of_a_version(workspace):
    with_promo(workspace)
    deck = make_deck(workspace, "Mine", {PEBBLIT: 2, PROMO: 2})
    assert counts(edits.set_count(workspace, deck, deck.entries, 3)) == {PEBBLIT: 2, PROMO: 1}
    assert counts(edits.set_count(workspace, deck, deck.entries, 5)) == {PEBBLIT: 4, PROMO: 1}


def test_a_growth_line_comes_from_the_set_of_the_card_chosen(real_animo):
    real_animo("deck", "new", "Mine")
    deck = real_animo("deck", "add", "Mine", "FL-52", "--line", "--count", "2", "--json").json
    assert {c["id"]: c["count"] for c in deck["cards"]} == {"FL-51": 2, "FL-52": 2, "FL-53": 2}
    assert "no growth line" in real_animo("deck", "add", "Mine", "Gold", "--line").err
