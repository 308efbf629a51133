"""The replies of the consult service."""

from dataclasses import dataclass

from huizhen.v1 import advice_pb2, consult_pb2
from huizhen_kb.vocabulary import Language, Section
from huizhen_server.access.mirror import mirror
from huizhen_server.orchestration.consult import Consult
from huizhen_server.orchestration.extract import Extraction


@dataclass(frozen=True, slots=True)
class _SectionText:
    section: Section | None
    text: str


@dataclass(frozen=True, slots=True)
class _MaskedNote:
    deidentified_text: str
    deidentified_sections: tuple[_SectionText, ...]
    language: Language


def extract_reply(extraction: Extraction) -> consult_pb2.ExtractResponse:
    return mirror(consult_pb2.ExtractResponse, extraction, _masked(extraction), extraction.reading)


def consult_reply(consult: Consult) -> consult_pb2.ConsultResponse:
    return mirror(consult_pb2.ConsultResponse, consult, _masked(consult), consult.reading, consult.advice)


def stream_events(consult: Consult) -> list[consult_pb2.StreamConsultResponse]:
    whole = consult_reply(consult)
    shown = (each for each in whole.directions if each.placement != advice_pb2.PLACEMENT_OTHER)
    alerts = mirror(
        consult_pb2.Alerts,
        consult,
        consult.advice,
        must_not_miss=[each for each in shown if each.must_not_miss],
    )
    return [
        consult_pb2.StreamConsultResponse(reading=extract_reply(consult)),
        consult_pb2.StreamConsultResponse(alerts=alerts),
        consult_pb2.StreamConsultResponse(consult=whole),
    ]


def _masked(extraction: Extraction) -> _MaskedNote:
    passages = extraction.case.passages
    return _MaskedNote(
        next((passage.text for passage in passages if passage.field == "text"), ""),
        tuple(_SectionText(p.section, p.text) for p in passages if p.field.startswith("sections[")),
        extraction.case.language,
    )
