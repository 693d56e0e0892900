"""Lists that are easy to misread, on the real cards. `/` separates the lines of a file."""

import io

import pytest
from openpyxl import Workbook

from deckbuilder.services import decks
from importers.errors import ReadError
from tests.decks.helpers import counts, read
from tests.tui.driving import playing

LEVI, GOLD, MYRRH, FAITH = "RLD-126", "RLD-117", "RLD-119", "CT-135"

LISTS = [
    # Every part of a line counts.
    ("2x Draylight (3) (Cross Trainers)", {"CT-52": 2}, {}),
    ("1x Luminey (Lv.2) (RLD)", {"RLD-2": 1}, {}),
    ("1x Treashell (ULTRA) (RLD)", {"RLD-45": 1}, {}),
    ("1 Treashell (RLD) [ULTRA] / 1 (Lv.2, RLD) Luminy", {"RLD-45": 1, "RLD-2": 1}, {}),
    ("2 Quillow (2) (H) / 1 Draylight (51) (CT)", {"RLD-17": 2, "CT-51": 1}, {}),
    ("7 Faith (137)", {"RLD-137": 7}, {}),
    ("2 Faith (137/141) / 3 Faith (Alternate Art) (RLD)", {"RLD-137": 5}, {}),
    # Only a zone's heading leaves the maybeboard.
    ("1 Levi / Maybeboard: / Equipment (1) / 1 Myrrh", {LEVI: 1}, {MYRRH: 1}),
    ("Maybe later: / Cheap: / Equipment: 1 Myrrh / Main deck: / 1 Levi", {LEVI: 1}, {MYRRH: 1}),
    ("// Sideboard / 1 Myrrh / // 4 Main / 1 Levi / 3 Gold", {LEVI: 1, GOLD: 3}, {MYRRH: 1}),
    ("// 4 Main / 1 Levi / 3 Gold / // 1 Sideboard / 1 Myrrh", {LEVI: 1, GOLD: 3}, {MYRRH: 1}),
    ("1 Sideboard / Myrrh / 4 Main / Levi / 3 Gold", {LEVI: 1, GOLD: 3}, {MYRRH: 1}),
    ("1 Levi / // maybe more / 3 Gold", {LEVI: 1, GOLD: 3}, {}),
    # A setting is no card, whatever it mentions.
    ("1 [RLD:126] Levi / LAYOUT SIDE:(1,1)([RLD:119])", {LEVI: 1}, {}),
    ("1 Levi / LAYOUT MAIN:" + "([RLD:119])," * 200, {LEVI: 1}, {}),
    ("1 Levi / Cover: Gold / Thumbnail=RLD-119", {LEVI: 1}, {}),
    # A card's name is a heading only above so many cards of its sort.
    ("Levi / Faith (6) / 3 Gold", {LEVI: 1, FAITH: 6, GOLD: 3}, {}),
    ("Faith (3) / 3 Gold", {FAITH: 3, GOLD: 3}, {}),
    ("Faith (3) / Beeliever 1 (3)", {FAITH: 3, "CT-1": 3}, {}),
    ("Faith (5) / 3 Beeliever 1 / 2 Faith", {"CT-1": 3, FAITH: 2}, {}),
    ("Percy (6) / 3 Percy 1 / 3 Percy 2", {"RLD-22": 3, "RLD-23": 3}, {}),
    # Any column may settle the printing.
    ("Name,Expansion Code,CardNumber,Quantity / Lv.1 Guppeace,RLD,53,2", {"RLD-53": 2}, {}),
    ("Name,Edition,Collector's number / Faith,Red Letter Day,137", {"RLD-137": 1}, {}),
    ("Name,Qty,Set,Number / Faith,2,Red Letter,137", {"RLD-137": 2}, {}),
    ("Name,Qty,Serie,Nr / Faith,2,RLD,137", {"RLD-137": 2}, {}),
    ("Name,Qty,Which / Faith,2,RLD-137 / Luminey (Lv.2),1,", {"RLD-137": 2, "RLD-2": 1}, {}),
]
AWKWARD = (
    "// 1 Sideboard / Equipment (1) / 1 Myrrh / // 4 Main / Faith (6) / 1x Luminey (Lv.2) (RLD)"
    " / 7 Faith (137) / LAYOUT SIDE:(1,1)([RLD:117])"
)
MEANT = [(MYRRH, 1, "maybe"), (FAITH, 6, "main"), ("RLD-2", 1, "main"), ("RLD-137", 7, "main")]


def lines(text):
    return text.replace(" / ", "\n")


@pytest.mark.parametrize(("text", "main", "maybe"), LISTS, ids=lambda value: str(value)[:40])
def test_the_list_is_read_as_it_was_meant(real_workspace, text, main, maybe):
    deck = read(real_workspace, lines(text)).deck
    assert (counts(deck), counts(deck, "maybe"), deck.unknown) == (main, maybe, ())


@pytest.mark.parametrize(
    "card",
    [
        *("Luminey (Lv.4) (RLD)", "Luminey (second) (RLD)", "Lv.1 Luminey (Lv.2)", "Trusty (3)"),
        "Draylight (52)",  # CT-52 is the Lv.3, and FL-52 the Lv.2.
    ],
)
def test_no_part_of_a_line_is_dropped_to_take_another_card(real_workspace, card):
    deck = read(real_workspace, f"1 {card}").deck
    assert (deck.entries, [line.text for line in deck.unknown]) == ((), [card])


@pytest.mark.parametrize(
    "text",
    [
        "Name: A / 2 Gold / Name: B / 3 Myrrh",
        "// Name: A / Gold / Deck: B / Myrrh",
        "About / Name A / 2 Gold / About / Name B / 3 Myrrh",
        "# A / **Game:** Animo / - 2 Gold / # B / **Game:** Animo / - 3 Myrrh",
        "Deck,Name / A,Gold / B,Myrrh",
        '[{"name": "A", "cards": []}, {"name": "B", "cards": []}]',
    ],
)
def test_two_decks_in_one_file_are_both_named(workspace, text):
    with pytest.raises(ReadError, match='"A" and "B"'):
        read(workspace, lines(text))


def test_a_form_names_the_player_and_the_deck(workspace):
    reading = read(workspace, "Name: Sam\nDeck: Fast\n3 Faith")
    assert (reading.player, reading.deck.name, reading.notes) == ("Sam", "Fast", ())


def test_a_column_of_numbers_is_not_passed_over_for_one_copy_each(workspace):
    with pytest.raises(ReadError, match='"Ile" the count'):
        read(workspace, "Name,Ile\nFaith,3")


def test_a_workbook_is_read_as_a_csv_is_and_a_merged_count_once(workspace):
    book, file = Workbook(), io.BytesIO()
    for row in (["Name", "Count"], ["Faith", 3], [], ["Hope", 2]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.active.merge_cells("B2:B3")
    book.save(file)
    assert counts(read(workspace, file.getvalue()).deck) == {"DEMO-55": 3, "DEMO-56": 2}


def test_the_command_line_reads_a_file_the_same_way(real_animo, tmp_path):
    (file := tmp_path / "list.txt").write_text(lines(AWKWARD))
    cards = real_animo("deck", "import", file, "--json").json["cards"]
    assert [(card["id"], card["count"], card["zone"]) for card in cards] == MEANT
    file.write_text(lines("Name: A / 2 Gold / Name: B / 3 Myrrh"))
    assert real_animo("deck", "import", file).code == 2


async def test_a_pasted_list_is_read_the_same_way(real_workspace):
    async with playing(real_workspace) as player:
        await player.press("down", "P")
        await player.type(lines("Name: A / 2 Gold / Name: B / 3 Myrrh"))
        assert '"A" and "B"' in player.words
        await player.type(lines(AWKWARD))
        await player.press("ctrl+s")
    entries = decks.saved(real_workspace, "Pasted deck").entries
    assert [(entry.printing.id, entry.count, entry.zone) for entry in entries] == MEANT
