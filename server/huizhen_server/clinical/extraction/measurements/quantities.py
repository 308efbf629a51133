"""Reading a figure as one analyte: settling its unit, converting it and judging it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from huizhen_kb.analytes import Analyte, AnalyteTable, Meaning
from huizhen_kb.units import measure
from huizhen_kb.vocabulary import Language
from huizhen_server.clinical.case import Patient
from huizhen_server.clinical.extraction.measurements import judging
from huizhen_server.clinical.extraction.measurements.judging import Limits, Verdict
from huizhen_server.clinical.extraction.measurements.results import Quantity, Remarks, figure, remarks_at
from huizhen_server.clinical.reading import Flag, Measurement

_DEGREES = "°"
_TITRE = "titre"


class Fit(IntEnum):
    """How well a figure suits an analyte, worst first."""

    UNIT_UNKNOWN = 1
    UNIT_IN_DOUBT = 2
    UNIT_INFERRED = 3
    UNIT_WRITTEN = 4


@dataclass(frozen=True, slots=True)
class Reader:
    """One text and whom it is about. `custom` is the language whose habits decide an unwritten unit."""

    text: str
    folded: str
    field: str
    patient: Patient
    language: Language
    custom: Language
    table: AnalyteTable

    def measurement(self, key: str, start: int, end: int, verdict: Verdict) -> Measurement:
        analyte = self.table.analytes[key]
        return Measurement(
            key,
            analyte.name[self.language],
            self.text[start:end],
            start,
            end,
            verdict.flag,
            verdict.value,
            "" if verdict.value is None else analyte.unit,
            *verdict.limits,
            verdict.present,
            verdict.absent,
            self.field,
        )


@dataclass(frozen=True, slots=True)
class Valued:
    """`verdicts` is by analyte id, and has two for a blood pressure."""

    meaning: Meaning
    fit: Fit
    end: int
    verdicts: dict[str, Verdict]


def read_quantity(reader: Reader, meanings: Sequence[Meaning], quantity: Quantity) -> Valued | None:
    """The first of a name's meanings that the figure suits best."""
    best = None
    for meaning in meanings:
        valued = _read_as(reader, meaning, quantity)
        if valued and (not best or valued.fit > best.fit):
            best = valued
    return best


def _read_as(reader: Reader, meaning: Meaning, quantity: Quantity) -> Valued | None:
    analyte = meaning.analyte
    scored = bool(quantity.under) and figure(quantity.under[0]) == analyte.out_of
    if (quantity.under and not (scored or analyte.over)) or (quantity.titre and analyte.unit != _TITRE):
        return None
    fit, unit = (
        (Fit.UNIT_WRITTEN, analyte.unit) if scored or quantity.titre else _unit(reader, meaning, quantity)
    )
    written = quantity.unit and (
        unit == quantity.unit or measure(quantity.unit)[0] == _DEGREES or fit is Fit.UNIT_UNKNOWN
    )
    remarks = remarks_at(reader.text, reader.folded, quantity.end if written else quantity.number_end)
    if fit is None and not quantity.counts and not analyte.unit and remarks.end > quantity.number_end:
        fit = Fit.UNIT_IN_DOUBT
    if fit is None or (quantity.counts and not written and not scored and not remarks.said):
        return None
    if not unit:
        return Valued(meaning, fit, remarks.end, {meaning.id: _judge_as_printed(analyte, quantity, remarks)})
    verdicts = {meaning.id: _judge(reader.patient, analyte, quantity, unit, remarks)}
    if quantity.under and (partner := reader.table.analytes.get(analyte.over)):
        lower = replace(quantity, values=quantity.under)
        verdicts[analyte.over] = _judge(reader.patient, partner, lower, unit, Remarks(remarks.end))
        verdicts = _as_pair(verdicts)
    return Valued(meaning, fit, remarks.end, verdicts)


def _unit(reader: Reader, meaning: Meaning, quantity: Quantity) -> tuple[Fit | None, str]:
    analyte = meaning.analyte
    if quantity.unit and analyte.convert(1, quantity.unit) is not None:
        return Fit.UNIT_WRITTEN, quantity.unit
    if "/" in quantity.unit:
        is_rate = not measure(quantity.unit)[0].endswith(("/l", "/hp", "/g", "/mol"))  # a dose, as 5 mg/d
        return (None if is_rate else Fit.UNIT_UNKNOWN), ""
    in_degrees = bool(quantity.unit) and measure(quantity.unit)[0] == _DEGREES
    if (
        not analyte.unit
        or analyte.unit == _TITRE
        or (in_degrees and _DEGREES not in measure(analyte.unit)[0])
    ):
        return None, ""
    value = figure(quantity.values[0])
    low, high = analyte.likely or analyte.possible
    customary = analyte.implied.get(reader.custom, (analyte.unit,))
    if len(meaning.terse) == 1:  # a letter shows no language: N 0.86
        customary = tuple({unit: None for units in (customary, *analyte.implied.values()) for unit in units})
    units = [unit for unit in customary if low <= round(analyte.convert(value, unit) or 0, 9) <= high]
    if not units and not meaning.terse and high < value <= analyte.possible[1]:
        units = [analyte.unit]
    if len(units) == 1 or (units and value == 0):
        return (Fit.UNIT_WRITTEN if in_degrees else Fit.UNIT_INFERRED), units[0]
    return (Fit.UNIT_IN_DOUBT if units else None), ""


def _judge(patient: Patient, analyte: Analyte, quantity: Quantity, unit: str, remarks: Remarks) -> Verdict:
    """Of a range of readings, the abnormal end counts."""
    printed = _printed_limits(analyte, unit, remarks)
    limits = printed or judging.reference_limits(analyte, patient)
    verdicts = [
        judging.judge_value(
            analyte,
            _converted(analyte, written, unit),
            limits,
            bound=quantity.bound,
            said=remarks.said,
            printed=bool(printed),
        )
        for written in quantity.values
    ]
    return (
        verdicts[0] if verdicts[0].flag is Flag.LOW and verdicts[-1].flag is not Flag.HIGH else verdicts[-1]
    )


def _converted(analyte: Analyte, written: str, unit: str) -> float:
    """Conversion adds no precision: 99.2 °F is 37.3 ℃."""
    digits = len(written.replace(".", "").replace(",", "").lstrip("+-0"))
    return float(f"{analyte.convert(figure(written), unit):.{max(3, digits)}g}")


def _printed_limits(analyte: Analyte, unit: str, remarks: Remarks) -> Limits | None:
    if remarks.unit and analyte.convert(1, remarks.unit) is not None:
        unit = remarks.unit
    low, high = (
        None if limit is None else _converted(analyte, f"{limit:f}", unit)
        for limit in (remarks.low, remarks.high)
    )
    limit = low if high is None else high
    least, most = analyte.likely or analyte.possible
    # Platelets 90,000 (150-400) prints its range on another scale.
    return None if limit is None or not least <= limit <= most else (low, high)


def _judge_as_printed(analyte: Analyte, quantity: Quantity, remarks: Remarks) -> Verdict:
    if remarks.said:
        return judging.judge_statement(analyte, remarks.said) or Verdict(Flag.NOT_JUDGED)
    flag = judging.compare(figure(quantity.values[-1]), (remarks.low, remarks.high), quantity.bound)
    return judging.judge_flag(analyte, flag)


def _as_pair(verdicts: dict[str, Verdict]) -> dict[str, Verdict]:
    """Neither half of 80/120 or 400/80 can be trusted."""
    upper, lower = verdicts.values()
    if Flag.IMPLAUSIBLE in (upper.flag, lower.flag) or (upper.value or 0) <= (lower.value or 0):
        return {key: Verdict(Flag.IMPLAUSIBLE, verdict.value) for key, verdict in verdicts.items()}
    return verdicts
