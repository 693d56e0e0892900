import csv
import shutil
from decimal import Decimal

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from pypdf import PdfReader

from deckbuilder.model.holding import CONDITIONS, FINISHES, Holding
from deckbuilder.services.collection import holdings, ledger, loans, wishlist
from deckbuilder.services.collection.files import exporting, importing, reading
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.owned import stock
from exports.errors import WriteError
from tests.collection.files import held, imported

FORMATS = ["csv", "xlsx", "json"]
FIELDS = ("finish", "condition", "location", "price", "note")
FORMULAS = ["=1+1", "+44 20", "-spare", "@home", "'=quoted", '=HYPERLINK("a","b")']


def export(workspace, key):
    path = workspace.database.path.with_name(f"out.{key}")
    exporting.export(workspace, exporting.find_format(key, path), path, force=True)
    return path


def words(*others):
    letters = st.characters(categories=("L", "N", "P", "S"), include_characters=others)
    texts = st.text(letters, min_size=1, max_size=12).map(str.strip).filter(bool)
    return texts | st.sampled_from([*FORMULAS, "Total", "007", "1.0", "Note", "TRUE"])


HOLDINGS = st.tuples(
    st.integers(0, 59),
    st.integers(1, 100_000),
    st.sampled_from(FINISHES),
    st.sampled_from(CONDITIONS),
    words().filter(lambda text: text.casefold() != "unsorted"),
    st.none() | st.decimals(0, 10**8, places=2) | st.decimals(0, 999, places=3),
    st.just("") | words(" ", "\n", "\t"),
)


@pytest.mark.parametrize("key", FORMATS)
@pytest.mark.slow
@settings(max_examples=6)
@given(drawn=st.lists(HOLDINGS, min_size=1, max_size=8))
@example(drawn=[(0, 100_000, "foil", "mint", "Tin", Decimal("1.234"), "")] * 2)
def test_any_collection_imports_back_whole(workspace, key, drawn):
    cards = workspace.catalogue.printings
    added = holdings.add_all(workspace, [Holding(cards[at], *rest) for at, *rest in drawn], "Some")
    before, path = list(stock.all_holdings(workspace)), export(workspace, key)
    ledger.undo(workspace, added.number)
    again, _ = importing.store(workspace, reading.read(workspace, reading.Source(path)))
    after = list(stock.all_holdings(workspace))
    ledger.undo(workspace, again.number)
    assert after == before


@pytest.mark.parametrize("game", ["animo", "ani-mayhem", "janken"])
@pytest.mark.parametrize("key", FORMATS)
def test_every_printing_of_every_game_imports_back(game, key):
    with open_workspace(None, game) as workspace:
        printings = workspace.catalogue.printings
        holdings.add_all(workspace, [Holding(p, 1) for p in printings], "One of each")
        found = reading.read(workspace, reading.Source(export(workspace, key)))
        assert [printing for printing, _ in found.accepted()] == list(printings)
        assert (found.remarks, found.doubts()) == ([], [])


@pytest.mark.parametrize("key", FORMATS)
def test_sleeved_decks_come_back_sleeved(workspace, animo, run, practice_template, tmp_path, key):
    imported(workspace, "Name,Count,Location\nFaith,40,Tin")
    assert animo("deck", "sleeve", "Practice Sunrise", "--partial").code in (0, 1)
    assert stock.sleeved_decks(workspace)
    path = export(workspace, key)
    other = shutil.copy(practice_template, tmp_path / "other.db")
    assert run("--db", other, "collection", "import", path).code == 0
    with open_workspace(other) as copy:
        assert stock.all_holdings(copy) == stock.all_holdings(workspace)
    assert "added as free copies" in animo("collection", "import", path, "--again").err
    assert stock.total(stock.all_holdings(workspace)) == 80


def test_no_cell_is_a_formula(workspace):
    faith = workspace.catalogue.by_id("DEMO-55")
    holdings.add_all(workspace, [Holding(faith, 1, location=f, note=f) for f in FORMULAS], "Some")
    with export(workspace, "csv").open(encoding="utf-8-sig", newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if cell[:1] in tuple("=+-@")]
    notes = load_workbook(export(workspace, "xlsx")).active["J"][1:]
    assert {(cell.data_type, cell.value) for cell in notes} == {("s", f) for f in FORMULAS}


def test_a_workbook_holds_counts_and_prices_as_numbers(workspace):
    imported(workspace, "Name,Count,Paid\nFaith,4,0.10")
    _, row = load_workbook(export(workspace, "xlsx")).active.values
    assert (row[0], row[8]) == (4, 0.1)


def test_what_collection_list_prints_imports_too(workspace, animo):
    before = imported(workspace, "Name,Count,Foil,Paid\nFaith,4,y,2", *FIELDS)
    listing = animo("collection", "list", "--json").out
    ledger.undo(workspace)
    assert imported(workspace, listing, *FIELDS) == before


def test_the_checklist_has_every_card_and_the_owned_counts(workspace, animo, tmp_path):
    imported(workspace, "Name,Count\nFaith,77\nHope,1")
    path = tmp_path / "list.pdf"
    animo("collection", "export", "--to", "checklist", "--output", path, "--paper", "a4")
    [page] = PdfReader(path).pages
    text = page.extract_text()
    assert round(page.mediabox.width) == 595
    assert "2 of 64 owned, 78 copies" in text and "77" in text
    assert all(printing.name in text for printing in workspace.catalogue.printings)


def test_an_export_overwrites_only_when_forced_and_never_the_database(workspace, animo, tmp_path):
    imported(workspace, "Name\nFaith")
    (path := tmp_path / "mine.csv").write_text("precious")
    assert animo("collection", "export", "--output", path).code == 2
    assert path.read_text() == "precious"
    assert animo("collection", "export", "--output", path, "--force").code == 0
    assert "DEMO-55" in path.read_text("utf-8")
    onto = ("--output", workspace.database.path, "--force")
    assert animo("collection", "export", "--to", "csv", *onto).code == 2
    assert held(workspace) == [("DEMO-55", 1)]


@pytest.mark.parametrize("args", [("-o", "cards.txt"), ("-o", "cards.csv", "--to", "ods")])
def test_an_unknown_format_lists_the_known(animo, args):
    result = animo("collection", "export", *args)
    assert result.code == 2 and "xlsx, csv, json or checklist" in result.err


def test_a_full_disk_stops_a_workbook_plainly(workspace, tmp_path):
    resource = pytest.importorskip("resource", reason="Only Unix can cap a file's size.")
    holdings.add_all(workspace, [Holding(p, 1) for p in workspace.catalogue.printings], "All")
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limit[1]))
    try:
        with pytest.raises(WriteError, match="cannot be written"):
            export(workspace, "xlsx")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    assert not list(tmp_path.glob("*.xlsx")) and not list(tmp_path.glob(".animo*"))


@pytest.mark.parametrize("key", FORMATS)
def test_owners_loans_and_the_wishlist_come_back(
    workspace, animo, practice_template, tmp_path, key
):
    sheet = (
        "Name,Count,Owner,Lent to,Lent on\nFaith,40,,,\nHope,2,Anna,Sam,2026-01-31\nHope,1,Ben,,"
    )
    imported(workspace, sheet)
    animo("deck", "sleeve", "Practice Sunrise", "--partial")
    animo("deck", "lend", "Practice Sunrise", "--to", "Mia")
    wishlist.add(workspace, workspace.catalogue.by_id("DEMO-55"), 2)
    wishlist.add(workspace, workspace.catalogue.by_id("DEMO-4"), exact=True)
    path = export(workspace, key)
    with open_workspace(shutil.copy(practice_template, tmp_path / "other.db")) as copy:
        importing.store(copy, reading.read(copy, reading.Source(path)))
        assert [loan.borrower for loan in loans.loans(copy)] == ["Sam", "Mia"]
        for state in (stock.all_holdings, loans.loans, wishlist.wishes):
            assert state(copy) == state(workspace)
        ledger.undo(copy)
        assert not (stock.all_holdings(copy) or loans.loans(copy) or wishlist.wishes(copy))
    again = reading.read(workspace, reading.Source(path))
    assert not importing.plan(workspace, again, "update").delta


def test_a_query_chooses_what_is_written(workspace, animo):
    imported(workspace, "Name,Count,Location,Want\nFaith,4,Tin,\nFaith,1,Box,\nHope,0,,2")
    lines = animo(
        "collection", "export", "-location:Box", "--to", "csv", "-o", "-"
    ).out.splitlines()
    assert lines[1:] == ["4,DEMO-55,Faith,DEMO,55,normal,near-mint,Tin,,,"]


def test_a_name_that_disagrees_with_the_format_is_refused(animo, tmp_path):
    assert animo("collection", "export", "--to", "csv", "-o", tmp_path / "a.xlsx").code == 2
