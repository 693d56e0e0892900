"""The manual is true: it has every command, its examples print what it shows, its links work."""

import re

import pytest

from scripts import command_docs, doc_examples
from scripts.doc_examples import BLOCK, PAGES, matches, refreshed
from tests.real_data import shared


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
def stocked(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "games.db"
    doc_examples.stock(path, shared("data"))
    return path


@pytest.mark.simulates
@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in text_of(page)], ids=lambda page: page.name
)
def test_examples_print_what_the_page_shows(page, stocked):
    found = list(doc_examples.examples(text_of(page), stocked))
    wrong = ["\n".join((f"$ {e.command}", *e.printed)) for e in found if not e.true]
    assert not wrong, "\n\n".join((f"python -m scripts.doc_examples {page} refreshes:", *wrong))


PRINTED = ["Percy, 2027-03-01 09:30", "Clock 8.25, at 900 games a second", "", "Won 99%"]


@pytest.mark.parametrize(
    ("shown", "true"),
    [
        (PRINTED, True),
        (["Percy, 2026-12-25 18:00", "..."], True),
        (["...", "Clock 8.25, at ... games a second", "...", "Won 99%"], True),
        (["...", "Clock 8.26, at ... games a second", "..."], False),
        (["...", "Clock ... Won 99%"], False),
        (["...", "Won 99%", "...", "Percy, ...", "..."], False),
        (PRINTED[:2], False),
        (PRINTED[1:], False),
    ],
)
def test_only_what_is_elided_may_differ(shown, true):
    assert matches(shown, PRINTED) == true


@pytest.mark.parametrize(
    ("shown", "new"),
    [
        (["?"], PRINTED),
        (["...", "Won 97%"], ["...", "Won 99%"]),
        (
            ["...", "Clock 9.10, at ... games a second", "..."],
            ["...", "Clock 8.25, at ... games a second", "..."],
        ),
    ],
)
def test_refreshing_keeps_the_elisions(shown, new):
    assert refreshed(shown, PRINTED) == new
