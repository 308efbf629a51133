"""The regression cases that ship with the product. They are model-authored."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

import yaml

from huizhen_kb.pack import Pack
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.models.router import Router
from huizhen_server.orchestration.models.tiers import Tiers
from huizhen_server.orchestration.pipeline import Stages, deliberate

_FOLDER = Path(__file__).parent / "cases"
_TODAY = date(2026, 1, 15)  # fixed, so that a date in a case means the same on every run


@dataclass(frozen=True, slots=True)
class RegressionCase:
    """`expect` is the condition that the case was written to show."""

    text: str
    expect: str

    def run(self, pack: Pack, tiers: Tiers | None = None) -> Stages:
        """With the student if there are `tiers`, and never with Triton."""
        router = Router(tiers, pack) if tiers else None
        return deliberate(admit(Note(self.text), _TODAY, pack), pack, router=router)


def regression_cases() -> dict[str, RegressionCase]:
    return {
        f"{path.stem}/{name}": RegressionCase(**entry)
        for path in sorted(_FOLDER.glob("*.yaml"))
        for name, entry in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
    }
