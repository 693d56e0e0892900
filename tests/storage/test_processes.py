"""Processes that share a database, and processes that are killed while they change it."""

import multiprocessing
import os
import random
import shutil
import signal
import time
from itertools import count

import pytest

from database import files
from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.decks import edits
from deckbuilder.services.opening import open_workspace
from tests.card_data.plugins import animo_row, write_plugin
from tests.storage.contents import at_schema_one, contents, sql

pytestmark = pytest.mark.skipif(
    "forkserver" not in multiprocessing.get_all_start_methods(),
    reason="200 fresh interpreters would take too long",
)


@pytest.fixture(scope="module")
def processes():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        [
            *(__name__, "alembic.operations", "deckbuilder.games.animo.game"),
            "deckbuilder.services.decks.importing",
        ]
    )
    return context


def import_cards(workspace):
    updates.import_plugin(workspace, workspace.database.path.parents[1] / "plugin")


def edit_deck(workspace):
    """Two decks, three tables and a dozen statements."""
    decks.rename(
        workspace, decks.saved(workspace, "Practice Meadow"), "Practice Sunrise", replace=True
    )


def migrate(workspace):
    """Opening the database is what migrates it."""


def victim(change, path, fatal_statement, report):
    """Makes the change, unless killed from outside or by itself at the chosen statement."""
    connect, statements = files.connect, count(1)

    def trace(statement):
        if next(statements) == fatal_statement:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(path, **options):
        connection = connect(path, **options)
        connection.set_trace_callback(trace)
        return connection

    files.connect = traced
    report.send("started")
    began = time.perf_counter()
    with open_workspace(path) as workspace:
        change(workspace)
    report.send((next(statements), time.perf_counter() - began))


@pytest.mark.slow
@pytest.mark.parametrize(("change", "kills"), [(import_cards, 66), (edit_deck, 68), (migrate, 66)])
def test_a_killed_change_is_whole_or_absent(processes, practice_db, tmp_path, change, kills):
    write_plugin(tmp_path / "plugin", [animo_row(f"Card{chr(65 + n)} 1", n + 1) for n in range(26)])
    start = at_schema_one(practice_db, tmp_path / "old.db") if change is migrate else practice_db
    folders = (tmp_path / str(n) for n in count())

    def attempt(fatal_statement=0, seconds=None):
        (folder := next(folders)).mkdir()
        path = shutil.copy(start, folder / "a.db")
        ours, theirs = processes.Pipe()
        process = processes.Process(target=victim, args=(change, path, fatal_statement, theirs))
        process.start()
        theirs.close()
        ours.recv()
        if seconds is not None:
            process.join(seconds)
            process.kill()
        process.join()
        return path, ours.recv() if process.exitcode == 0 else None

    whole, (statements, seconds) = attempt()
    before, after = contents(start), contents(whole)
    assert before != after
    rng = random.Random(kills)
    killed = interrupted_writes = 0
    while killed < kills:
        # By statement to be sure of landing inside the change; by time to land inside a commit.
        if killed % 2:
            path, finished = attempt(seconds=rng.uniform(0, seconds))
        else:
            path, finished = attempt(fatal_statement=rng.randint(1, statements - 1))
        killed += not finished
        if finished:  # A first run that a busy machine slowed would make most kills come too late.
            seconds = min(seconds, finished[1])
        interrupted_writes += path.with_name("a.db-journal").exists()
        assert sql(path, "PRAGMA integrity_check") == [("ok",)]
        assert contents(path) in (before, after)
        with open_workspace(path) as workspace:
            assert decks.all_decks(workspace)
    assert interrupted_writes


def add_faith(path, times):
    for _ in range(times):
        with open_workspace(path) as workspace:
            deck = decks.saved(workspace, "Shared")
            edits.add(workspace, deck, workspace.catalogue.of_name("Faith")[0])


def test_no_update_is_lost_between_processes(processes, workspace, practice_db):
    decks.new(workspace, "Shared")
    stamp = workspace.stamp()
    writers = [processes.Process(target=add_faith, args=(practice_db, 10)) for _ in range(4)]
    for writer in writers:
        writer.start()
    add_faith(practice_db, 10)
    for writer in writers:
        writer.join()
    assert [writer.exitcode for writer in writers] == [0] * 4
    assert decks.saved(workspace, "Shared").size == 50
    assert workspace.stamp() != stamp


def make_deck(path, name):
    with open_workspace(path, "janken") as workspace:
        decks.new(workspace, name)


def test_several_first_uses_at_once(processes, tmp_path):
    path = tmp_path / "new.db"
    starters = [processes.Process(target=make_deck, args=(path, name)) for name in "abcd"]
    for starter in starters:
        starter.start()
    for starter in starters:
        starter.join()
    with open_workspace(path, "janken") as workspace:
        assert list(decks.names(workspace).values()) == ["a", "b", "c", "d", "Standard"]
