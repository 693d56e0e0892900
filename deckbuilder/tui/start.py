"""Opening the interface."""

import sys
import threading
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

import rich.console  # noqa: F401 (both threads need it, and its modules import one another)

from deckbuilder.analysis.workers import Workers, cores, prepare_for_workers
from deckbuilder.services.cards import pictures
from deckbuilder.services.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.tui.page import Page

_MOST_WORKERS = 8
"""They stay for as long as the interface is open, so a large machine should not get one a core."""
_TURN_SECONDS = 0.001
"""A key passes through three threads, and each waits this long for a busy one."""


def run(workspace: Workspace, then: "Callable[[Page], object] | None" = None) -> None:
    """`then` is given the first page, to open another over it."""
    prepare_for_workers()
    # This import asks what the terminal can draw, and mostly has to wait. The rest loads meanwhile.
    asking = threading.Thread(target=import_module, args=["textual_image.renderable"])
    if pictured := pictures.has_any(workspace):
        asking.start()
    from deckbuilder.tui.app import DeckbuilderApp
    from deckbuilder.tui.cards import painting

    with Workers(min(cores(), _MOST_WORKERS), isolated=True) as pool:
        app = DeckbuilderApp(workspace, pool, then)
        if pictured:
            asking.join()
            painting.ask_terminal()
        sys.setswitchinterval(_TURN_SECONDS)
        app.run()
