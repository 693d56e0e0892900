"""The manual is true: every command is in it, its examples run, and its links lead somewhere."""

import io
import re
import shlex
import shutil
from pathlib import Path

import pytest

from deckbuilder.services.card_data import updates
from deckbuilder.services.opening import open_workspace
from scripts import command_docs
from tests.real_data import shared

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^ *```(\w*)(?: title="([^"]+)")?\n(.*?)^ *```', re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def test_every_command_and_option_is_documented():
    for name, command in command_docs.commands():
        assert command.help, name
        assert all(parameter.help for parameter in command.params), name
    assert text_of(command_docs.PAGE) == command_docs.page(), "run python -m scripts.command_docs"


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", BLOCK.sub("", text_of(page)))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.fixture(scope="session")
def every_game(real_template, tmp_path_factory):
    path = shutil.copy(real_template, tmp_path_factory.mktemp("template") / "games.db")
    with open_workspace(path, "ani-mayhem") as workspace:
        updates.import_plugin(workspace, shared("data/ani-mayhem"))
    return path


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in text_of(page)], ids=lambda page: page.name
)
def test_examples_run(page, every_game, run, tmp_path, monkeypatch):
    """A page's `$ animo` lines run in order, after any titled block is saved as that file."""
    monkeypatch.setenv("ANIMO_DB", str(shutil.copy(every_game, tmp_path / "animo.db")))
    (tmp_path / "folder").mkdir()
    monkeypatch.chdir(tmp_path / "folder")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    for language, title, body in BLOCK.findall(text_of(page)):
        if title:
            Path(title).write_text(body, encoding="utf-8")
        elif language == "console":
            for line in re.findall(r"^ *\$ (.*)", body.replace("\\\n", " "), re.MULTILINE):
                program, *args = shlex.split(line, comments=True)
                assert program == "animo", line
                assert "fetch" not in args, "an example may not download"
                if "<" in args:
                    *args, _, file = args
                    piped = io.BytesIO(Path(file).read_bytes())
                    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(piped, encoding="utf-8"))
                result = run(*args)
                assert result.code in (0, 1), f"{line}\n{result.err}"
