import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from huizhen.client import CallFailed
from huizhen.v1 import advice_pb2, note_pb2, operator_pb2, operator_pb2_grpc, reading_pb2
from huizhen.v1.consult_pb2 import ConsultRequest, ExtractRequest
from huizhen_server.access.server import MAX_REQUEST_BYTES
from huizhen_server.clinical.intake.admit import MAX_CHARACTERS
from tests.processes import DISSECTION


def test_a_dissection_leads_and_infarction_stays_to_be_ruled_out(server):
    reply = server.client.consult(DISSECTION)
    shown = [each for each in reply.directions if each.placement != advice_pb2.PLACEMENT_OTHER]
    assert reply.urgency == advice_pb2.URGENCY_EMERGENCY
    assert (shown[0].icd10, shown[0].placement) == ("I71.0", advice_pb2.PLACEMENT_LEADING)
    assert any(each.icd10.startswith("I21") and each.must_not_miss for each in shown)
    assert all(each.citations for each in shown)
    assert [each.polarity for each in reply.findings if each.text == "发热"] == [reading_pb2.POLARITY_ABSENT]
    assert reply.notice
    assert reply.versions.pack_digest


def test_the_reply_is_in_the_language_of_the_note_unless_another_is_asked_for(server):
    asked = server.client.consult(ConsultRequest(note={"text": DISSECTION, "language": "LANGUAGE_EN"}))
    assert server.client.consult(DISSECTION).directions[0].name == "主动脉夹层"
    assert (asked.language, asked.directions[0].name.lower()) == (note_pb2.LANGUAGE_EN, "aortic dissection")


def test_offsets_count_code_points(server):
    text = "𠮷😀，胸痛3天"
    [finding] = server.client.extract(text).findings
    assert text[finding.start : finding.end] == finding.text == "胸痛"
    assert (finding.duration.min_minutes, finding.duration.max_minutes) == (4320, 4320)


def test_sections_and_structured_fields(server):
    note = {
        "sections": [
            {"section": "SECTION_CHIEF_COMPLAINT", "text": "腹痛2小时，电话13812345678"},
            {"section": "SECTION_PAST_HISTORY", "text": "高血压"},
        ],
        "patient": {"age_years": 0, "sex": "SEX_FEMALE", "pregnant": False},
        "observations": [{"name": "体温", "value": "39.2", "unit": "℃"}],
        "medications": [{"name": "华法林"}],
        "allergies": ["青霉素"],
    }
    reply = server.client.extract(ExtractRequest(note=note))
    assert reply.patient == note_pb2.Patient(**note["patient"])
    assert {(each.field, each.text) for each in reply.findings} >= {
        ("sections[0]", "腹痛"),
        ("sections[1]", "高血压"),
    }
    assert [len(each.text) for each in reply.deidentified_sections] == [
        len(s["text"]) for s in note["sections"]
    ]
    assert "13812345678" not in str(reply)
    assert [(each.value, each.flag) for each in reply.measurements] == [(39.2, reading_pb2.FLAG_HIGH)]
    assert [each.status for each in reply.medications] == [note_pb2.MEDICATION_STATUS_CURRENT]
    assert [each.text for each in reply.allergies] == ["青霉素"]


def test_text_with_no_complaint_is_answered_with_no_direction(server):
    reply = server.client.consult("今天天气不错")
    assert (list(reply.directions), reply.coverage) == ([], advice_pb2.COVERAGE_NO_COMPLAINT)


def test_a_stream_is_recorded_before_its_first_event_and_puts_alerts_before_the_rest(server, served_site):
    before = served_site.records()
    stream = server.client.stream_consult(DISSECTION)
    first = next(stream)
    assert served_site.records() == before + 1
    second, last = stream
    assert first.reading.audit_id == last.consult.audit_id
    assert first.reading.findings == last.consult.findings
    assert second.alerts.urgency == advice_pb2.URGENCY_EMERGENCY
    assert second.alerts.must_not_miss[0].icd10 == "I71.0"
    assert all(each.must_not_miss for each in second.alerts.must_not_miss)
    assert last.consult.directions == server.client.consult(DISSECTION).directions


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({}, "note.text"),
        ({"note": {"text": " \n"}}, "note.text"),
        ({"note": {"text": "痛" * (MAX_CHARACTERS + 1)}}, "note.text"),
        ({"note": {"text": "胸痛", "patient": {"age_years": -1}}}, "note.patient.age_years"),
        ({"note": {"text": "胸痛", "patient": {"age_years": float("nan")}}}, "note.patient.age_years"),
        ({"note": {"text": "胸痛", "patient": {"sex": 9}}}, "note.patient.sex"),
        ({"note": {"text": "胸痛", "spans": [{"start": 1, "end": 9}]}}, "note.spans[0]"),
        ({"note": {"sections": [{"text": "胸痛"}]}}, "note.sections[0].section"),
        (
            {"note": {"observations": [{"name": "体温", "value": "390", "unit": "℃"}]}},
            "note.observations[0].value",
        ),
        ({"note": {"text": "胸痛"}, "patient_id": "7" * 257}, "patient_id"),
        ({"note": {"text": "胸痛"}, "priority": 99}, "priority"),
    ],
)
def test_bad_input_names_its_field_and_the_server_goes_on(server, fields, at_fault):
    with pytest.raises(CallFailed) as caught:
        server.client.consult(ConsultRequest(**fields))
    failure = caught.value
    assert (failure.code, failure.reason) == (grpc.StatusCode.INVALID_ARGUMENT, "INVALID_REQUEST")
    assert failure.field == at_fault
    assert at_fault.removeprefix("note.") in str(failure)
    assert "痛" not in str(failure)
    assert server.client.extract("胸痛").findings


def test_the_longest_note_is_accepted(server):
    text = ("患者胸痛3天，无发热，一般情况可。" * MAX_CHARACTERS)[:MAX_CHARACTERS]
    assert len(server.client.consult(text).deidentified_text) == MAX_CHARACTERS


def test_an_oversized_message_is_refused(server):
    with pytest.raises(CallFailed) as caught:
        server.client.consult("x" * (MAX_REQUEST_BYTES + 1))
    assert caught.value.code == grpc.StatusCode.RESOURCE_EXHAUSTED


def test_health_reflection_and_metrics(server):
    health = health_pb2_grpc.HealthStub(server.client.channel)
    for service in ("", "huizhen.v1.ConsultService"):
        reply = health.Check(health_pb2.HealthCheckRequest(service=service))
        assert reply.status == health_pb2.HealthCheckResponse.SERVING
    assert (
        "huizhen.v1.ConsultService" in ProtoReflectionDescriptorDatabase(server.client.channel).get_services()
    )
    server.client.extract("胸痛")
    assert server.get("/readyz") == (200, "ready\n")
    assert 'huizhen_calls_total{method="extract",reason="OK"}' in server.get("/metrics")[1]


def test_bundles_cannot_be_read_over_the_network(server):
    request = operator_pb2.ShowRecordRequest(audit_id=server.client.extract("胸痛").audit_id)
    with pytest.raises(grpc.RpcError) as caught:
        operator_pb2_grpc.OperatorServiceStub(server.client.channel).ShowRecord(request)
    assert caught.value.code() == grpc.StatusCode.PERMISSION_DENIED
