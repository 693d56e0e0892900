import re
from pathlib import Path

from deckbuilder.tui import commands


def test_everything_that_a_command_loads_by_name_exists():
    lists = Path(commands.__file__).parent.glob("*/commands.py")
    text = "".join(file.read_text(encoding="utf-8") for file in lists)
    paths = re.findall(r'"([a-z_]+(?:\.\w+){2,})"', text)
    assert "decks.editing.add" in paths
    assert all(callable(commands.load(path)) for path in paths)
