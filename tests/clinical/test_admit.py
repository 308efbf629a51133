from dataclasses import astuple

import pytest

from huizhen_kb.vocabulary import Section, Sex
from huizhen_server.clinical.case import Observation, Patient, Prescription, Span
from huizhen_server.clinical.errors import InvalidNote
from huizhen_server.clinical.intake.admit import MAX_CHARACTERS


@pytest.mark.parametrize(
    ("text", "fields", "field"),
    [
        (" \n", {}, "text"),
        pytest.param("痛" * (MAX_CHARACTERS + 1), {}, "text", id="too long"),
        ("咳嗽", {"patient": Patient(age_years=-1)}, "patient.age_years"),
        ("咳嗽", {"patient": Patient(age_years=float("nan"))}, "patient.age_years"),
        ("咳嗽", {"patient": Patient(sex=Sex.MALE, pregnant=True)}, "patient.pregnant"),
        ("咳嗽", {"spans": (Span(1, 3),)}, "spans[0]"),
        ("咳嗽", {"observations": (Observation("体温", "390", "℃"),)}, "observations[0].value"),
    ],
)
def test_a_bad_note_is_refused_by_field(read, text, fields, field):
    with pytest.raises(InvalidNote) as refusal:
        read(text, **fields)
    assert refusal.value.field == field


def test_every_free_text_field_is_masked(consult):
    phone = "电话13912345678"
    case, _, _ = consult(
        f"咳嗽，{phone}",
        sections=((Section.PAST_HISTORY, phone),),
        observations=(Observation(phone, phone, phone),),
        medications=(Prescription(phone),),
        allergies=(phone,),
        department=phone,
        compare=(phone,),
        proposed_tests=(phone,),
    )
    assert "13912345678" not in str(astuple(case))


@pytest.mark.parametrize(
    ("text", "language"), [("BP 80/50，cTnI(+)，胸痛", "zh"), ("Chest pain for an hour", "en")]
)
def test_the_reply_is_in_the_language_of_the_note(consult, text, language):
    assert consult(text)[0].language == language


def test_sections_and_structured_results_read_like_text(read):
    reading = read(
        "",
        sections=((Section.CHIEF_COMPLAINT, "咳嗽"), (Section.FAMILY_HISTORY, "糖尿病")),
        observations=(Observation("体温", "38.4", "℃"),),
    )
    assert [(f.concept, f.field, f.subject) for f in reading.findings if f.polarity == "present"] == [
        ("cough", "sections[0]", "patient"),
        ("diabetes", "sections[1]", "family"),
        ("fever", "observations[0]", "patient"),
    ]
