"""Opening the interface."""

import gc
import sys
from collections.abc import Callable

from deckbuilder.analysis.workers import Workers, cores, prepare_for_workers
from deckbuilder.services.cards import pictures
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.app import DeckbuilderApp
from deckbuilder.tui.cards import painting
from deckbuilder.tui.page import Page

_MOST_WORKERS = 8
"""They stay for as long as the interface is open, so a large machine should not get one a core."""
_TURN_SECONDS = 0.001
"""A key passes through three threads, and each waits this long for a busy one."""
_COLLECTIONS = 4000, 50
"""Garbage is collected in small lots, since a key waits for each."""


def run(workspace: Workspace, then: Callable[[Page], object] | None = None) -> None:
    """`then` is given the first page, to open another over it."""
    prepare_for_workers()
    if pictures.has_any(workspace):
        painting.ask_terminal()
    gc.freeze()
    gc.set_threshold(*_COLLECTIONS)
    sys.setswitchinterval(_TURN_SECONDS)
    with Workers(min(cores(), _MOST_WORKERS), isolated=True) as pool:
        DeckbuilderApp(workspace, pool, then).run()
