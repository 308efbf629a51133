"""What a caller sends (a `Note`), and the one form that intake turns it into (a `Case`)."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from huizhen_kb.vocabulary import Language, Section, Sex


class Intent(StrEnum):
    ANALYSE = "analyse"
    DIFFERENTIATE = "differentiate"
    JUDGE_PLAN = "judge_plan"


class MedicationStatus(StrEnum):
    CURRENT = "current"
    PLANNED = "planned"
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True)
class Span:
    """Unicode code points, end exclusive."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Patient:
    """`None` is "not known" throughout."""

    age_years: float | None = None
    sex: Sex | None = None
    pregnant: bool | None = None
    gestation_weeks: float | None = None
    days_since_period: float | None = None


@dataclass(frozen=True, slots=True)
class Observation:
    """A vital sign or result sent as a structured field. `value` may be "38.5", "<0.01" or 阳性."""

    name: str
    value: str
    unit: str = ""


@dataclass(frozen=True, slots=True)
class Prescription:
    name: str
    status: MedicationStatus = MedicationStatus.CURRENT


@dataclass(frozen=True, slots=True)
class Note:
    """The clinical content of a request. It may hold identifiers, so it is never stored or logged."""

    text: str = ""
    sections: tuple[tuple[Section, str], ...] = ()
    patient: Patient = Patient()
    observations: tuple[Observation, ...] = ()
    medications: tuple[Prescription, ...] = ()
    allergies: tuple[str, ...] = ()
    department: str = ""
    language: Language | None = None
    spans: tuple[Span, ...] = ()
    intent: Intent | None = None
    compare: tuple[str, ...] = ()
    proposed_tests: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Passage:
    """One masked free-text field. `field` is its name in the request: "text" or "sections[0]"."""

    field: str
    text: str
    section: Section | None = None


@dataclass(frozen=True, slots=True)
class Case:
    """A validated note with every identifier masked. `today` is the date that relative times count from."""

    passages: tuple[Passage, ...]
    language: Language
    today: date
    patient: Patient = Patient()
    observations: tuple[Observation, ...] = ()
    medications: tuple[Prescription, ...] = ()
    allergies: tuple[str, ...] = ()
    department: str = ""
    spans: tuple[Span, ...] = ()
    intent: Intent | None = None
    compare: tuple[str, ...] = ()
    proposed_tests: tuple[str, ...] = ()
