import gc
import inspect
import json
import shutil
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import pytest
import typer.main
from hypothesis import HealthCheck, settings

from database import files
from deckbuilder.cli.app import OBJECTS_PER_COLLECTION, main
from deckbuilder.services.card_data import updates
from deckbuilder.services.opening import open_workspace
from tests.real_data import shared

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(OBJECTS_PER_COLLECTION)
# Typer builds every command anew for each call, which is a tenth of the tests' time.
typer.main.get_command = cache(typer.main.get_command)


def _never_wait_for_the_disk(connect):
    """Only a power cut needs a commit to reach it. A locked or damaged file is left as it is."""

    def connected(path, **options):
        connection = connect(path, **options)
        (patience,) = connection.execute("PRAGMA busy_timeout").fetchone()
        with suppress(sqlite3.Error):
            connection.executescript("PRAGMA busy_timeout = 0; PRAGMA synchronous = OFF")
        connection.execute(f"PRAGMA busy_timeout = {patience}")
        return connection

    return connected


files.connect = _never_wait_for_the_disk(files.connect)


def pytest_itemcollected(item):
    """Driving the interface is always slow, and tuning always simulates."""
    if inspect.iscoroutinefunction(item.obj):
        item.add_marker("slow")
    if item.path.parent.name == "tuning":
        item.add_marker("simulates")


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test can reach the database of whoever runs it."""
    monkeypatch.setenv("ANIMO_DB", str(tmp_path / "unused.db"))


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """The cores are busy with other tests, so workers start only where a test asks for them."""
    monkeypatch.setattr("deckbuilder.analysis.workers.cores", lambda: 1)


@pytest.fixture(autouse=True)
def quick_screens(request, monkeypatch, tmp_path):
    """Where the interface is driven: small batches, and file dialogs in the test's own folder."""
    if hasattr(request.module, "playing"):
        monkeypatch.setattr("deckbuilder.tui.decks.clock.BATCHES", (3,))
        monkeypatch.setattr("deckbuilder.services.decks.powers.GAMES", 0)
        monkeypatch.setattr("deckbuilder.tui.play.batch.GAMES", 20)
        monkeypatch.setattr("deckbuilder.tui.dialogs.path.AskPath._last_folder", tmp_path)


@pytest.fixture(scope="session")
def practice_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "practice.db"
    with open_workspace(path) as workspace:
        updates.install(workspace, workspace.game.practice_set())
    return path


@pytest.fixture(scope="session")
def real_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "real.db"
    with open_workspace(path) as workspace:
        updates.import_plugin(workspace, shared("data/animo"))
    return path


@pytest.fixture
def practice_db(practice_template, tmp_path):
    """A database file with the practice cards (DEMO-1 on) and their two decks."""
    return shutil.copy(practice_template, tmp_path / "practice.db")


@pytest.fixture
def real_db(real_template, tmp_path):
    """A database file with the real Animo cards and starter decks."""
    return shutil.copy(real_template, tmp_path / "real.db")


@pytest.fixture
def workspace(practice_db):
    with open_workspace(practice_db) as opened:
        yield opened


@pytest.fixture
def real_workspace(real_db):
    with open_workspace(real_db) as opened:
        yield opened


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(capsys):
    """Runs `animo` in this process: `run("--demo", "deck", "list")`."""

    def run(*args):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def animo(run, practice_db):
    """Runs `animo` on the same database as `workspace`."""
    return lambda *args: run("--db", practice_db, *args)


@pytest.fixture
def real_animo(run, real_db):
    """Runs `animo` on the same database as `real_workspace`."""
    return lambda *args: run("--db", real_db, *args)
