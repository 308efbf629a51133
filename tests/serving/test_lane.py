"""What a lane does while its only thread is held up."""

import threading
from contextlib import closing

import pytest

from huizhen_server.errors import Busy, Expired, Fault
from huizhen_server.orchestration.calls import Held, Priority
from huizhen_server.orchestration.serving.lane import Lane
from tests.processes import PATIENCE_SECONDS


def test_calls_past_their_time_are_refused_and_never_started():
    release, started = threading.Event(), []
    with closing(Lane("fast", 1, 10, budget=0.01)) as lane:
        first = lane.submit(lambda: Held(release.wait(PATIENCE_SECONDS)), Priority.EMERGENCY)
        emergency = lane.submit(lambda: Held("seen"), Priority.EMERGENCY)
        late = lane.submit(lambda: Held(started.append("late")), Priority.INPATIENT)
        expired = lane.submit(lambda: Held(started.append("expired")), Priority.EMERGENCY, deadline=0)
        with pytest.raises(Busy, match=r"budget of 0\.01 s") as refusal:
            late.result(PATIENCE_SECONDS)
        with pytest.raises(Expired):
            expired.result(PATIENCE_SECONDS)
        release.set()
        assert (first.result(), emergency.result(), started) == (True, "seen", [])
        assert refusal.value.retry_seconds > 0


def test_a_defect_costs_one_call_and_not_the_thread():
    with closing(Lane("fast", 1, 10, PATIENCE_SECONDS)) as lane:
        with pytest.raises(Fault, match="ZeroDivisionError"):
            lane.submit(lambda: Held(1 / 0), Priority.BATCH).result()
        assert lane.submit(lambda: Held(1), Priority.BATCH).result() == 1
    with pytest.raises(Busy, match="stopping"):
        lane.submit(lambda: Held(1), Priority.EMERGENCY)
