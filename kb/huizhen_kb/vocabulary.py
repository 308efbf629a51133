"""The closed sets of words that packs and the clinical code share."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar


class Language(StrEnum):
    ZH = "zh"
    EN = "en"


class Sex(StrEnum):
    FEMALE = "female"
    MALE = "male"


class Kind(StrEnum):
    SYMPTOM = "symptom"
    SIGN = "sign"
    LAB = "lab"
    ECG = "ecg"
    IMAGING = "imaging"
    EXPOSURE = "exposure"
    HISTORY = "history"
    QUALIFIER = "qualifier"
    DISEASE = "disease"


class Section(StrEnum):
    CHIEF_COMPLAINT = "chief_complaint"
    PRESENT_ILLNESS = "present_illness"
    PAST_HISTORY = "past_history"
    PERSONAL_HISTORY = "personal_history"
    FAMILY_HISTORY = "family_history"
    MEDICATIONS = "medications"
    ALLERGIES = "allergies"
    DENIED = "denied"
    EXAMINATION = "examination"
    INVESTIGATIONS = "investigations"
    ASSESSMENT = "assessment"
    PLAN = "plan"


class Urgency(StrEnum):
    """In order, most pressing first."""

    EMERGENCY = "emergency"
    URGENT = "urgent"
    ROUTINE = "routine"
    SELF_CARE = "self_care"


class Strict:
    """Base of whatever is read from YAML: a misspelt field is an error, and 120 may stand for "120"."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid", "coerce_numbers_to_str": True}


@dataclass(frozen=True)
class Text(Strict):
    """A name or sentence in both languages."""

    zh: str
    en: str

    def __getitem__(self, language: Language) -> str:
        return self.zh if language is Language.ZH else self.en


@dataclass(frozen=True, kw_only=True)
class Worded(Strict):
    """An entry that a note can mention."""

    name: Text
    zh: tuple[str, ...] = ()
    en: tuple[str, ...] = ()


class Cue(StrEnum):
    """The ids of a pack's `cues/`, beside `heading_<section>`. The core pack's file explains each."""

    DENY = "deny"
    DENY_LIST = "deny_list"
    DENY_NEXT = "deny_next"
    DENY_AFTER = "deny_after"
    AFFIRM = "affirm"
    AFFIRM_AFTER = "affirm_after"
    CONTRAST = "contrast"
    DOUBT = "doubt"
    DOUBT_AFTER = "doubt_after"
    PAST = "past"
    PAST_AFTER = "past_after"
    RESOLVED = "resolved"
    NOW = "now"
    SUPPOSE = "suppose"
    NAMED_ONLY = "named_only"
    RELATIVE = "relative"
    OTHER_PERSON = "other_person"
    ONESELF = "oneself"
    COMPANY = "company"
    FLARE = "flare"
    PATIENT = "patient"
    FALSE_CUE = "false_cue"
    CORRECTION = "correction"
    AND = "and"
    OR = "or"
    ALL = "all"
    LEFT = "left"
    RIGHT = "right"
    BOTH = "both"
    ONE_SIDE = "one_side"
    AT = "at"
    LOCATED = "located"
    WHEN = "when"
    WHEN_AFTER = "when_after"
    PLANNED = "planned"
    STOPPED = "stopped"
    STOPPED_AFTER = "stopped_after"
    TAKING = "taking"
    ALLERGY = "allergy"
    COMPARE = "compare"
    JUDGE_PLAN = "judge_plan"
    GLUE = "glue"
    INSERTED = "inserted"
    FILLER = "filler"
    NOT_CLINICAL = "not_clinical"
    FORBIDDEN = "forbidden"
