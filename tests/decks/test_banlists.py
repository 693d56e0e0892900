"""Ban lists."""

import contextlib
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.decks import banlists, verdicts
from importers.ban_list import read_ban_list
from importers.errors import ReadError
from tests.decks.helpers import deck_of

DECK = "Practice Sunrise"


@pytest.fixture
def ban(tmp_path):
    def ban(card, status="banned", more="", encoding="utf-8"):
        file = tmp_path / "bans.toml"
        text = f'name = "Ligue d’été"\n[[entry]]\ncard = "{card}"\nstatus = "{status}"\n{more}'
        file.write_text(text, encoding)
        return file

    return ban


def rules(workspace, copies, file):
    verdict = verdicts.check(workspace, deck_of(workspace, copies), file)
    found = [finding.rule for finding in verdict.problems + verdict.advice]
    return [rule for rule in found if rule in ("banned", "restricted", "errata")]


@pytest.mark.parametrize("kind", ["virtuous", "truth-seeker"])
def test_a_ban_holds_from_its_first_day_to_its_last(workspace, animo, ban, kind):
    card = next(p for p in decks.saved(workspace, DECK).copies() if p.kind == kind)
    file = ban(card.name, more="from = 2027-03-01\nuntil = 2027-03-31")
    days = ("2027-02-28", "2027-03-01", "2027-03-31", "2027-04-01")
    results = [animo("check", DECK, "--banlist", file, "--on", day, "--json") for day in days]
    assert [result.code for result in results] == [0, 1, 1, 0]
    assert [(p["rule"], p["cards"]) for p in results[1].json["problems"]] == [
        ("banned", [card.name])
    ]


def test_a_name_means_every_version_and_an_id_means_one(workspace, ban):
    assert rules(workspace, {"DEMO-4": 1}, ban("pebblit 1")) == ["banned"]
    assert rules(workspace, {"DEMO-4": 1}, ban("DEMO-1")) == []
    assert rules(workspace, {"DEMO-1": 1}, ban("DEMO-1")) == ["banned"]


def test_restrictions_and_errata(workspace, ban):
    assert rules(workspace, {"DEMO-51": 1}, ban("Clay Lamp", "restricted")) == []
    assert rules(workspace, {"DEMO-51": 2}, ban("Clay Lamp", "restricted")) == ["restricted"]
    assert rules(workspace, {"DEMO-51": 2}, ban("Clay Lamp", "Restricted", "limit = 2")) == []
    assert rules(workspace, {"DEMO-51": 2}, ban("Clay Lamp", "errata", 'note = "x"')) == ["errata"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_as_windows_saves_it(workspace, ban, encoding):
    file = ban("Shepherd’s Crook", more='From = "2027-03-01"', encoding=encoding)
    banlist = banlists.whole(workspace, file)
    (entry,) = banlist.entries
    assert (banlist.name, entry.name) == ("Ligue d’été", "Shepherd's Crook")
    assert entry.start == date(2027, 3, 1)


def test_an_installed_list_is_used_until_it_is_removed(workspace, animo, ban):
    file = ban(decks.saved(workspace, DECK).copies()[0].name)
    assert animo("banlist", "show", "--json").json == {"name": None, "entries": []}
    assert animo("banlist", "install", file).code == 0
    file.unlink()
    assert animo("check", DECK, "--json").json["banlist"] == "Ligue d’été"
    assert animo("check", DECK).code == 1
    assert animo("banlist", "show", "--json").json["entries"][0]["in_force"] is True
    assert animo("banlist", "remove").code == 0
    assert animo("check", DECK).code == 0
    assert animo("banlist", "remove").code == 2


def test_an_installed_ban_follows_a_renamed_card(workspace, ban):
    banlists.install(workspace, ban("Clay Lamp"))
    cards = workspace.game.practice_set()
    renamed = (replace(p, name="Oil Lamp") if p.id == "DEMO-51" else p for p in cards.printings)
    updates.install(workspace, replace(cards, printings=tuple(renamed)))
    assert [entry.name for entry in banlists.in_force(workspace).entries] == ["Oil Lamp"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (("Clay Lmap",), "Did you mean Clay Lamp"),
        (("Faith", "forbidden"), 'the status "forbidden"'),
        (("Faith", "banned", "form = 2027-03-01"), 'the key "form"'),
        (("Faith", "banned", 'from = "01/03/2027"'), "year-month-day"),
        (("Faith", "banned", "from = 2027-03-02\nuntil = 2027-03-01"), "before it starts"),
        (("Faith", "banned", "limit = 2"), 'only the status "restricted"'),
        (("Faith", "restricted", "limit = -1"), 'the limit "-1"'),
        (("Faith", "banned", "note = “x”"), "straight quotation marks"),
        (("Faith", "banned", '[[entry]]\nstatus = "banned"'), 'Entry 2 has no "card"'),
        (("Faith", "banned", "[[entry]]\n" * 2000), "2,000 entries"),
    ],
)
def test_a_mistake_is_named_and_the_old_list_stays(workspace, animo, ban, entry, cause):
    old = banlists.install(workspace, ban("Hope"))
    result = animo("banlist", "install", ban(*entry))
    assert (result.code, cause in result.err) == (2, True)
    assert banlists.whole(workspace) == old


@given(
    st.dictionaries(
        st.sampled_from(["limit", "from", "until", "note"]),
        st.sampled_from(["1", "1.5", "true", '"x"', "[]", "{}", "2027-03-01", "07:00:00", "nan"]),
    )
)
def test_any_values_give_a_sound_entry_or_a_plain_error(values):
    more = "".join(f"{key} = {value}\n" for key, value in values.items())
    with contextlib.suppress(ReadError):
        (row,) = read_ban_list(f'[[entry]]\ncard = "a"\nstatus = "restricted"\n{more}').rows
        assert row.limit == 1
        assert {row.start, row.until} <= {None, date(2027, 3, 1)}


def test_a_name_with_several_levels_needs_its_level(animo, ban):
    result = animo("check", DECK, "--banlist", ban("pebblit"))
    assert result.code == 2
    assert "could be Lv.1 Pebblit, Lv.2 Pebblit, Lv.3 Pebblit" in result.err


def test_a_name_with_one_level_does_not(real_animo, ban):
    result = real_animo("check", "RLD Percy Starter", "--banlist", ban("Aurora"), "--json")
    assert [problem["cards"] for problem in result.json["problems"]] == [["Lv.1 Aurora"]]
