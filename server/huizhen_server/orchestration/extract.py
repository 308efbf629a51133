"""The extract use case."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import ClassVar

from pydantic import TypeAdapter

from huizhen_models.interfaces import Budget
from huizhen_server.clinical.case import Case
from huizhen_server.clinical.extraction.extract import extract
from huizhen_server.clinical.reading import Reading
from huizhen_server.orchestration.archive import Bundle
from huizhen_server.orchestration.calls import Event
from huizhen_server.orchestration.knowledge import Knowledge, Versions
from huizhen_server.orchestration.models.router import Router
from huizhen_server.orchestration.recorder import Outcome, snapshot


@dataclass(frozen=True, slots=True)
class Extraction:
    versions: Versions
    case: Case
    reading: Reading


@dataclass(frozen=True, slots=True)
class Extracting:
    event: ClassVar[Event] = Event.EXTRACT
    render: Callable[[Extraction], bytes]

    def compute(self, case: Case, knowledge: Knowledge, budget: Budget | None) -> Outcome[bytes]:
        """Extraction keeps to the fast lane, so it waits for no language model."""
        router = Router(knowledge.tiers, knowledge.pack)
        reading = router.read(case, extract(case, knowledge.pack))
        return Outcome(
            answer=self.render(Extraction(knowledge.versions, case, reading)),
            snapshots=snapshot(
                versions=knowledge.versions, case=case, reading=reading, model_calls=router.calls
            ),
            department=case.department,
            versions=asdict(knowledge.versions),
            repeatable=True,
        )

    def recall(self, bundle: Bundle) -> bytes:
        return self.render(TypeAdapter(Extraction).validate_python(bundle))
