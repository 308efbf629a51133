"""Issuing, rotating and revoking, and whose name ends up on the record."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from huizhen.client import CallFailed, typed_errors
from huizhen.v1.consult_pb2 import ConsultRequest
from huizhen.v1.identity_pb2 import IssueIdentityRequest, ListIdentitiesRequest, RevokeIdentityRequest
from huizhen.v1.identity_pb2_grpc import IdentityServiceStub
from huizhen.v1.operator_pb2 import ShowRecordRequest
from huizhen.v1.operator_pb2_grpc import OperatorServiceStub
from huizhen.v1.review_pb2 import SignOffRequest
from tests.access.secured import calling, client, fetch, proofs
from tests.processes import DISSECTION

EXTRACT = "huizhen.v1.ConsultService/Extract"


def issue(site, name, role="ROLE_CLINICAL", **fields):
    with site.owner() as owner, typed_errors():
        request = IssueIdentityRequest(name=name, role=role, **fields)
        return IdentityServiceStub(owner.channel).IssueIdentity(request)


def revoke(site, name, credential_id=""):
    with site.owner() as owner, typed_errors():
        request = RevokeIdentityRequest(name=name, credential_id=credential_id)
        return IdentityServiceStub(owner.channel).RevokeIdentity(request)


def record(site, audit_id):
    with site.owner() as owner:
        reply = OperatorServiceStub(owner.channel).ShowRecord(ShowRecordRequest(audit_id=audit_id))
    return json.loads(reply.record_json)


def test_callers_at_once_are_each_recorded_in_their_own_name(tls, tls_site):
    """They also use one idempotency key, and none is given another's reply."""
    tokens = {name: proofs(issue(tls_site, name))[0] for name in ("ward-1", "ward-2", "ward-3")}

    def consult(name):
        with client(tls, tokens[name]) as ward:
            return ward.consult(ConsultRequest(note={"text": DISSECTION}, idempotency_key="same")).audit_id

    with ThreadPoolExecutor() as threads:
        callers = [record(tls_site, audit_id)["caller"] for audit_id in threads.map(consult, tokens)]
    assert callers == [f"clinical:{name}" for name in tokens]


def test_a_streamed_consult_is_recorded_in_the_certificates_name(mutual, mutual_site):
    *_, last = mutual.client.stream_consult(DISSECTION)
    assert record(mutual_site, last.consult.audit_id)["caller"] == "clinical:his"


def test_rotation_and_revocation_on_open_connections(tls, tls_site):
    first, second = issue(tls_site, "lab"), issue(tls_site, "lab")
    keyed = ConsultRequest(note={"text": DISSECTION}, idempotency_key="k")
    with client(tls, proofs(first)[0]) as old, client(tls, proofs(second)[0]) as new:
        answered = old.consult(keyed)
        revoke(tls_site, "lab", first.credential.id)
        with pytest.raises(CallFailed, match="revoked"):
            old.consult(keyed)
        assert new.consult(keyed) == answered
        revoked = revoke(tls_site, "lab")
        with pytest.raises(CallFailed, match="revoked") as caught:
            new.consult(keyed)
    assert (caught.value.code.name, caught.value.reason) == ("UNAUTHENTICATED", "UNAUTHENTICATED")
    assert revoke(tls_site, "lab").credentials == revoked.credentials
    entry = record(tls_site, revoked.audit_id)
    assert (entry["event"], json.loads(entry["labels"])["ids"]) == ("identity_revoked", second.credential.id)


def test_a_revoked_certificate_is_refused_even_beside_a_good_token(mutual, mutual_site):
    _, certificate = proofs(issue(mutual_site, "scraper", "ROLE_OPERATOR"))
    both = replace(certificate, token=mutual_site.tokens["clinical"].token)
    with client(mutual, both) as gateway:
        assert record(mutual_site, gateway.extract(DISSECTION).audit_id)["caller"] == "clinical:his"
        assert fetch(mutual, certificate, "GET /metrics")[0] == "HTTP 200"
        revoke(mutual_site, "scraper")
        with pytest.raises(CallFailed, match="revoked"):
            gateway.extract(DISSECTION)
    assert fetch(mutual, certificate, "GET /metrics")[0] == "UNAUTHENTICATED"


def test_another_appliances_credentials_are_refused(tls, mutual, tls_site, mutual_site):
    for server, foreign, own, refusal in (
        (tls, mutual_site.tokens, tls_site, "UNAUTHENTICATED"),
        (mutual, tls_site.certificates, mutual_site, "UNAVAILABLE"),
    ):
        with calling(server, replace(foreign["clinical"], authority=own.nothing.authority)) as call:
            assert call(EXTRACT)[0] == refusal


def test_neither_side_settles_for_less_than_tls_with_the_right_server(tls, mutual_site):
    for credentials in (None, mutual_site.tokens["clinical"]):
        with calling(tls, credentials) as call:
            assert call(EXTRACT)[0] == "UNAVAILABLE"
            with pytest.raises(OSError, match=r"closed connection|reset|CERTIFICATE_VERIFY_FAILED"):
                call("GET /readyz")


def test_a_reviewer_signs_off_in_their_own_name_only(tls, tls_site):
    consult_id = tls.client.consult("乏力，有点头晕").audit_id
    approval = {"audit_id": consult_id, "decision": "DECISION_APPROVED"}
    with client(tls, tls_site.tokens["reviewer"]) as senior:
        with pytest.raises(CallFailed) as caught:
            senior.sign_off(SignOffRequest(reviewer="D-2", **approval))
        assert (caught.value.code.name, caught.value.field) == ("PERMISSION_DENIED", "reviewer")
        done = senior.sign_off(SignOffRequest(**approval))
        assert senior.sign_off(SignOffRequest(reviewer="D-1", **approval)) == done
    entry = record(tls_site, done.audit_id)
    assert (entry["caller"], entry["bundle"]["clinician_id"]) == ("reviewer:D-1", "D-1")


@pytest.mark.parametrize(
    ("name", "fields", "field"),
    [
        ("his", {"role": "ROLE_AUDITOR"}, "name"),
        ("HIS", {}, "name"),
        ("", {}, "name"),
        ("local:root", {}, "name"),
        ("王医生", {}, "name"),
        ("a" * 65, {}, "name"),
        ("pacs", {"days": 1826}, "days"),
        ("pacs", {"role": "ROLE_UNSPECIFIED"}, "role"),
    ],
)
def test_what_is_not_issued(tls, tls_site, name, fields, field):
    with pytest.raises(CallFailed) as caught:
        issue(tls_site, name, **fields)
    assert (caught.value.reason, caught.value.field) == ("INVALID_REQUEST", field)


@pytest.mark.parametrize(("name", "credential_id"), [("nobody", ""), ("his", "no-such-id")])
def test_revoking_nothing_is_an_error(tls, tls_site, name, credential_id):
    with pytest.raises(CallFailed, match="no such"):
        revoke(tls_site, name, credential_id)


def test_no_secret_is_kept(tls, tls_site):
    issued = issue(tls_site, "radiology")
    assert fetch(tls, proofs(issued)[0], "GET /metrics")[0] == "PERMISSION_DENIED"
    kept = b"".join(path.read_bytes() for path in tls_site.folder.rglob("*") if path.is_file())
    assert issued.credential.id.encode() in kept
    assert issued.token.encode() not in kept
    assert issued.private_key_pem.splitlines()[2].encode() not in kept


def test_a_revocation_survives_a_crash_between_the_record_and_the_state(own_site):
    with own_site.desk() as desk:
        audit_id = desk.revoke_identity(RevokeIdentityRequest(name="his")).audit_id
    with closing(sqlite3.connect(own_site.data_dir / "state.sqlite")) as state, state:
        state.execute("UPDATE credentials SET revoked_at = NULL")
        state.execute("UPDATE reservations SET committed = 0 WHERE audit_id = ?", (audit_id,))
    with own_site.desk() as desk:
        listed = desk.list_identities(ListIdentitiesRequest()).credentials
    assert [each.name for each in listed if each.HasField("revoked_at")] == ["his"]
