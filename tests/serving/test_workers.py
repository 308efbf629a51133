"""Real worker processes that crash, hang and cannot start. The tasks are built-ins, which pickle."""

import os
import time
from contextlib import closing
from functools import partial

import pytest

from huizhen_server.errors import Busy, Fault, WorkerLost
from huizhen_server.orchestration.serving.workers import Workers
from tests.processes import PATIENCE_SECONDS, eventually


def test_a_task_that_kills_every_worker_fails_alone():
    with closing(Workers(1, partial(int, 3), PATIENCE_SECONDS)) as workers:
        with pytest.raises(WorkerLost, match="Two workers"):
            workers.run(os._exit)
        assert (workers.run(str), workers.lost) == ("3", 2)
        with pytest.raises(Fault, match="TypeError"):
            workers.run(len)
        assert (workers.run(str), workers.lost) == ("3", 2)


def test_a_worker_that_hangs_is_killed_and_replaced():
    with closing(Workers(1, partial(int, 3600), patience=0.2)) as workers:
        workers.wait_until_ready()
        with pytest.raises(WorkerLost, match="given up"):
            workers.run(time.sleep)
        eventually(lambda: workers.lost)
        workers.wait_until_ready()
        assert workers.ready == 1


def test_workers_that_cannot_start_are_reported_and_calls_refused():
    with closing(Workers(1, partial(int, "not a number"), PATIENCE_SECONDS)) as workers:
        with pytest.raises(Fault, match="ValueError"):
            workers.wait_until_ready()
        with pytest.raises(Busy, match="No worker is running"):
            workers.run(str)
        assert workers.out_of_order
