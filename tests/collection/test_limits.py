"""Files past a limit, each given to the real command under a cap on memory and processor time."""

import subprocess
import sys

import pytest

from exports.workbook import SheetData, write_workbook
from importers import limits
from importers.ban_list import read_ban_list
from importers.errors import ReadError
from tests.collection.files import edited, workbook, xlsx

resource = pytest.importorskip("resource", reason="Only Unix can cap a process.")
ROWS = [("ID", "Count"), ("DEMO-55", 4)]
IMPORT = ("collection", "import")


def swollen(part, end, filling):
    return edited(xlsx(ROWS), lambda xml: xml.replace(end, filling + end), part)


def with_strings(strings):
    data = write_workbook([SheetData("S", ROWS[0], ROWS[1:])])
    return edited(data, lambda x: x.replace(b"</sst>", strings + b"</sst>"), "xl/sharedStrings.xml")


def stray(cell):
    return workbook(lambda book: book["S"].__setitem__(cell, 1), S=ROWS)


OVERSIZED = {
    "dotted key": (
        ("banlist", "install"),
        lambda: b"a." * 100_000 + b"a = 1",
        "limit of 20 dotted parts",
    ),
    "shared strings": (
        IMPORT,
        lambda: with_strings(b"<si><t>a</t></si>" * 6_000_000),
        "limit of 2,000,000 XML tags",
    ),
    "nested tags": (
        IMPORT,
        lambda: swollen(
            "xl/worksheets/sheet1.xml", b"</sheetData>", b"<a>" * 12_000_000 + b"</a>" * 12_000_000
        ),
        "limit of 2,000,000 XML tags",
    ),
    "commas": (IMPORT, lambda: b"ID,Count\n" + b"," * 60_000_000, "limit of 10,000,000 cells"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (8, 8))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (700 * limits.MEGABYTE,) * 2)


@pytest.mark.slow
@pytest.mark.parametrize("kind", OVERSIZED)
def test_an_oversized_file_is_refused_quickly(practice_db, tmp_path, kind):
    command, content, cause = OVERSIZED[kind]
    (file := tmp_path / "big").write_bytes(content())
    animo = (sys.executable, "-m", "deckbuilder", "--db", practice_db)
    result = subprocess.run(
        (*animo, *command, file), capture_output=True, text=True, preexec_fn=cap
    )
    assert result.returncode == 2 and cause in " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: stray("XFD1048576"), "limit of 10,000,000 cells"),
        (lambda: stray("ALM2"), "limit of 1,000 columns"),
        (lambda: stray("ALL90000"), "limit of"),
    ],
)
def test_a_stray_cell_far_from_the_cards_is_refused(animo, tmp_path, content, cause):
    (file := tmp_path / "far").write_bytes(content())
    result = animo(*IMPORT, file)
    assert result.code == 2 and cause in " ".join(result.err.split())


@pytest.mark.parametrize("line", ["[{}]", "[[{}]]", "x = {{ {} = 1 }}", "x = {{y = 1, {} = 1}}"])
@pytest.mark.parametrize("part", ["a.", '"a" . ', "'a'."])
def test_a_deep_key_is_refused_wherever_it_stands(line, part):
    with pytest.raises(ReadError, match="dotted parts"):
        read_ban_list(line.format(part * 50 + "a"))


def test_a_note_may_have_many_sentences():
    note = "Too strong. " * 50
    [row] = read_ban_list(f'[[entry]]\ncard = "Gold"\nstatus = "banned"\nnote = "{note}"').rows
    assert row.note == note.strip()
