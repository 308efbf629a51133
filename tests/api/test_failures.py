"""A real server, overloaded, unable to write, and killed."""

import resource
import sqlite3
from contextlib import closing

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from huizhen.client import CallFailed
from huizhen.v1.consult_pb2 import ConsultRequest
from huizhen.v1.review_pb2 import SignOffRequest
from tests.processes import DISSECTION, eventually


def test_review_calls_past_their_limit_are_refused_not_queued(site):
    with (
        site.serving(max_calls_in_flight=1) as server,
        closing(sqlite3.connect(site.data_dir / "state.sqlite")) as db,
    ):
        db.execute("BEGIN IMMEDIATE")  # holds the first call at its reservation
        review = SignOffRequest(audit_id="none", reviewer="r", decision="DECISION_APPROVED")
        first = server.client.reviews.SignOff.future(review)
        eventually(lambda: "huizhen_calls_in_flight 1.0" in server.get("/metrics")[1])
        with pytest.raises(CallFailed) as caught:
            server.client.pending_sign_offs()
        assert not first.done()
        db.rollback()
        assert (caught.value.code, caught.value.reason) == (grpc.StatusCode.RESOURCE_EXHAUSTED, "BUSY")
        assert first.code() is grpc.StatusCode.NOT_FOUND
        assert server.client.pending_sign_offs() is not None


def test_what_cannot_be_recorded_is_not_answered(site):
    keyed = ConsultRequest(note={"text": DISSECTION}, idempotency_key="k")
    with site.serving() as server:
        health = health_pb2_grpc.HealthStub(server.client.channel)
        answered = server.client.consult(DISSECTION)
        unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))  # as a full disk does

        for call in (
            lambda: server.client.consult(keyed),
            lambda: next(server.client.stream_consult(DISSECTION)),
        ):
            with pytest.raises(CallFailed) as caught:
                call()
            assert (caught.value.code, caught.value.reason) == (grpc.StatusCode.UNAVAILABLE, "CANNOT_RECORD")
        assert server.get("/readyz")[0] == 503
        not_serving = health_pb2.HealthCheckResponse.NOT_SERVING
        eventually(lambda: health.Check(health_pb2.HealthCheckRequest()).status == not_serving)

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        eventually(lambda: server.get("/readyz")[0] == 200)
        assert server.client.consult(keyed).directions == answered.directions
    assert server.process.returncode == 0
    assert site.json("audit", "verify")["intact"]


def test_after_kill_9_under_load_retries_make_one_record_each(site):
    requests = [ConsultRequest(note={"text": f"胸痛{n + 1}小时"}, idempotency_key=str(n)) for n in range(40)]
    with site.serving() as server:
        calls = [server.client.consults.Consult.future(request) for request in requests]
        calls[10].result()
        server.process.kill()
        acknowledged = {n: call.result() for n, call in enumerate(calls) if call.exception() is None}
    with site.serving() as server:
        retried = [server.client.consult(request) for request in requests]
    assert {n: retried[n] for n in acknowledged} == acknowledged
    report = site.json("audit", "verify")
    with_the_configuration = len(requests) + 1
    assert (report["intact"], report["chains"][0]["records"]) == (True, with_the_configuration)
