import sqlite3
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlmodel import SQLModel

from database import backups, files, migrations
from tests.storage.contents import at_schema_one, contents, sql


def test_the_migrations_make_the_tables_that_the_models_describe(workspace):
    import_module("database.collection_tables")
    with workspace.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_an_old_database_is_backed_up_then_upgraded_whole(run, practice_db, tmp_path):
    old = at_schema_one(practice_db, tmp_path / "old.db")
    before = contents(old)
    assert len(run("--db", old, "deck", "list", "--json").json) == 2
    assert contents(old) == contents(practice_db)
    assert [contents(backup.path) for backup in backups.automatic(old)] == [before]


def test_a_migration_that_loses_rows_is_rolled_back(run, practice_db, tmp_path, monkeypatch):
    old = at_schema_one(practice_db, tmp_path / "old.db")
    before = contents(old)
    step = import_module(f"database.migrations.{migrations.STEPS[-1]}")
    monkeypatch.setattr(step, "upgrade", lambda op: op.drop_table("deck_revision"))
    assert "would have lost data" in run("--db", old, "deck", "list").err
    assert contents(old) == before


def newer(path):
    sql(path, f"PRAGMA user_version = {migrations.SCHEMA + 1}")


def another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def overwritten_in_the_middle(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 16384 + data[8192 + 16384 :])


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (newer, "Upgrade the program"),
        (another_programs, "Choose another file"),
        (overwritten_in_the_middle, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10000]), "is damaged"),
        (lambda path: path.write_text("Dear diary, today I opened a booster."), "is damaged"),
        (lambda path: path.write_text("x"), "is damaged"),
    ],
)
@pytest.mark.parametrize("backed_up_today", [False, True])
def test_a_file_that_cannot_be_used_is_left_untouched(
    animo, practice_db, spoil, advice, backed_up_today
):
    if backed_up_today:
        animo("deck", "list")
    spoil(practice_db)
    before = practice_db.read_bytes()
    result = animo("deck", "new", "Mine")
    assert result.code == 2
    assert advice in result.err
    if advice == "is damaged":
        assert ("daily-" if backed_up_today else "Check the path") in result.err
    assert practice_db.read_bytes() == before


def test_a_path_that_cannot_be_a_database(run, tmp_path):
    (tmp_path / "file").write_text("text")
    assert "is a folder" in run("--db", tmp_path, "deck", "list").err
    assert "Cannot write" in run("--db", tmp_path / "file" / "a.db", "deck", "list").err


def test_a_full_disk(animo, practice_db, monkeypatch):
    animo("deck", "list")
    connect, before = files.connect, practice_db.read_bytes()

    def with_no_room(path):
        connection = connect(path)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite raises this to the present size.
        return connection

    monkeypatch.setattr(files, "connect", with_no_room)
    result = animo("deck", "set", "Practice Meadow", "--notes", "long " * 20_000)
    assert result.code == 2
    assert "Free some space" in result.err
    assert practice_db.read_bytes() == before


def test_a_read_only_folder_can_be_read_and_explains_a_change(animo, practice_db, monkeypatch):
    """Permissions do not bind the superuser, so the files are opened read-only instead."""
    before = practice_db.read_bytes()
    monkeypatch.setattr(
        files,
        "connect",
        lambda path: sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None),
    )
    listed = animo("deck", "list", "--json")
    assert len(listed.json) == 2
    assert "backup was not made" in listed.err
    result = animo("deck", "new", "Mine")
    assert result.code == 2
    assert "read-only" in result.err.splitlines()[-1]
    assert practice_db.read_bytes() == before
