"""Failed log-ins and denials are on the record, and a flood of them is not."""

import asyncio
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from huizhen_server.access.door import Door, Knock
from huizhen_server.access.metrics import Metrics
from huizhen_server.errors import Unauthenticated
from huizhen_server.orchestration.calls import Event
from huizhen_server.orchestration.refusals import KINDS_A_PERIOD, STRANGER, Refusal, Refusals
from tests.access.secured import calling, fetch
from tests.processes import eventually

CONSULT, SIGN_OFF = "huizhen.v1.ConsultService/Consult", "huizhen.v1.ReviewService/SignOff"
EVENTS = (Event.LOG_IN_FAILED, Event.ACCESS_DENIED, Event.REFUSALS_COUNTED)


def refusals(site):
    return [
        (each.event, each.caller, each.success, each.failure, json.loads(each.labels))
        for each in site.summaries()
        if each.event in EVENTS
    ]


def test_each_kind_is_recorded_at_once_and_its_repeats_are_counted(own_site):
    with closing(sqlite3.connect(own_site.data_dir / "state.sqlite")) as state, state:
        state.execute("UPDATE credentials SET expires_at = issued_at WHERE name = 'ops'")
    with own_site.serving(own_site.nothing) as server:
        with calling(server, replace(own_site.nothing, token="hzt_wrong")) as call:
            assert {call(CONSULT, b"not protobuf")[0] for _ in range(100)} == {"UNAUTHENTICATED"}
        with calling(server, own_site.tokens["clinical"]) as call:
            before = own_site.records()
            assert "role reviewer" in call(SIGN_OFF)[1]
            assert own_site.records() == before + 1
            assert call(CONSULT, b"not protobuf")[0] == "INVALID_ARGUMENT"
        with calling(server, None) as call:  # fails the handshake
            assert call(CONSULT)[0] == "UNAVAILABLE"
            with pytest.raises(ConnectionError):
                call("GET /readyz")
        elsewhere = {"X-Forwarded-For": "192.0.2.1"}
        assert "expired" in fetch(server, own_site.tokens["operator"], "GET /metrics", headers=elsewhere)[1]
    here = {"peer": "127.0.0.1"}
    repeats = {f"unidentified 127.0.0.1 UNKNOWN_CREDENTIAL {CONSULT}": "99"}
    assert refusals(own_site) == [
        ("log_in_failed", "unidentified", False, "UNKNOWN_CREDENTIAL", here | {"target": CONSULT}),
        ("access_denied", "clinical:his", False, "DENIED", here | {"target": SIGN_OFF}),
        ("log_in_failed", "operator:ops", False, "EXPIRED", here | {"target": "GET /metrics"}),
        ("refusals_counted", "system", True, "", repeats),
    ]
    assert server.log.read_text() == ""


def test_a_flood_from_many_addresses_is_bounded_and_hides_no_insider(own_site):
    flood = [
        Refusal(Event.LOG_IN_FAILED, STRANGER, "NO_TOKEN", CONSULT, f"2001:db8::{n:x}") for n in range(20_000)
    ]
    insider = Refusal(Event.ACCESS_DENIED, "operator:ops", "DENIED", CONSULT, "192.0.2.1")
    with own_site.desk() as desk:
        book = Refusals(desk.stores.recorder)
        for period in ([*flood, insider], [], flood[-1:]):
            for refusal in period:
                if book.count(refusal):
                    book.record(refusal)
            book.end_period()
    recorded = refusals(own_site)
    assert Counter(event for event, *_ in recorded) == {
        "log_in_failed": KINDS_A_PERIOD + 1,
        "access_denied": 1,
        "refusals_counted": 1,
    }
    assert recorded[-2][-1] == {"other_unidentified": str(len(flood) - KINDS_A_PERIOD)}


def test_a_refusal_on_a_full_disk_is_counted_once_there_is_room(own_site, monkeypatch):
    monkeypatch.setattr("huizhen_server.access.door.PERIOD_SECONDS", 0.01)
    full = shutil.disk_usage(own_site.data_dir)._replace(free=0)

    def counted(desk):
        return any(each.summary.event == Event.REFUSALS_COUNTED for each in desk.stores.archive.records())

    async def knock(desk):
        door = Door(desk, Metrics(), secured=True)
        with monkeypatch.context() as patch:
            patch.setattr(shutil, "disk_usage", lambda _: full)
            async with door.counting_refusals():
                with pytest.raises(Unauthenticated):
                    await door.admit(Knock(CONSULT, "192.0.2.1"))
        async with door.counting_refusals():
            await asyncio.to_thread(eventually, lambda: counted(desk))

    with own_site.desk() as desk:
        asyncio.run(knock(desk))
    counts = {f"unidentified 192.0.2.1 NO_TOKEN {CONSULT}": "1"}
    assert refusals(own_site) == [("refusals_counted", "system", True, "", counts)]
