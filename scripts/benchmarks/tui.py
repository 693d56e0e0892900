"""The full-screen interface, from outside: start-up, keystrokes and memory."""

import random
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from PIL import Image

from benchmarks import ANIMO, Figure, best_time, run_command, shared
from benchmarks._terminal import terminal

_PRINTINGS = 50_000
_SIZES = ((80, 24), (200, 50))
_QUERIES = ("armarino 2", "type:hope cost<=2", 'text:"pile" or is:mega', "search your deck")
_SYLLABLES = "ar mo ri no ta lu ben cor fi gal hop jun kes lam mer nov pel quo sa tor vi wen"
_PICTURE = "any.jpg"
_CLEAR = "\x15"


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        real, large = Path(name, "real.db"), Path(name, "large.db")
        plugin = Path(shutil.copytree(shared("data/animo"), Path(name, "plugin")))
        _draw_pictures(plugin / "sets")
        run_command([*ANIMO, "--db", real, "cards", "import", plugin])
        yield from _first_screen(real)
        for size, sixels in ((_SIZES[0], False), (_SIZES[1], False), (_SIZES[1], True)):
            what = f"the real cards with art in {'sixels' if sixels else 'blocks'}"
            yield from _typing(real, what, size, "turns", 30, sixels=sixels)
        run_command([*ANIMO, "--db", large, "cards", "import", _invented_cards(plugin / "sets")])
        yield from _typing(large, f"{_PRINTINGS:,} printings", _SIZES[1], "S0-1", 50, 200)


def _first_screen(database: Path) -> Iterator[Figure]:
    """Until the cards are listed, and not just until a frame is drawn."""

    def start() -> float:
        began = time.perf_counter()
        with terminal([*ANIMO, "--db", database], *_SIZES[0]) as screen:
            screen.wait_for("Beeliever")
            return time.perf_counter() - began

    def floor() -> float:
        return best_time(
            lambda: run_command([sys.executable, "-c", "import textual.app, sqlmodel"]), 1
        )

    ours, least = map(min, zip(*((start(), floor()) for _ in range(7)), strict=True))
    measured = f"{ours:.2f} s, {ours / least:.2f} times the imports' {least:.2f} s"
    yield Figure("First screen", measured, "2 times", ours <= 2 * least)


def _typing(
    database: Path,
    what: str,
    size: tuple[int, int],
    ready: str,
    limit: int,
    memory: int = 0,
    *,
    sixels: bool = False,
) -> Iterator[Figure]:
    """From each key to the last byte of the redrawn list and card, at a typist's uneven pace."""
    began = time.perf_counter()
    with terminal([*ANIMO, "--db", database], *size, sixels=sixels) as screen:
        screen.wait_for(ready)
        loaded = time.perf_counter() - began
        screen.settle(3)
        pace = random.Random(1)
        keys = (key for query in _QUERIES for key in query + _CLEAR)
        presses = [screen.press(key, pace.uniform(0.08, 0.35)) for key in keys]
        peak = screen.peak_megabytes()
    times, busy = ([1000 * s for s in seconds] for seconds in zip(*presses, strict=True))
    usual, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    yield Figure(
        f"A keystroke, {what}, {size[0]}x{size[1]}",
        f"median {usual:.0f} ms, 95th percentile {slow:.0f} ms, worst {max(times):.0f} ms; "
        f"processor time {statistics.median(busy):.0f} and "
        f"{statistics.quantiles(busy, n=20)[-1]:.0f} ms; {screen.pictures} pictures drawn",
        f"{limit} ms at the 95th percentile",
        slow <= limit and screen.pictures > 0,
    )
    if memory:
        yield Figure(f"Cards listed, {what}", f"{loaded:.1f} s")
        yield Figure(f"Peak memory, {what}", f"{peak:.0f} MB", f"{memory} MB", peak < memory)


def _draw_pictures(sets: Path) -> None:
    """Mottled all over, which is as slow to draw as a picture can be."""
    sets.chmod(0o700)
    (folder := sets / "setimages" / "general").mkdir(parents=True)
    planes = [Image.effect_noise((100, 140), 60).resize((500, 700)) for _ in "RGB"]
    Image.merge("RGB", planes).save(first := folder / _PICTURE)
    for line in (sets / "carddata.txt").read_text(encoding="utf-8").splitlines()[1:]:
        if not (file := folder / line.split("\t")[2]).exists():
            file.hardlink_to(first)


def _invented_cards(folder: Path) -> Path:
    """The practice set over and over, each time with new names and reworded text."""
    source = files("deckbuilder.games.animo.practice") / "cards.tsv"
    header, *lines = source.read_text(encoding="utf-8").splitlines()
    columns = header.split("\t")[:-1]
    chance, syllables = random.Random(1), _SYLLABLES.split()
    rows = [["Set", "ImageFile", *columns]]
    for number in range(_PRINTINGS):
        batch, place = divmod(number, len(lines))
        if place == 0:
            names: dict[str, str] = {}
        card = dict.fromkeys(columns, "") | dict(
            zip(columns, lines[place].split("\t"), strict=False)
        )
        base, space, rest = card["Name"].partition(" ")
        name = names.setdefault(base, "".join(chance.choices(syllables, k=4)).title())
        card |= {"Name": name + space + rest, "Number": str(number % 500 + 1)}
        if card["AbilityText"]:
            card["AbilityText"] += f" Then cheer for {name} of set {batch}."
        rows.append([f"S{number // 500}", _PICTURE, *card.values()])
    path = folder / "invented.txt"
    path.write_text("\n".join("\t".join(row) for row in rows), encoding="utf-8")
    return path
