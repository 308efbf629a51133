"""The order of a lane's queue, on a clock that the test holds. The budget is 2 s."""

from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen_server.orchestration.calls import Priority
from huizhen_server.orchestration.serving.queue import Queue

EMERGENCY, INPATIENT, OUTPATIENT, BATCH = Priority


def drained(queue):
    return [queue.take().item for _ in range(len(queue))]


def test_calls_that_arrive_together_go_by_priority_then_by_arrival():
    queue = Queue(10, 2)
    for name, priority in zip("abcde", (BATCH, OUTPATIENT, INPATIENT, EMERGENCY, OUTPATIENT), strict=True):
        queue.add(name, priority, 0)
    assert drained(queue) == list("dcbea")


def test_an_old_call_passes_newer_ones_but_never_an_emergency():
    queue = Queue(10, 2)
    queue.add("batch", BATCH, 0)
    queue.add("early inpatient", INPATIENT, 0.9)
    queue.add("late inpatient", INPATIENT, 1.1)
    queue.add("emergency", EMERGENCY, 1.9)
    assert drained(queue) == ["emergency", "early inpatient", "batch", "late inpatient"]


def test_a_declared_emergency_passes_and_displaces_those_that_a_red_flag_raised():
    queue = Queue(2, 2)
    queue.add("raised", EMERGENCY, 0, raised=True)
    queue.add("raised later", EMERGENCY, 1, raised=True)
    assert queue.add("declared", EMERGENCY, 2).item == "raised later"
    assert drained(queue) == ["declared", "raised"]


def test_a_steady_stream_of_inpatients_does_not_starve_a_batch_row():
    queue, served = Queue(10, 2), []
    queue.add("batch", BATCH, 0)
    for tenth in range(20):
        queue.add("inpatient", INPATIENT, tenth / 10)
        assert not queue.take_expired(tenth / 10)
        served.append(queue.take().item)
    assert served.index("batch") == 10


def test_a_full_queue_sheds_its_least_urgent_and_newest():
    queue = Queue(2, 2)
    assert (queue.add("first", BATCH, 0), queue.add("second", BATCH, 0)) == (None, None)
    assert queue.add("third", BATCH, 0).item == "third"
    assert queue.add("outpatient", OUTPATIENT, 0).item == "second"
    assert queue.add("emergency", EMERGENCY, 0).item == "first"


def test_an_emergency_outlasts_the_budget_but_not_its_own_deadline():
    queue = Queue(10, 2)
    queue.add("emergency", EMERGENCY, 0, deadline=30)
    queue.add("hurried", INPATIENT, 0, deadline=1)
    queue.add("patient", INPATIENT, 0)
    expired = [[each.item for each in queue.take_expired(now)] for now in (0.5, 1, 2, 29, 30)]
    assert expired == [[], ["hurried"], ["patient"], [], ["emergency"]]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(Priority), st.floats(0, 1), st.booleans()), max_size=40))
def test_every_call_leaves_once_and_an_emergency_is_shed_only_among_emergencies(arrivals):
    queue, now, left = Queue(4, 2), 0.0, []
    for number, (priority, pause, serve) in enumerate(arrivals):
        now += pause
        left += [each.item for each in queue.take_expired(now)]
        if shed := queue.add(number, priority, now):
            left.append(shed.item)
            if shed.priority is EMERGENCY:
                assert {arrivals[n][0] for n in range(number + 1) if n not in left} == {EMERGENCY}
        assert len(queue) <= 4
        left += [queue.take().item] if serve else []
    assert sorted(left + drained(queue)) == list(range(len(arrivals)))
