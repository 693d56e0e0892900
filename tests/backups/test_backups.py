import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from database import backups, files
from database.errors import Busy, Damaged
from deckbuilder.services.opening import open_workspace
from tests.storage.contents import at_schema_one, contents, sql


def test_restore_goes_back_and_keeps_what_it_replaces(animo, practice_db, tmp_path):
    assert animo("backup", tmp_path / "copy.db").code == 0
    saved = contents(practice_db)
    animo("deck", "new", "Later")
    later = contents(practice_db)
    previous = animo("restore", tmp_path / "copy.db", "--json").json["previous"]
    assert (contents(practice_db), contents(previous)) == (saved, later)


def test_a_damaged_database_is_restored_from_its_daily_backup(animo, practice_db):
    animo("deck", "list")
    practice_db.write_bytes(b"ruined" * 1000)
    (daily,) = animo("backups", "--json").json
    previous = animo("restore", daily["path"], "--json").json["previous"]
    assert len(animo("deck", "list", "--json").json) == 2
    assert Path(previous).read_bytes() == b"ruined" * 1000


def test_a_backup_from_an_earlier_schema_restores(animo, practice_db, tmp_path):
    old = at_schema_one(practice_db, tmp_path / "old.db")
    animo("deck", "delete", "Practice Meadow")
    animo("restore", old)
    assert len(animo("deck", "list", "--json").json) == 2


@pytest.mark.parametrize("kind", ["missing", "empty", "text", "foreign", "cut short", "itself"])
def test_a_bad_backup_restores_nothing(animo, practice_db, tmp_path, kind):
    before = practice_db.read_bytes()
    file = practice_db if kind == "itself" else tmp_path / "backup.db"
    if kind == "foreign":
        sql(file, "CREATE TABLE recipes (name)")
    elif kind in ("empty", "text", "cut short"):
        file.write_bytes({"empty": b"", "text": b"hello there", "cut short": before[:20000]}[kind])
    assert animo("restore", file).code == 2
    assert practice_db.read_bytes() == before


def test_backup_never_overwrites_unasked_nor_the_database(animo, practice_db, tmp_path):
    (tmp_path / "there").write_text("keep")
    assert animo("backup", tmp_path / "there").code == 2
    assert (tmp_path / "there").read_text() == "keep"
    assert animo("backup", practice_db, "--force").code == 2
    assert animo("backup", tmp_path / "there", "--force").code == 0
    assert contents(tmp_path / "there") == contents(practice_db)


class Days:
    """Uses the database once a day, by giving each day's backup an earlier date."""

    def __init__(self, path):
        self.path, self.day = path, 0

    def use(self, *notes):
        for note in notes:
            with open_workspace(self.path) as workspace:
                workspace.set_setting(note, "here")
            self.day += 1
            for backup in backups.automatic(self.path):
                if backup.made_at.year > 2020:
                    name = f"{backup.kind}-2020-01-{self.day:02}-{backup.made_at:%H%M%S-%f}.db"
                    backup.path.rename(backup.path.with_name(name))

    def kept(self):
        return [backup.made_at.day for backup in backups.automatic(self.path)]

    def backups_with(self, note):
        query = f"SELECT 1 FROM setting WHERE name = '{note}'"
        return [b for b in backups.automatic(self.path) if sql(b.path, query)]


@pytest.fixture
def days(practice_db):
    return Days(practice_db)


def test_one_backup_a_day_and_seven_are_kept(animo, practice_db, days):
    days.use(*"abcdefghi")
    morning = contents(practice_db)
    animo("deck", "new", "One")
    animo("deck", "new", "Two")
    assert contents(backups.automatic(practice_db)[0].path) == morning
    assert days.kept()[1:] == [9, 8, 7, 6, 5, 4]


def test_no_old_backup_goes_unless_the_new_one_verifies(practice_db, days, monkeypatch):
    def only_the_source_is_sound(connection, path):
        if path != practice_db:
            raise Damaged(path, "bad copy")

    days.use(*"abcdefg")
    before = sorted(backups.folder_of(practice_db).iterdir())
    monkeypatch.setattr(files, "verify", only_the_source_is_sound)
    with pytest.raises(Damaged):
        backups.take_daily(practice_db)
    assert sorted(backups.folder_of(practice_db).iterdir()) == before


def test_an_emptied_database_is_damage(animo, practice_db, days):
    animo("collection", "add", "DEMO-1")
    days.use("a")
    animo("collection", "list")
    newest, *_ = found = backups.automatic(practice_db)
    before = [backup.path.read_bytes() for backup in found]
    practice_db.write_bytes(b"")
    result = animo("collection", "list")
    assert (result.code, practice_db.read_bytes()) == (2, b"")
    assert str(newest.path) in result.err
    assert [backup.path.read_bytes() for backup in backups.automatic(practice_db)] == before
    assert animo("restore", newest.path, "--json").json["previous"] is None
    assert animo("collection", "list", "--json").json["total"] == 1


def test_an_empty_file_starts_a_database_only_once(run, tmp_path):
    (path := tmp_path / "made-by-mktemp").touch()
    assert run("--db", path, "--game", "janken", "deck", "new", "Mine").code == 0
    path.write_bytes(b"")
    assert "it is empty" in run("--db", path, "deck", "list").err


def test_a_database_emptied_while_open_is_damage(workspace, practice_db):
    workspace.stamp()
    practice_db.write_bytes(b"")
    with pytest.raises(Damaged) as damage:
        workspace.set_setting("a", "b")
    assert "daily-" in damage.value.subject


def test_a_database_that_is_gone_starts_again_and_names_its_backup(animo, practice_db):
    animo("deck", "list")
    practice_db.unlink()
    assert str(backups.automatic(practice_db)[0].path) in animo("deck", "list").err


@pytest.mark.parametrize("loss", ["deleted", "damaged", "restored", "copied over"])
def test_the_last_backup_of_what_was_lost_is_never_rotated_away(practice_db, days, tmp_path, loss):
    old = shutil.copy(practice_db, tmp_path / "old.db")
    days.use("a", "precious", "b")
    if loss == "deleted":
        practice_db.unlink()
    elif loss == "copied over":
        shutil.copy(old, practice_db)
    else:
        if loss == "damaged":
            practice_db.write_bytes(b"ruined" * 1000)
        backups.restore(practice_db, old)
    days.use(*"cdefghijkl")
    assert len(days.backups_with("precious")) == 1
    assert len(days.kept()) == backups.KEPT + 1


def test_restoring_again_and_again_keeps_the_state_before_the_first(practice_db, days, tmp_path):
    old = shutil.copy(practice_db, tmp_path / "old.db")
    days.use("precious")
    for _ in range(10):
        backups.restore(practice_db, old)
    assert [backup.kind for backup in days.backups_with("precious")] == ["before-restore"]
    assert len(days.kept()) == 1 + backups.KEPT + 1


def test_order_and_dates_survive_copying_the_folder(animo, practice_db, days):
    days.use(*"abcdefg")
    for age, backup in enumerate(backups.automatic(practice_db)):
        os.utime(backup.path, (age, age))
    backups.folder_of(practice_db).joinpath("daily-2019-12-31.db").write_text(
        "as schema 2 named it"
    )
    dates = [backup["made_at"][:10] for backup in animo("backups", "--json").json]
    assert dates == [*(f"2020-01-0{day}" for day in range(7, 0, -1)), "2019-12-31"]
    days.use("h")
    assert days.kept() == [8, 7, 6, 5, 4, 3, 2]


def test_no_change_can_commit_during_a_restore(practice_db, tmp_path, monkeypatch):
    old, transfer, refused = shutil.copy(practice_db, tmp_path / "old.db"), files.transfer, []

    def with_a_rival(source, target, path):
        with closing(sqlite3.connect(practice_db, timeout=0)) as rival:
            if path == practice_db:
                with pytest.raises(sqlite3.OperationalError, match="locked"):
                    rival.execute("BEGIN IMMEDIATE")
                refused.append(path)
        transfer(source, target, path)

    monkeypatch.setattr(files, "transfer", with_a_rival)
    backups.restore(practice_db, old)
    assert len(refused) == 2  # At the safety copy, and at the overwrite.


@pytest.mark.parametrize("hold", ["BEGIN", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_a_held_database_is_not_waited_for_for_ever(practice_db, tmp_path, monkeypatch, hold):
    old = shutil.copy(practice_db, tmp_path / "old.db")
    monkeypatch.setattr(files, "WAIT_SECONDS", 0.01)
    with closing(files.connect(practice_db)) as rival, closing(files.connect(old)) as source:
        rival.execute(hold)
        rival.execute("SELECT * FROM setting").fetchall()
        with pytest.raises(Busy):
            backups.restore(practice_db, old)
        with pytest.raises(Busy), closing(files.connect(practice_db)) as live:
            files.transfer(source, live, practice_db)


def test_an_open_database_can_go_back_to_an_earlier_schema(workspace, practice_db, tmp_path):
    old = at_schema_one(practice_db, tmp_path / "old.db")
    before = old.read_bytes()
    workspace.set_setting("a", "b")
    workspace.database.restore(old)
    workspace.set_setting("c", "d")
    assert (workspace.setting("a"), workspace.setting("c")) == (None, "d")
    assert old.read_bytes() == before


@pytest.mark.parametrize("hold", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_a_hurried_thread_reads_on_and_is_refused_changes(workspace, practice_db, hold):
    database = workspace.database
    workspace.set_setting("a", "b")
    database.hurry_this_thread()
    with closing(files.connect(practice_db)) as rival:
        rival.execute(hold)
        began = time.monotonic()
        assert [workspace.setting("a") for _ in range(3)] == ["b"] * 3
        with pytest.raises(Busy):
            workspace.set_setting("a", "c")
        assert time.monotonic() - began < files.WAIT_SECONDS / 2
        assert not database.is_free()
    assert database.is_free()
    workspace.set_setting("a", "d")
    assert workspace.setting("a") == "d"
