"""From a result to its flag, and to the findings that it asserts and denies."""

from dataclasses import dataclass
from math import inf

from huizhen_kb.analytes import ADULT, Analyte, Grade
from huizhen_server.clinical.case import Patient
from huizhen_server.clinical.extraction.measurements.results import Said
from huizhen_server.clinical.reading import Flag

Limits = tuple[float | None, float | None]

_FLAGS = {Said.HIGH: Flag.HIGH, Said.POSITIVE: Flag.HIGH, Said.LOW: Flag.LOW}


@dataclass(frozen=True, slots=True)
class Verdict:
    flag: Flag
    value: float | None = None
    limits: Limits = (None, None)
    present: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()


def reference_limits(analyte: Analyte, patient: Patient) -> Limits:
    """An unknown age is taken as adult, and an unknown sex gets the wider range."""
    age = ADULT if patient.age_years is None else patient.age_years
    fitting = [
        each
        for each in analyte.ranges
        if each.ages[0] <= age < each.ages[1]
        and (each.sex is None or patient.sex in (None, each.sex))
        and (patient.pregnant or not each.pregnant)
    ]
    fitting = [each for each in fitting if each.pregnant] or fitting
    if len(fitting) == 1:
        return fitting[0].low, fitting[0].high
    lows = [each.low for each in fitting if each.low is not None]
    highs = [each.high for each in fitting if each.high is not None]
    return (
        min(lows) if lows and len(lows) == len(fitting) else None,
        max(highs) if highs and len(highs) == len(fitting) else None,
    )


def compare(value: float, limits: Limits, bound: int = 0) -> Flag:
    """`bound` is -1 for "<value" and 1 for ">value", which are judged only if the limit settles them."""
    if limits == (None, None):
        return Flag.NOT_JUDGED
    low, high = -inf if limits[0] is None else limits[0], inf if limits[1] is None else limits[1]
    if bound < 0:
        return Flag.LOW if value <= low else Flag.NORMAL if value <= high and low <= 0 else Flag.NOT_JUDGED
    if bound > 0:
        return (
            Flag.HIGH if value >= high else Flag.NORMAL if value >= low and high == inf else Flag.NOT_JUDGED
        )
    return Flag.LOW if value < low else Flag.HIGH if value > high else Flag.NORMAL


def judge_value(
    analyte: Analyte,
    value: float,
    limits: Limits,
    *,
    bound: int = 0,
    said: Said | None = None,
    printed: bool = False,
) -> Verdict:
    """`said` is the laboratory's own arrow. It, or a `printed` range, outranks the pack's thresholds."""
    if not analyte.possible[0] <= value <= analyte.possible[1]:
        return Verdict(Flag.IMPLAUSIBLE, value)
    flag = _FLAGS[said] if said else compare(value, limits, bound)
    if flag is Flag.NOT_JUDGED:
        return Verdict(flag, value, limits)
    if flag is Flag.NORMAL:
        return Verdict(flag, value, limits, absent=_denied_when_normal(analyte))
    rising = flag is Flag.HIGH
    named, opposite = (analyte.high, analyte.low) if rising else (analyte.low, analyte.high)
    grades = {name: grade for name, grade in analyte.grades.items() if grade.rising == rising}
    met = [name for name, grade in grades.items() if _meets(grade, value + bound * 1e-9, limits[1])]
    present = [name for name in named if printed or said or name in met or name not in grades]
    unmet = [name for name in grades if name not in met and name not in named and not bound]
    present += [name for name in met if name not in present]
    return Verdict(flag, value, limits, tuple(present), _deniable(analyte, (*opposite, *unmet)))


def judge_statement(analyte: Analyte, said: Said, pluses: int = 0) -> Verdict | None:
    """`None` if such a thing is not said of this analyte, or says nothing: a falling CRP is not a low one."""
    if said in (Said.POSITIVE, Said.NEGATIVE, Said.TRACE) and not analyte.qualitative:
        return None
    if said is Said.TRACE:
        return Verdict(Flag.NOT_JUDGED)
    if said in (Said.NORMAL, Said.NEGATIVE):
        return Verdict(Flag.NORMAL, absent=_denied_when_normal(analyte))
    named = analyte.low if said in (Said.LOW, Said.NOT_LOW) else analyte.high
    if not named:
        return None
    if said in (Said.NOT_HIGH, Said.NOT_LOW):
        return Verdict(Flag.NORMAL, absent=_deniable(analyte, named))
    graded = [name for name, grade in analyte.grades.items() if grade.pluses and pluses >= grade.pluses]
    return Verdict(_FLAGS[said], present=(*named, *graded))


def judge_flag(analyte: Analyte, flag: Flag) -> Verdict:
    """For a value that only its own printed range can judge."""
    said = {Flag.HIGH: Said.HIGH, Flag.LOW: Said.LOW, Flag.NORMAL: Said.NORMAL}.get(flag)
    return (said and judge_statement(analyte, said)) or Verdict(flag)


def _meets(grade: Grade, value: float, high: float | None) -> bool:
    return (
        (grade.at_least, grade.below, grade.times) != (None, None, None)
        and (grade.at_least is None or value >= grade.at_least)
        and (grade.below is None or value < grade.below)
        and (grade.times is None or (high is not None and value >= grade.times * high))
    )


def _denied_when_normal(analyte: Analyte) -> tuple[str, ...]:
    return (*analyte.low, *analyte.high) if analyte.denies is None else analyte.denies


def _deniable(analyte: Analyte, names: tuple[str, ...]) -> tuple[str, ...]:
    return names if analyte.denies is None else tuple(name for name in names if name in analyte.denies)
