"""Worker processes for long computations, in a pebble pool."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self, TypeVar
from weakref import WeakSet

from deckbuilder.model.errors import Cancelled, UserError

if TYPE_CHECKING:
    from pebble import ProcessPool

T = TypeVar("T")

_INLINE_SECONDS = 0.3
"""Work that is done sooner than this is not worth starting processes for."""
_MOST_JOBS = 64


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def prepare_for_workers() -> None:
    """Call before an interface replaces the standard streams, which spawning trips over."""
    if os.name == "posix":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()


class Workers:
    """A pool that starts when it is first needed, and that threads may share.

    Processes are spawned on every platform, since forking a program with threads is unsafe.
    Tasks should take about 50 ms: when a caller gives up, the few that it sent are left to finish.
    """

    def __init__(self, jobs: int | None = None, *, isolated: bool = False) -> None:
        """`isolated` keeps all work out of this process, where it would stall an interface."""
        self.jobs = min(jobs or cores(), _MOST_JOBS)
        self.startup_seconds = 0.0
        self._isolated = isolated
        self._inline_seconds = 0.0
        self._pool: ProcessPool | None = None
        self._sent: WeakSet[Future[Any]] = WeakSet()
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop every worker, busy or not. A thread that waits for one gets Cancelled."""
        with self._lock:
            for future in self._sent:
                future.cancel()
            if self._pool:
                self._pool.stop()  # type: ignore[no-untyped-call]
                self._pool.join()
                self._pool = None

    def map(self, function: Callable[..., T], tasks: Iterable[tuple[Any, ...]]) -> Iterator[T]:
        """`function(*task)` for each task, in order. Tasks are drawn only as they are needed."""
        running: deque[Future[T]] = deque()
        for task in tasks:
            if self._isolated or (self.jobs > 1 and self._inline_seconds >= _INLINE_SECONDS):
                running.append(self._send(function, task))
                if len(running) > 2 * self.jobs:
                    yield self._result(running.popleft())
            else:
                start = time.perf_counter()
                result = function(*task)
                self._inline_seconds += time.perf_counter() - start
                yield result
        while running:
            yield self._result(running.popleft())

    def _send(self, function: Callable[..., T], task: tuple[Any, ...]) -> Future[T]:
        from pebble import ProcessPool

        with self._lock:
            if self._pool is None:
                start = time.perf_counter()
                context: Any = multiprocessing.get_context("spawn")
                self._pool = ProcessPool(self.jobs, 0, _give_way, [self._isolated], context)
                with _interrupts_ignored():
                    # Unpickling a sample makes a worker import all that the real tasks need.
                    warming = self._pool.schedule(bool, [(function, task)])
                warming.exception()
                self.startup_seconds += time.perf_counter() - start
            future = self._pool.schedule(function, task)
            self._sent.add(future)
            return future

    def _result(self, future: Future[T]) -> T:
        from pebble import ProcessExpired

        try:
            return future.result()
        except CancelledError:
            raise Cancelled from None
        except (ProcessExpired, BrokenExecutor) as error:
            self.close()
            raise UserError("A worker stopped. The machine may be out of memory.") from error


def _give_way(to_interface: bool) -> None:
    if to_interface and hasattr(os, "nice"):
        os.nice(10)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A process spawned meanwhile ignores Ctrl-C from its first instruction."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
