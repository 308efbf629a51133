"""Erasure, legal hold, restriction and retention."""

from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update

from huizhen.v1 import audit_pb2, operator_pb2, review_pb2
from huizhen_server.errors import Denied, InvalidRequest, NotFound
from huizhen_server.orchestration.auditing.custody import apply_retention
from huizhen_server.orchestration.state.tables import bundle_keys
from tests.auditing.calls import VAGUE, consult, files_holding, order, rows, show, verify


def sweep(desk, days_on):
    return apply_retention("test", desk.stores, datetime.now(UTC).date() + timedelta(days_on)).erased


def test_erasure_leaves_no_key_link_cache_or_queue_and_the_chain_verifies(opened):
    with opened(require_sign_off=True) as desk:
        gone, kept = (consult(desk, VAGUE, patient_id=p, idempotency_key=p).audit_id for p in ("P1", "P2"))
        before = show(desk, gone)
        with desk.stores.database.transaction() as connection:
            key = connection.execute(select(bundle_keys).where(bundle_keys.c.id == before["key_id"])).one()
        assert desk.stores.cache.size
        assert files_holding(key.wrapped, desk.settings.data_dir)

        assert order(desk, "erase", patient_id="P1").custody.erased

        after = show(desk, gone)
        assert (after["bundle"], after["custody"]["erased"], after["hash"]) == (None, True, before["hash"])
        assert files_holding(key.wrapped, desk.settings.data_dir) == []
        assert files_holding(key.subject.encode(), desk.settings.data_dir) == []
        assert desk.stores.cache.size == 0
        pending = desk.list_pending(review_pb2.ListPendingSignOffsRequest()).pending
        assert [each.audit_id for each in pending] == [kept]
        assert show(desk, kept)["bundle"]
        assert verify(desk).intact
        with pytest.raises(NotFound, match="erased"):
            desk.audit.replay(audit_pb2.ReplayRequest(audit_id=gone))

        returned = show(desk, consult(desk, VAGUE, patient_id="P1", idempotency_key="P1").audit_id)
        assert returned["bundle"]
        assert returned["subject"] != before["subject"]


def test_an_anonymous_record_is_erased_by_its_id_and_a_patients_is_not(desk):
    anonymous, named = consult(desk).audit_id, consult(desk, patient_id="P1").audit_id
    assert order(desk, "erase", audit_id=anonymous).custody.erased
    with pytest.raises(InvalidRequest, match="name the patient"):
        order(desk, "erase", audit_id=named)
    with pytest.raises(NotFound):
        order(desk, "erase", patient_id="P2")
    assert (show(desk, anonymous)["bundle"], bool(show(desk, named)["bundle"])) == (None, True)


def test_a_restricted_patient_is_still_cared_for_but_not_read(desk):
    audit_id = consult(desk, patient_id="P1").audit_id
    order(desk, "restrict", patient_id="P1")
    assert consult(desk, "胸痛", patient_id="P1").directions
    for read in (
        lambda: show(desk, audit_id),
        lambda: desk.audit.replay(audit_pb2.ReplayRequest(audit_id=audit_id)),
        lambda: desk.audit.prove(audit_pb2.ProveRequest(audit_id=audit_id)),
    ):
        with pytest.raises(Denied):
            read()
    assert desk.list_unrecognised(operator_pb2.ListUnrecognisedRequest()).notes_read == 0
    visible = (
        "SELECT DISTINCT restricted, subject <> '' AS named, first_direction NOTNULL AS shown FROM decisions"
    )
    assert rows(desk, visible) == [{"restricted": True, "named": False, "shown": False}]

    order(desk, "unrestrict", patient_id="P1")
    assert show(desk, audit_id)["bundle"]
    assert rows(desk, visible) == [{"restricted": False, "named": True, "shown": True}]


def test_a_hold_puts_off_an_erasure(desk):
    audit_id = consult(desk, patient_id="P1").audit_id
    order(desk, "hold", patient_id="P1")
    custody = order(desk, "erase", patient_id="P1").custody
    assert (custody.erased, custody.restricted, custody.erasure_due) == (False, True, True)
    assert sweep(desk, 9999) == 0
    order(desk, "release", patient_id="P1")
    assert (sweep(desk, 0), show(desk, audit_id)["bundle"]) == (1, None)


def test_retention_counts_from_a_patients_last_record(opened):
    with opened(retain_min_days=10, retain_max_days=100) as desk:
        ids = {p: consult(desk, patient_id=p).audit_id for p in ("asked", "returned", "held", "idle")}
        with desk.stores.database.transaction() as connection:
            connection.execute(update(bundle_keys).values(last_used=datetime.now(UTC).date() - timedelta(5)))
        consult(desk, patient_id="returned")
        order(desk, "hold", patient_id="held")
        assert order(desk, "erase", patient_id="asked").custody.erasure_due
        assert [sweep(desk, days) for days in (5, 6, 95, 96)] == [0, 1, 0, 1]
        assert [p for p, audit_id in ids.items() if show(desk, audit_id)["bundle"]] == ["returned", "held"]
