"""Importing a large collection, against the time that csv.DictReader takes to read its file."""

import csv
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import ANIMO, Figure, best_time, run_command, shared
from deckbuilder.services.card_data import updates
from deckbuilder.services.collection.files import exporting, importing, reading
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.owned import stock

ROWS = 100_000
_HEADER = ("Count", "Name", "Set", "Number", "Finish", "Condition", "Location", "Price paid")
_CONDITIONS = ("Near Mint", "NM", "Lightly Played", "Heavily Played", "Mint")
# A small launcher runs the command, since a child starts with its parent's peak memory.
_PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with open_workspace(empty := folder / "empty.db") as workspace:
            updates.import_plugin(workspace, shared("data/animo"))
            cards = [(p.name, p.set, p.number) for p in workspace.catalogue.printings]
        large, small = folder / "large.csv", folder / "small.csv"
        _write(large, cards, ROWS)
        _write(small, cards, ROWS // 10)
        reading = best_time(lambda: _read(large))
        importing, holdings = min(_import(empty, large) for _ in range(3))
        yield Figure(
            f"Import {ROWS:,} CSV rows into {holdings:,} holdings",
            f"{importing:.2f} s, {importing / reading:.1f} times DictReader's {reading:.3f} s",
            "at most 10 times",
            importing <= 10 * reading,
        )
        yield from _workbook(empty, folder / "large.xlsx", reading)
        yield _update(empty, large, reading)
        tenth, _ = min(_import(empty, small) for _ in range(3))
        yield Figure(
            f"The same, against {ROWS // 10:,} rows",
            f"{importing / tenth:.1f} times as long",
            "linear: at most 13 times",
            importing <= 13 * tenth,
        )
        if sys.platform != "win32":
            yield _memory(empty, large)


def _write(path: Path, cards: list[tuple[str, str, str]], rows: int) -> None:
    """Nearly every row is a holding of its own, which is the most work for the database."""
    draw = random.Random(rows)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_HEADER)
        for _ in range(rows):
            finish, condition = draw.choice(("", "", "foil")), draw.choice(_CONDITIONS)
            box, price = f"Box {draw.randrange(40)}", f"{draw.randrange(500) / 100:.2f}"
            writer.writerow(
                (draw.randint(1, 4), *draw.choice(cards), finish, condition, box, price)
            )


def _read(path: Path) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        for _ in csv.DictReader(file):
            pass


def _fresh(empty: Path) -> Path:
    return Path(shutil.copy(empty, empty.with_name("work.db")))


def _import(empty: Path, file: Path) -> tuple[float, int]:
    """The seconds from an open database to the commit, and the holdings that were made."""
    with open_workspace(_fresh(empty)) as workspace:
        start = time.perf_counter()
        importing.store(workspace, reading.read(workspace, reading.Source(file)))
        return time.perf_counter() - start, len(stock.all_holdings(workspace))


def _workbook(empty: Path, file: Path, reading: float) -> Iterator[Figure]:
    """Of the collection that the last import left."""
    with open_workspace(empty.with_name("work.db")) as workspace:
        start = time.perf_counter()
        exporting.export(workspace, exporting.find_format("xlsx", file), file)
        writing = time.perf_counter() - start
    importing, _ = min(_import(empty, file) for _ in range(3))
    yield Figure(
        "The same as xlsx",
        f"{importing:.1f} s, {importing / reading:.1f} times DictReader on the CSV; "
        f"{writing:.1f} s to export",
        "at most 15 times",
        importing <= 15 * reading,
    )


def _update(empty: Path, file: Path, reading_csv: float) -> Figure:
    """With every hundredth row deleted since the import."""
    _import(empty, file)
    lines = file.read_bytes().splitlines(keepends=True)
    del lines[1::100]
    (edited := file.with_name("edited.csv")).write_bytes(b"".join(lines))
    with open_workspace(empty.with_name("work.db")) as workspace:
        start = time.perf_counter()
        importing.store(workspace, reading.read(workspace, reading.Source(edited)), "update")
        seconds = time.perf_counter() - start
    return Figure(
        "An update from the same CSV, edited",
        f"{seconds:.1f} s, {seconds / reading_csv:.0f} times DictReader",
    )


def _memory(empty: Path, file: Path) -> Figure:
    command = (*ANIMO, "--db", _fresh(empty), "collection", "import", file)
    peak = int(run_command((sys.executable, "-c", _PEAK, *command)).split()[-1])
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Figure(
        "Peak memory of the whole command", f"{megabytes:.0f} MB", "under 300 MB", megabytes < 300
    )
