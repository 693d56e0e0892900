import csv
import io

import pytest

from deckbuilder.games.animo.rows import read_cards
from importers.lackey_plugin import read_card_file
from tests.card_data.plugins import COLUMNS, POINTS, ROWS, animo_row, card_file, write_plugin


@pytest.fixture
def db(tmp_path):
    return tmp_path / "cards.db"


@pytest.fixture
def cli(run, db):
    return lambda *args: run("--db", db, *args)


@pytest.fixture
def update(cli, tmp_path):
    def update(rows):
        return cli("cards", "import", write_plugin(tmp_path / "plugin", rows), "--json").json

    update(ROWS)
    return update


def held(cli):
    cards = cli("deck", "show", "First Steps", "--json").json["cards"]
    return [(card["id"], card["name"], card["count"]) for card in cards]


def test_starter_decks_are_saved_once(cli, update):
    assert held(cli) == [("AA-1", "Lv.1 Thistlet", 2)]
    cli("deck", "delete", "First Steps")
    update(ROWS)
    assert cli("deck", "list", "--json").json == []


@pytest.mark.parametrize(
    ("change", "now"),
    [
        ({"Number": "9"}, ("AA-9", "Lv.1 Thistlet", 2)),
        ({"Number": "9", "ImageFile": "9.jpg"}, ("AA-9", "Lv.1 Thistlet", 2)),
        ({"Name": "Thistlit 1"}, ("AA-1", "Lv.1 Thistlit", 2)),
        ({"Name": "Burdock 1"}, ("AA-1", "Lv.1 Burdock", 2)),
        ({POINTS: "5"}, ("AA-1", "Lv.1 Thistlet", 2)),
    ],
)
def test_a_deck_follows_a_corrected_printing(cli, update, change, now):
    result = update([ROWS[0] | change, *ROWS[1:]])
    assert (result["printings"], result["added"], result["updated"]) == (3, 0, 1)
    assert held(cli) == [now]


def test_printings_can_trade_numbers(cli, update):
    update([ROWS[0] | {"Number": "3"}, ROWS[1], ROWS[2] | {"Number": "1"}])
    assert held(cli) == [("AA-3", "Lv.1 Thistlet", 2)]


def test_a_dropped_printing_is_kept_reported_and_can_return(cli, update):
    assert "AA-1 Lv.1 Thistlet is gone" in update(ROWS[1:])["warnings"][0]
    assert held(cli) == [("AA-1", "Lv.1 Thistlet", 2)]
    assert len(cli("search", "", "--json").json) == 2
    assert update(ROWS[1:])["warnings"] == []
    assert update(ROWS)["added"] == 0
    assert len(cli("search", "", "--json").json) == 3


@pytest.mark.parametrize(
    "other",
    [
        animo_row("Burdock 1", 1, 7, "FF", "Job 1:21"),
        animo_row("Burdock 1", 1, 7, "FF", "Job 1:21", ImageFile="Thistlet_1.jpg"),
        animo_row("Thistlet 1", 1, 7, "FF", "Job 1:21", ImageFile="other_version.jpg"),
    ],
)
def test_an_id_that_means_another_card_takes_nothing_over(cli, update, other):
    assert "AA-1 now means" in update([other, *ROWS[1:]])["warnings"][0]
    assert held(cli) == [("AA-1~1", "Lv.1 Thistlet", 2)]
    assert cli("cards", "show", "AA-1", "--json").json["points"] == 7
    update(ROWS)
    assert held(cli) == [("AA-1", "Lv.1 Thistlet", 2)]


def test_a_lone_card_file_leaves_other_sets_alone(cli, update, tmp_path):
    (tmp_path / "b.txt").write_text(card_file([animo_row("Burdock 1", 1, Set="BB")]))
    result = cli("cards", "import", tmp_path / "b.txt", "--json").json
    assert (result["printings"], result["warnings"]) == (4, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no file"),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "text"),
        (b"shopping list\neggs\n", "not a LackeyCCG card file"),
        (b"Name\tSet\tAttack\nA\tB\t1\n", "another game"),
        (card_file([]).encode(), "no cards"),
        (card_file(ROWS).encode()[:-30], "line 4"),
        (card_file([ROWS[0], ROWS[1] | {"ActivationCost": "Q"}]).encode(), 'line 3: the cost "Q"'),
        (card_file([ROWS[0], ROWS[1] | {"Number": "1"}]).encode(), "AA-1 is already"),
    ],
)
def test_bad_card_data_is_explained_and_changes_nothing(cli, update, db, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.txt").write_bytes(content)
    before = db.read_bytes()
    result = cli("cards", "import", tmp_path / "bad.txt")
    assert result.code == 2
    assert cause in result.err
    assert db.read_bytes() == before


def test_skip_bad_imports_the_rest(cli, tmp_path):
    plugin = write_plugin(tmp_path / "p", [ROWS[0], ROWS[1] | {"CardType": "Spell"}])
    result = cli("cards", "import", plugin, "--skip-bad", "--json").json
    assert result["printings"] == 1
    assert "line 3" in result["warnings"][0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_card_file_as_windows_saves_it(cli, tmp_path, encoding):
    text = card_file([animo_row('Zoë "Zip" 1', 1)]).replace("\n", "\r\n")
    (tmp_path / "c.txt").write_bytes(text.encode(encoding))
    cli("cards", "import", tmp_path / "c.txt")
    assert cli("cards", "show", "AA-1", "--json").json["name"] == 'Lv.1 Zoë "Zip"'


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_card_file_as_a_spreadsheet_saves_it(delimiter, quoting):
    def read(text):
        lines = read_card_file("c.txt", text.encode(), frozenset(COLUMNS[:4]), (), "Animo")
        return [line.cells for line in lines]

    text = card_file([*ROWS, animo_row("Zip 1", 4, AbilityText='"Go", he said; draw 1, then 2')])
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=delimiter, quoting=quoting)
    writer.writerows(line.split("\t") for line in text.splitlines())
    assert read(saved.getvalue()) == read(text)
    assert read(text)[3]["AbilityText"] == '"Go", he said; draw 1, then 2'


def test_a_plugins_card_file_saved_as_csv_is_not_taken_for_own_cards(cli, update, tmp_path):
    (tmp_path / "carddata.csv").write_text(card_file(ROWS).replace("\t", ","))
    result = cli("cards", "import", tmp_path / "carddata.csv", "--json").json
    assert (result["printings"], result["added"], result["updated"]) == (3, 0, 0)


def test_header_case_and_spreadsheet_numbers_change_nothing(cli, update, tmp_path):
    header, *rows = card_file(ROWS).splitlines()
    saved = "\n".join([header.upper(), *rows]).replace("\t1\t", "\t1.0\t")
    (tmp_path / "c.txt").write_text(saved)
    result = cli("cards", "import", tmp_path / "c.txt", "--json").json
    assert (result["added"], result["updated"], result["warnings"]) == (0, 0, [])


def test_the_practice_set_never_mixes_with_real_cards(run, db, tmp_path):
    assert run("--demo", "cards", "import", write_plugin(tmp_path / "p")).code == 2
    assert run("--db", db, "--demo", "deck", "new", "Gone").code == 0
    decks = run("--db", db, "--demo", "deck", "list", "--json").json
    assert [(deck["name"], deck["legal"]) for deck in decks] == [
        ("Practice Meadow", True),
        ("Practice Sunrise", True),
    ]
    assert not db.exists()


def test_the_model_covers_series_three():
    wise = animo_row("Ponder 1", 1, cost="WU-", verse="Proverbs 2:6", PowerKind="Wisdom")
    sinnie = {"Name": "Gripe", "Set": "AA", "Number": "2", "CardType": "Sinnie", POINTS: "9"}
    sinnie |= {"Weakness": "Poetry/Wisdom", "Consequence": "Counter", "DiscardBonus": "Draw 2"}
    first, second = (printing.details for printing in read_cards([wise, sinnie]).printings)
    assert (first["type"], first["scripture"], first["cost"]) == ("wisdom", "poetry", "WU-")
    assert (second["weakness"], second["consequence"]) == ("poetry", "counter")
    assert (second["discard_bonus"], second["discard_bonus_count"]) == ("draw", 2)
