"""Keeping what was read until it changes, and reading a lot of it quickly."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from deckbuilder.services.workspace import Workspace

T = TypeVar("T")
P = ParamSpec("P")
Reader = Callable[Concatenate[Workspace, P], T]


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Making 20,000 objects sets off a full collection, which takes four times as long as they."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def remembered(stamp_of: Callable[[Workspace], str]) -> Callable[[Reader[P, T]], Reader[P, T]]:
    """Keep what a reader returns until the stamp or the catalogue changes. Do not alter it."""

    def decorate(read: Reader[P, T]) -> Reader[P, T]:
        kept: WeakKeyDictionary[Workspace, tuple[object, dict[object, T]]] = WeakKeyDictionary()

        @wraps(read)
        def recall(workspace: Workspace, /, *args: P.args, **kwargs: P.kwargs) -> T:
            with workspace.database.read():
                state = stamp_of(workspace), workspace.catalogue
                if (known := kept.get(workspace)) is None or known[0] != state:
                    known = kept[workspace] = state, {}
                if (asked := (args, *kwargs.items())) not in known[1]:
                    with without_garbage_collection():
                        known[1][asked] = read(workspace, *args, **kwargs)
                return known[1][asked]

        return recall

    return decorate
