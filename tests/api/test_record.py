"""What a call leaves on the audit record, and what it must not leave anywhere."""

import grpc
import pytest

from huizhen.client import CallFailed
from huizhen.v1.consult_pb2 import ConsultRequest, ExtractRequest, StreamConsultRequest
from tests.processes import DISSECTION


def test_the_bundle_holds_every_stage(server, served_site):
    note = {"text": DISSECTION + "，电话13812345678", "department": "急诊科"}
    reply = server.client.consult(
        ConsultRequest(note=note, clinician_id="D-17", priority="PRIORITY_EMERGENCY")
    )
    record = served_site.json("audit", "show", reply.audit_id)
    bundle = record["bundle"]

    columns = [record[name] for name in ("event", "success", "caller", "department", "priority", "outcome")]
    assert columns == ["consult", True, "loopback:anonymous", "急诊科", "emergency", "emergency"]
    assert record["items"][0] == reply.directions[0].condition
    assert reply.directions[0].citations[0].source_id in record["sources"]
    assert bundle["case"]["passages"][0]["text"] == reply.deidentified_text
    assert len(bundle["reading"]["findings"]) == len(reply.findings)
    assert bundle["differential"]
    assert bundle["workup"]
    assert bundle["advice"]["summary"] == reply.summary
    assert bundle["versions"]["pack_digest"] == reply.versions.pack_digest
    assert bundle["clinician_id"] == "D-17"
    assert "13812345678" not in str(record)


def test_a_patient_has_one_key_and_an_anonymous_record_its_own(server, served_site):
    patients = ("P-1", " P-1 ", "", "")
    ids = [
        server.client.extract(ExtractRequest(note={"text": "胸痛"}, patient_id=p)).audit_id for p in patients
    ]
    first, again, anonymous, other = (served_site.json("audit", "show", audit_id) for audit_id in ids)
    assert (first["key_id"], first["subject"]) == (again["key_id"], again["subject"])
    assert first["subject"].startswith("patient:")
    assert len({first["key_id"], anonymous["key_id"], other["key_id"]}) == 3


def test_nothing_that_a_caller_wrote_is_in_any_file_or_metric(server, served_site):
    words = ["撕裂样胸背痛", "ward-of-quillfeather", "ZY-20391177", "dr-okonkwo", "retry-110101199003074514"]
    text, department, patient, clinician, key = words
    request = ConsultRequest(
        note={"text": text, "department": department},
        patient_id=patient,
        clinician_id=clinician,
        idempotency_key=key,
    )
    server.client.consult(request)
    request.note.patient.age_years = 999
    with pytest.raises(CallFailed):
        server.client.consult(request)

    files = [server.log, *(path for path in served_site.data_dir.rglob("*") if path.is_file())]
    everything = b"".join(path.read_bytes() for path in files) + server.get("/metrics")[1].encode()
    assert b"loopback:anonymous" in everything
    assert [word for word in words if word.encode() in everything] == []


def test_extracts_and_refused_notes_are_recorded(server, served_site):
    before = served_site.records()
    server.client.extract("胸痛")
    with pytest.raises(CallFailed):
        server.client.extract("")
    assert served_site.records() == before + 2


def test_a_retry_gets_the_first_reply_and_adds_no_record(server, served_site):
    fields = {"note": {"text": DISSECTION}, "idempotency_key": "retried"}
    before = served_site.records()
    calls = [server.client.consults.Consult.future(ConsultRequest(**fields)) for _ in range(8)]
    replies = [call.result() for call in calls]
    *_, streamed = server.client.stream_consult(StreamConsultRequest(**fields))
    assert [*replies, streamed.consult] == [replies[0]] * 9
    assert served_site.records() == before + 1


@pytest.mark.parametrize("change", [{"note": {"text": "腹痛"}}, {"patient_id": "another"}])
def test_a_key_cannot_be_used_for_another_request(server, change):
    fields = {"note": {"text": "胸痛"}, "idempotency_key": "reused"}
    first = server.client.extract(ExtractRequest(**fields))
    with pytest.raises(CallFailed) as caught:
        server.client.extract(ExtractRequest(**fields | change))
    assert (caught.value.code, caught.value.field) == (grpc.StatusCode.ALREADY_EXISTS, "idempotency_key")
    assert server.client.extract(ExtractRequest(**fields)) == first


def test_a_refused_request_does_not_use_up_its_key(server):
    with pytest.raises(CallFailed):
        server.client.consult(ConsultRequest(idempotency_key="corrected"))
    assert server.client.consult(ConsultRequest(note={"text": "胸痛"}, idempotency_key="corrected")).audit_id
