import multiprocessing
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from deckbuilder.analysis.workers import Workers
from deckbuilder.model.errors import Cancelled, UserError


def test_a_dead_worker_is_reported_and_closing_stops_a_busy_one():
    before = set(multiprocessing.active_children())
    with ThreadPoolExecutor(1) as thread, Workers(1, isolated=True) as workers:
        with pytest.raises(UserError, match="worker stopped"):
            list(workers.map(os._exit, [(1,)]))
        results = workers.map(time.sleep, [(0,), (600,)])
        assert next(results) is None
        waiting = thread.submit(next, results)
        workers.close()
        assert isinstance(waiting.exception(30), Cancelled)
    assert set(multiprocessing.active_children()) <= before
