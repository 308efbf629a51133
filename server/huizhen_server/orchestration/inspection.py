"""What an operator reads from the audit record. Each read is recorded before it is shown."""

from collections import Counter
from dataclasses import dataclass

from huizhen_audit.record import hashed_columns
from huizhen_server.orchestration.archive import open_bundle
from huizhen_server.orchestration.calls import Call, Event
from huizhen_server.orchestration.recorder import Outcome, Recorder


@dataclass(frozen=True, slots=True)
class PhraseCount:
    text: str
    notes: int


@dataclass(frozen=True, slots=True)
class Unrecognised:
    audit_id: str
    notes_read: int
    phrases: tuple[PhraseCount, ...]


def show_record(audit_id: str, caller: str, recorder: Recorder) -> dict[str, object]:
    def work(_: str) -> Outcome[dict[str, object]]:
        record = recorder.archive.get(audit_id)
        shown = {
            **hashed_columns(record),
            "hash": record.hash.hex(),
            "signature": record.signature.hex(),
            "bundle": open_bundle(record, recorder.keyring),
        }
        return Outcome(answer=shown, about=record)

    return recorder.answer(Event.RECORD_READ, Call(caller), work).result()


def list_unrecognised(limit: int, caller: str, recorder: Recorder) -> Unrecognised:
    """The phrases are not copied into this read's record, where they would outlive their patients' keys."""

    def work(audit_id: str) -> Outcome[Unrecognised]:
        counts: Counter[str] = Counter()
        notes = 0
        for record in recorder.archive.records():
            if record.summary.event not in (Event.EXTRACT, Event.CONSULT):
                continue
            if bundle := open_bundle(record, recorder.keyring):
                notes += 1
                counts.update(
                    {" ".join(p["text"].casefold().split()) for p in bundle["reading"]["unrecognised"]}
                )
        commonest = sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:limit]
        phrases = tuple(PhraseCount(text, count) for text, count in commonest)
        return Outcome(answer=Unrecognised(audit_id, notes, phrases), labels={"notes_read": str(notes)})

    return recorder.answer(Event.UNRECOGNISED_READ, Call(caller), work).result()
