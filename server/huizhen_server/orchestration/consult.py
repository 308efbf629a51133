"""The consult use case: the pipeline's answer, put on the record."""

from dataclasses import asdict, dataclass, fields
from functools import cache, partial

from pydantic import TypeAdapter

from huizhen_server.clinical.advice import Advice, Placement
from huizhen_server.clinical.case import Note
from huizhen_server.orchestration.archive import Bundle
from huizhen_server.orchestration.calls import Call, Event, Held
from huizhen_server.orchestration.extract import Extraction
from huizhen_server.orchestration.knowledge import Knowledge, admit_today
from huizhen_server.orchestration.pipeline import deliberate
from huizhen_server.orchestration.recorder import Outcome, Recorder
from huizhen_server.orchestration.state.sign_offs import LABEL, SignOffStatus


@dataclass(frozen=True, slots=True)
class Consult(Extraction):
    advice: Advice
    sign_off: SignOffStatus


def run_consult(
    note: Note, call: Call, knowledge: Knowledge, recorder: Recorder, *, require_sign_off: bool
) -> Held[Consult]:
    return recorder.answer(Event.CONSULT, call, partial(_consult, note, knowledge, require_sign_off), _recall)


def _consult(note: Note, knowledge: Knowledge, require_sign_off: bool, audit_id: str) -> Outcome[Consult]:
    case = admit_today(note, knowledge.pack)
    stages = deliberate(case, knowledge.pack)
    advice = stages.advice
    awaiting = require_sign_off and advice.needs_senior_review
    sign_off = SignOffStatus.AWAITING if awaiting else SignOffStatus.NOT_REQUIRED
    return Outcome(
        answer=Consult(audit_id, knowledge.versions, case, stages.reading, advice, sign_off),
        bundle={
            "versions": knowledge.versions,
            "settings": {"require_sign_off": require_sign_off},
            **{stage.name: getattr(stages, stage.name) for stage in fields(stages)},
            "sign_off": sign_off,
        },
        department=case.department,
        result=advice.urgency.value,
        items=tuple(d.condition for d in advice.directions if d.placement is not Placement.OTHER),
        sources=_sources(advice),
        versions=asdict(knowledge.versions),
        labels={"coverage": advice.coverage, LABEL: sign_off},
        changes_state=awaiting,
    )


def _sources(advice: Advice) -> tuple[str, ...]:
    cited = [*(d.citations for d in advice.directions), *(test.citations for test in advice.tests)]
    return tuple(sorted({citation.source_id for citations in cited for citation in citations}))


@cache
def _adapter() -> TypeAdapter[Consult]:
    return TypeAdapter(Consult)


def _recall(audit_id: str, bundle: Bundle) -> Consult:
    return _adapter().validate_python({**bundle, "audit_id": audit_id})
