"""What was read in a note, grouped as a doctor would group it."""

from collections import defaultdict

from huizhen.v1 import consult_pb2, note_pb2, reading_pb2
from huizhen_server.cli.page import Page

Reply = consult_pb2.ExtractResponse | consult_pb2.ConsultResponse

_DAY = 24 * 60
# Each unit with its length, and the shortest time that it is used for, in minutes.
_UNITS = (
    ("years", 365 * _DAY, 365 * _DAY),
    ("months", 30 * _DAY, 60 * _DAY),
    ("days", _DAY, _DAY),
    ("hours", 60, 60),
    ("minutes", 1, 0),
)
_GROUPS = (
    *("POLARITY_PRESENT", "POLARITY_ABSENT", "POLARITY_UNCERTAIN", "TIMING_PAST"),
    *("SUBJECT_FAMILY", "SUBJECT_OTHER", "TIMING_HYPOTHETICAL", "superseded"),
)


def write_reading(page: Page, reply: Reply) -> None:
    groups: dict[str, list[str]] = defaultdict(list)
    for finding in reply.findings:
        if finding.origin == reading_pb2.ORIGIN_MEASURED and finding.polarity == reading_pb2.POLARITY_ABSENT:
            continue  # nobody denied it, and the result itself is shown
        group = _group(finding)
        groups[group].append(_finding(page, finding, group))
    lines = [
        ("patient", _patient(page, reply.patient)),
        *((group, page.join(groups[group])) for group in _GROUPS),
        ("measurements", page.join(_measurement(page, each) for each in reply.measurements)),
        ("medications", page.join(_medication(page, each) for each in reply.medications)),
        ("allergies", page.join(_allergy(page, each) for each in reply.allergies)),
        ("unrecognised", page.join((phrase.text for phrase in reply.unrecognised), "semicolon")),
    ]
    page.heading("reading")
    for key, text in lines:
        page.labelled(key, text, 2, "yellow" if key == "unrecognised" else "")
    if not any(text for _, text in lines):
        page.line(page.word("nothing_read"), indent=2)


def _group(finding: reading_pb2.Finding) -> str:
    if finding.superseded:
        return "superseded"
    if finding.subject != reading_pb2.SUBJECT_PATIENT:
        return reading_pb2.Subject.Name(finding.subject)
    if finding.timing != reading_pb2.TIMING_CURRENT:
        return reading_pb2.Timing.Name(finding.timing)
    return reading_pb2.Polarity.Name(finding.polarity)


def _finding(page: Page, finding: reading_pb2.Finding, group: str) -> str:
    polarity_is_said = group.startswith("POLARITY_") or finding.polarity == reading_pb2.POLARITY_PRESENT
    return page.aside(
        finding.name or finding.text,
        "" if polarity_is_said else page.word(reading_pb2.Polarity.Name(finding.polarity)).lower(),
        page.word("inferred", finding.text) if finding.origin == reading_pb2.ORIGIN_INFERRED else "",
        page.word(reading_pb2.Side.Name(finding.side)),
        _duration(page, finding.duration) if finding.HasField("duration") else "",
    )


def _duration(page: Page, duration: reading_pb2.Duration) -> str:
    unit, length, _ = next(each for each in _UNITS if duration.max_minutes >= each[2])
    ends = (f"{round(minutes / length, 1):g}" for minutes in (duration.min_minutes, duration.max_minutes))
    words = page.word(unit, "–".join(dict.fromkeys(ends)))
    return page.word("about", words) if duration.approximate else words


def _patient(page: Page, patient: note_pb2.Patient) -> str:
    facts = [page.word(note_pb2.Sex.Name(patient.sex))]
    if patient.HasField("age_years"):
        facts.append(_age(page, patient.age_years))
    if patient.HasField("pregnant"):
        facts.append(page.word("pregnant" if patient.pregnant else "not_pregnant"))
    return page.join(facts)


def _age(page: Page, years: float) -> str:
    if years >= 2:
        return page.word("years_old", int(years))
    months = round(years * 12)
    return page.word(
        "age", page.word("months", months) if months >= 2 else page.word("days", round(years * 365))
    )


def _measurement(page: Page, measurement: reading_pb2.Measurement) -> str:
    said = measurement.text or measurement.name
    if measurement.HasField("value"):
        said = f"{measurement.name} {measurement.value:g} {measurement.unit}".rstrip()
    return page.aside(said, page.word(reading_pb2.Flag.Name(measurement.flag)))


def _medication(page: Page, medication: reading_pb2.Medication) -> str:
    status = note_pb2.MedicationStatus.Name(medication.status)
    return page.aside(medication.name or medication.text, page.word(status))


def _allergy(page: Page, allergy: reading_pb2.Allergy) -> str:
    asserted = allergy.polarity == reading_pb2.POLARITY_PRESENT
    doubt = "" if asserted else page.word(reading_pb2.Polarity.Name(allergy.polarity)).lower()
    return page.aside(allergy.name or allergy.text, doubt)
