"""What holds for the command as a whole."""

import os
import subprocess
import sys

import pytest

from scripts import command_docs


def python(*args, **env):
    return subprocess.run(
        [sys.executable, *args], env=os.environ | env, capture_output=True, check=True
    ).stdout.decode("ascii")


def test_version_names_the_engine(run):
    assert run("--version").out.endswith("(python engine)\n")


def test_help_loads_no_heavy_library():
    code = "import sys, deckbuilder.cli.app; print(*sys.modules)"
    heavy = {"sqlalchemy", "rich", "textual", "httpx", "reportlab", "openpyxl", "lark", "rapidfuzz"}
    assert heavy.isdisjoint(python("-c", code).split())


def test_shell_completion():
    asked = {"_ANIMO_COMPLETE": "complete_bash", "COMP_WORDS": "animo deck ren", "COMP_CWORD": "2"}
    assert python("-m", "deckbuilder", **asked).split() == ["rename"]


def test_an_ascii_terminal_gets_charts_and_accents_without_failing(animo, practice_db):
    animo("deck", "copy", "Practice Meadow", "Zoë")
    command = ("-m", "deckbuilder", "--db", practice_db, "deck", "stats", "Zoe")
    shown = python(*command, PYTHONIOENCODING="ascii")
    assert "Zo\\xeb" in shown
    assert "####" in shown


def test_the_interface_needs_a_terminal(run):
    result = run("--demo")
    assert (result.code, "needs a terminal" in result.err) == (2, True)


@pytest.mark.parametrize(("name", "command"), list(command_docs.commands()))
def test_every_command_that_reports_takes_json(name, command):
    opens_a_screen = name == "animo play"
    assert any("--json" in parameter.opts for parameter in command.params) != opens_a_screen
