"""The manual's examples: run them, and hold what they print against what the page shows.

`python -m scripts.doc_examples [PAGE...]` brings the pages up to date. docs/architecture.md says
how to write an example.
"""

import io
import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from textwrap import dedent, indent
from unittest.mock import patch

from deckbuilder.cli.app import BAD_INPUT, main

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^ *```(\w*)(?: title="([^"]+)")?\n(.*?)^ *```', re.MULTILINE | re.DOTALL)
ANY, FILL_IN = "...", "?"
_COMMAND = re.compile(r"^( *)\$ ((?:.*\\\n)*.*)\n((?:(?! *\$ ).*\n)*)", re.MULTILINE)
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?: \d\d:\d\d|-\d{6}-\d{6})?")


@dataclass(frozen=True)
class Example:
    command: str
    shown: list[str]
    printed: list[str]
    code: int
    span: tuple[int, int]
    """Where the shown output is in the page."""
    margin: str

    @property
    def true(self) -> bool:
        """A refusal must be shown. Otherwise, an example that shows nothing need only run."""
        if self.code >= BAD_INPUT and not any("Error" in line for line in self.shown):
            return False
        return not self.shown or matches(self.shown, self.printed)


def matches(shown: list[str], printed: list[str]) -> bool:
    """`...` is any lines if it stands alone, and otherwise any text. Any date is as good."""

    def pattern(line: str) -> str:
        if line.strip() == ANY:
            return r"(?:.*\n)*?"
        return ".*".join(map(re.escape, _MOMENT.sub("date", line).split(ANY))) + "\n"

    text = _MOMENT.sub("date", "".join(f"{line}\n" for line in printed))
    return bool(re.fullmatch("".join(map(pattern, shown)), text))


def refreshed(shown: list[str], printed: list[str]) -> list[str]:
    """What is printed now, with as much left out as the page left out before."""
    if not any(ANY in line for line in shown):
        return printed
    lines: list[str] = []
    place = 0
    for old in shown:
        if old.strip() == ANY or place == len(printed):
            continue
        found = max(range(place, len(printed)), key=lambda at: _likeness(old, printed[at]))
        if found > place:
            lines += [ANY] if ANY in map(str.strip, shown) else printed[place:found]
        lines.append(_elided_as(old, printed[found]))
        place = found + 1
    return lines + [ANY] * (place < len(printed))


def _likeness(old: str, new: str) -> float:
    return 1 if matches([old], [new]) else SequenceMatcher(None, old, new).ratio()


def _elided_as(old: str, new: str) -> str:
    if matches([old], [new]):
        return old
    before, after = (re.findall(r"\.\.\.|[\w,]+(?:\.\d+)?|\s+|.", line) for line in (old, new))
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return "".join(ANY if ANY in before[a:b] else "".join(after[c:d]) for _, a, b, c, d in changes)


def run(command: str, database: Path) -> tuple[int, list[str]]:
    """Its exit code, and both its streams as a terminal would mingle them."""
    program, *args = shlex.split(command.replace("\\\n", " "), comments=True)
    if program != "animo" or "fetch" in args:
        raise ValueError(f"An example runs animo, and may not download: {command}")
    piped = b""
    if "<" in args:
        *args, _, file = args
        piped = Path(file).read_bytes()
    written = io.BytesIO()
    out = io.TextIOWrapper(written, encoding="utf-8", write_through=True)
    code = 0
    with (
        patch.dict(os.environ, ANIMO_DB=str(database)),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(piped), encoding="utf-8")),
        redirect_stdout(out),
        redirect_stderr(out),
    ):
        try:
            main(args)
        except SystemExit as stop:
            code = int(stop.code or 0)
    return code, _lines(written.getvalue().decode().replace(str(database.parent), "~"))


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.strip("\n").rstrip().splitlines()]


def stock(database: Path, plugins: Path) -> None:
    """Every page starts from this: the real cards of both plugins."""
    for game in ("animo", "ani-mayhem"):
        command = shlex.join(("animo", "--game", game, "cards", "import", str(plugins / game)))
        code, printed = run(command, database)
        if code:
            raise ValueError("\n".join(printed))


def examples(text: str, stocked: Path) -> Iterator[Example]:
    """A page's commands run in order, after any titled block above them is saved as that file."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        database = Path(shutil.copy(stocked, Path.cwd() / "animo.db"))
        for block in BLOCK.finditer(text):
            language, title, body = block.groups()
            if title:
                Path(title).parent.mkdir(exist_ok=True)
                Path(title).write_text(body, encoding="utf-8")
            elif language == "console":
                for found in _COMMAND.finditer(text, *block.span(3)):
                    margin, command, shown = found.groups()
                    code, printed = run(command, database)
                    lines = _lines(dedent(f"{margin}$\n{shown}").removeprefix("$\n"))
                    yield Example(command, lines, printed, code, found.span(3), margin)


def refresh(page: Path, stocked: Path) -> None:
    text = page.read_text(encoding="utf-8")
    for example in reversed([e for e in examples(text, stocked) if not e.true]):
        if example.code >= BAD_INPUT and example.shown != [FILL_IN]:
            print(f"{page.name}: look at this one: {example.command}", *example.printed, sep="\n  ")
            continue
        print(f"{page.name}: refreshed {example.command}")
        lines = "".join(f"{line}\n" for line in refreshed(example.shown, example.printed))
        start, end = example.span
        text = text[:start] + indent(lines, example.margin) + text[end:]
    page.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        stock(template := Path(temporary) / "animo.db", ROOT.parent / "shared" / "data")
        for path in map(Path, sys.argv[1:] or PAGES):
            refresh(path.resolve(), template)
