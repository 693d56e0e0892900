"""Below the front ends, a message gives its cause, and its remedies only by name."""

import ast
import re
from functools import cache
from pathlib import Path

from deckbuilder.cli import remedies as cli
from deckbuilder.model.errors import Note, UserError
from deckbuilder.tui import remedies as tui

ROOT = Path(__file__).resolve().parents[2]


@cache
def strings():
    """Each with its file and what holds it. Docstrings are left out."""
    return [
        (path.relative_to(ROOT).as_posix(), parent, node)
        for package in ("deckbuilder", "database", "importers", "exports")
        for path in (ROOT / package).rglob("*.py")
        for parent in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if not isinstance(parent, ast.Expr)
        for node in ast.iter_child_nodes(parent)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]


def test_no_message_below_the_front_ends_names_a_flag_or_a_command():
    advice = re.compile(r"(?<![\w!-])--[a-z]{2}|`animo\b")
    assert [
        (path, node.value)
        for path, _, node in strings()
        if not path.startswith(("deckbuilder/cli/", "deckbuilder/tui/"))
        and advice.search(node.value)
    ] == []


def test_the_command_line_words_every_remedy_and_no_other():
    raised = {
        node.value
        for _, call, node in strings()
        if isinstance(call, ast.Call)
        and re.search(r"(Error|^Note|^Unsupported)$", ast.unparse(call.func))
        and node in call.args[1:]
        and re.fullmatch(r"[a-z-]+", node.value)
    }
    named = {node.value for path, _, node in strings() if not path.endswith("/remedies.py")}
    assert "replace-deck" in raised
    assert raised - set(cli.WORDINGS) == set()
    assert {*cli.WORDINGS, *tui.WORDINGS} - named == set()


def test_each_front_end_has_its_own_words():
    refusal = UserError("This deck is for Janken.\nLine 1", "switch-game", subject="janken")
    assert cli.worded(refusal) == (
        "This deck is for Janken. Put `--game janken` before the command.\nLine 1"
    )
    assert tui.worded(refusal) == (
        "This deck is for Janken. Choose that game in the Menu first.\nLine 1"
    )
    assert tui.worded(Note("No such deck.", "list-decks")) == "No such deck."
