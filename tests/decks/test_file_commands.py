"""`deck import` and `deck export`."""

import io
import sys

import pytest

from deckbuilder.services.decks.exporting import FORMATS

DECK = "Practice Sunrise"


def test_import_keeps_and_flags_unknown_lines(animo, tmp_path):
    file = tmp_path / "Mine.txt"
    file.write_text("3 Faith\n1 Lv.3 Kitefin")
    result = animo("deck", "import", file, "--format", "casual", "--json")
    assert (result.json["name"], result.json["size"], result.json["format"]) == (
        "Mine",
        3,
        "casual",
    )
    assert 'Line 2: "Lv.3 Kitefin" is kept' in result.err
    assert animo("deck", "show", "Mine", "--json").json["unknown"] == result.json["unknown"]
    assert "unknown-card" in animo("check", "Mine", "--json").out


def test_a_name_that_exists_needs_replace(animo, tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("3 Faith")
    before = animo("deck", "show", DECK, "--json").json
    result = animo("deck", "import", file, "--name", DECK)
    assert (result.code, "--replace" in result.err) == (2, True)
    assert animo("deck", "show", DECK, "--json").json == before
    assert animo("deck", "import", file, "--name", DECK, "--replace", "--json").json["size"] == 3


def test_a_deck_goes_through_a_pipe(animo, monkeypatch):
    listing = animo("deck", "export", DECK).out
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(listing.encode())))
    copy = animo("deck", "import", "-", "--name", "Copy", "--json").json
    original = animo("deck", "show", DECK, "--json").json
    assert sorted(map(str, copy["cards"])) == sorted(map(str, original["cards"]))


@pytest.mark.parametrize("to", [to for to in FORMATS if to != "tts"])
def test_a_file_that_exists_needs_force(animo, tmp_path, to):
    file = tmp_path / "out"
    file.write_text("precious")
    result = animo("deck", "export", DECK, "--to", to, "--output", file)
    assert (result.code, "--force" in result.err, file.read_text()) == (2, True, "precious")
    assert animo("deck", "export", DECK, "--to", to, "--output", file, "--force").code == 0
    assert b"precious" not in file.read_bytes()


def test_the_database_is_not_a_target(animo, practice_db):
    result = animo("deck", "export", DECK, "--output", practice_db, "--force")
    assert (result.code, "database in use" in result.err) == (2, True)
    assert animo("check", DECK).code == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--to", "docx"], "Choose text, dek"),
        (["--to", "sheet"], "--output"),
        (["--player", "Sam"], "--to sheet"),
        (["--missing"], "--to proxies"),
        (["--json"], "--output"),
    ],
)
def test_options_that_do_not_fit_are_refused(animo, options, cause):
    result = animo("deck", "export", DECK, *options)
    assert (result.code, result.out, cause in result.err) == (2, "", True)


@pytest.mark.parametrize("data", [None, b"", bytes(range(256)), b"<deck><superzone", b"{"])
def test_a_bad_file_changes_nothing(animo, tmp_path, data):
    file = tmp_path / "bad.dek"
    if data is not None:
        file.write_bytes(data)
    before = animo("deck", "list", "--json").json
    result = animo("deck", "import", file)
    assert (result.code, result.err.startswith("Error: ")) == (2, True)
    assert animo("deck", "list", "--json").json == before


@pytest.mark.parametrize(
    ("name", "start"),
    [
        *(("x.pdf", b"%PDF"), ("x.DEK", b"<deck"), ("x.json", b"{"), ("x.md", b"# ")),
        *(("x.xlsx", b"PK"), ("x.txt", b"// Name"), ("Lv.2 deck", b"// Name")),
    ],
)
def test_the_files_name_says_the_format(animo, tmp_path, name, start):
    assert animo("deck", "export", "Practice Sunrise", "--output", tmp_path / name).code == 0
    assert (tmp_path / name).read_bytes().startswith(start)
    assert animo("check", tmp_path / name).code == (2 if name == "x.pdf" else 0)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *((("export", "--to", "text"), "x.pdf"), (("export", "--to", "sheet"), "x.dek")),
        *((("export",), "x.docx"), (("export", "--missing"), "x.txt"), (("verses",), "x.txt")),
    ],
)
def test_a_name_that_says_another_format_is_refused(animo, tmp_path, command, name):
    result = animo("deck", *command, "Practice Sunrise", "--output", tmp_path / name)
    assert (result.code, name[1:] in result.err, (tmp_path / name).exists()) == (2, True, False)
