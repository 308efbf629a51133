"""The extract use case."""

from dataclasses import asdict, dataclass

from pydantic import TypeAdapter

from huizhen_server.clinical.case import Case, Note
from huizhen_server.clinical.extraction.extract import extract
from huizhen_server.clinical.reading import Reading
from huizhen_server.orchestration.archive import Bundle
from huizhen_server.orchestration.calls import Call, Event, Held
from huizhen_server.orchestration.knowledge import Knowledge, Versions, admit_today
from huizhen_server.orchestration.recorder import Outcome, Recorder


@dataclass(frozen=True, slots=True)
class Extraction:
    audit_id: str
    versions: Versions
    case: Case
    reading: Reading


def run_extract(note: Note, call: Call, knowledge: Knowledge, recorder: Recorder) -> Held[Extraction]:
    def work(audit_id: str) -> Outcome[Extraction]:
        case = admit_today(note, knowledge.pack)
        reading = extract(case, knowledge.pack)
        return Outcome(
            answer=Extraction(audit_id, knowledge.versions, case, reading),
            bundle={"versions": knowledge.versions, "case": case, "reading": reading},
            department=case.department,
            versions=asdict(knowledge.versions),
        )

    return recorder.answer(Event.EXTRACT, call, work, _recall)


def warm_up(knowledge: Knowledge) -> None:
    """Build what extraction builds on first use, so that the first patient does not wait for it."""
    extract(admit_today(Note(text="胸痛1小时, fever, T 38℃"), knowledge.pack), knowledge.pack)


def _recall(audit_id: str, bundle: Bundle) -> Extraction:
    return TypeAdapter(Extraction).validate_python({**bundle, "audit_id": audit_id})
