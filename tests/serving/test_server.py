"""A real server with one worker, which the tests stop so that a queue forms, and kill."""

import json
import os
import signal
from contextlib import contextmanager
from pathlib import Path

import grpc
import pytest

from huizhen.client import CallFailed
from huizhen.v1.consult_pb2 import ConsultRequest
from huizhen.v1.operator_pb2 import ShowRecordRequest
from huizhen.v1.operator_pb2_grpc import OperatorServiceStub
from huizhen_server.access.private_socket import running_server
from huizhen_server.folder import DataFolder
from huizhen_server.orchestration.serving.scheduler import LONG_NOTE_CHARACTERS
from tests.processes import DISSECTION, Site, eventually

COUGH = "咳嗽3天"


@pytest.fixture(scope="module")
def small_site(tmp_path_factory, cache_dir):
    return Site(tmp_path_factory.mktemp("small"), cache_dir)


@pytest.fixture(scope="module")
def small(small_site):
    with small_site.serving(workers=1, slow_workers=1, queue_length=4) as server:
        yield server


@pytest.fixture(scope="module")
def record(small_site, small):
    with grpc.insecure_channel(running_server(DataFolder(small_site.data_dir))) as channel:
        show = OperatorServiceStub(channel).ShowRecord
        yield lambda reply: json.loads(show(ShowRecordRequest(audit_id=reply.audit_id)).record_json)


def send(server, priority, text=COUGH, timeout=None):
    """Returns once the scheduler has the call, so that the order of arrival is known."""

    def received():
        return server.metric("huizhen_dequeued_total") + server.metric("huizhen_queue_length")

    before = received()
    request = ConsultRequest(note={"text": text}, priority=f"PRIORITY_{priority}")
    call = server.client.consults.Consult.future(request, timeout=timeout)
    eventually(lambda: call.done() or received() > before)
    return call


@contextmanager
def held_up(server):
    """Yields the call that the stopped worker has."""
    workers = server.workers()
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    try:
        running = send(server, "BATCH")
        eventually(lambda: not server.metric("huizhen_queue_length"))
        yield running
    finally:
        for pid in workers & server.workers():
            os.kill(pid, signal.SIGCONT)


def test_an_emergency_overtakes_a_full_queue_and_the_least_urgent_is_shed(small, record):
    with held_up(small):
        batch, spare, also_spare = (send(small, "BATCH") for _ in range(3))
        inpatient = send(small, "INPATIENT")
        refused = send(small, "BATCH")
        emergency = send(small, "EMERGENCY")
        flagged = send(small, "OUTPATIENT", DISSECTION)
        for call in (refused, also_spare, spare):
            failure = CallFailed(call.exception())
            assert (failure.code, failure.reason) == (grpc.StatusCode.RESOURCE_EXHAUSTED, "BUSY")
            assert failure.retry_seconds > 0
    replies = [call.result() for call in (emergency, flagged, inpatient, batch)]
    records = [record(reply) for reply in replies]
    assert [each["seq"] for each in records] == sorted(each["seq"] for each in records)
    assert (records[1]["priority"], json.loads(records[1]["labels"])["raised_to"]) == (
        "outpatient",
        "emergency",
    )


def test_cancelled_and_expired_calls_are_never_worked_on(small_site, small):
    before = small_site.records()
    with held_up(small) as running:
        send(small, "EMERGENCY").cancel()
        assert send(small, "EMERGENCY", timeout=0.3).code() is grpc.StatusCode.DEADLINE_EXCEEDED
        eventually(lambda: not small.metric("huizhen_queue_length"))
    running.result()
    small.client.consult(COUGH)
    assert small_site.records() == before + 2


def test_a_hit_repeats_the_answer_has_its_own_record_and_is_the_patients_own(small, record):
    def consult(patient, name):
        return small.client.consult(ConsultRequest(note={"text": f"姓名：{name}，头痛"}, patient_id=patient))

    first, again, other = consult("P1", "王建国"), consult("P1", "王建军"), consult("P2", "王建国")
    records = [record(each) for each in (first, again, other)]
    assert [json.loads(each["labels"]).get("cached_from") for each in records] == [None, first.audit_id, None]
    assert records[1]["bundle"]["advice"] == records[0]["bundle"]["advice"]
    assert again.audit_id != first.audit_id
    again.audit_id = first.audit_id
    assert again == first


def test_a_dead_worker_is_replaced_and_its_call_answered(small):
    [worker] = small.workers()
    with held_up(small) as running:
        queued = send(small, "OUTPATIENT", "腹泻2天")
        os.kill(worker, signal.SIGKILL)
        assert running.result().findings
        assert queued.result().findings
    assert len(small.workers() - {worker}) == small.metric("huizhen_workers_lost_total") == 1
    assert "is being replaced" in small.log.read_text()


def test_a_long_note_takes_the_slow_lane(small):
    with held_up(small) as running:
        assert small.client.consult(COUGH + "。" * LONG_NOTE_CHARACTERS).findings
        assert not running.done()
    assert small.metric("huizhen_dequeued_total", lane="slow", fate="started") == 1


def test_workers_hold_no_store_and_end_with_a_killed_front(site):
    with site.serving(workers=1) as server:
        [worker] = server.workers()
        opened = [path.resolve() for path in Path(f"/proc/{worker}/fd").iterdir()]
        assert not [path for path in opened if path.is_relative_to(site.data_dir)]
        server.process.kill()
    eventually(lambda: not Path(f"/proc/{worker}/fd/0").exists())


def test_a_batch_is_answered_the_same_by_workers(site):
    rows = [{"id": n, "text": f"咳嗽{n % 20}天" if n % 20 else ""} for n in range(200)]
    lines = "".join(json.dumps(row) + "\n" for row in rows).encode()
    alone, shared = (
        [{**json.loads(line), "audit_id": ""} for line in output.splitlines()]
        for output in (site.out("consult", "--batch", "-", stdin=lines, workers=count) for count in (0, 2))
    )
    assert shared == alone
    assert [(row["id"], "error" in row) for row in shared] == [(row["id"], not row["text"]) for row in rows]
