"""Judging a vital sign or result that was sent as a structured field."""

from dataclasses import replace

from huizhen_kb.analytes import AnalyteTable, Meaning
from huizhen_kb.vocabulary import Language
from huizhen_kb.wording import fold, is_han
from huizhen_server.clinical.case import Observation, Patient
from huizhen_server.clinical.extraction.measurements.judging import Verdict, judge_statement
from huizhen_server.clinical.extraction.measurements.quantities import Fit, Reader, read_quantity
from huizhen_server.clinical.extraction.measurements.results import Quantity, figure, result_after
from huizhen_server.clinical.extraction.measurements.scanning import without_contradictions
from huizhen_server.clinical.extraction.measurements.specimens import Specimens
from huizhen_server.clinical.reading import Flag, Measurement

_SEVERITY = (Flag.IMPLAUSIBLE, Flag.LOW, Flag.HIGH, Flag.NORMAL, Flag.NOT_JUDGED)


def judge_observation(
    observation: Observation, field: str, patient: Patient, language: Language, table: AnalyteTable
) -> Measurement:
    """A blood pressure gives its systolic value, with the findings of both halves."""
    first, *others = judge_observations(observation, field, patient, language, table)
    for other in others:
        flag = min(first.flag, other.flag, key=_SEVERITY.index) if other.present else first.flag
        first = replace(first, flag=flag, present=tuple(dict.fromkeys((*first.present, *other.present))))
    return first


def judge_observations(
    observation: Observation, field: str, patient: Patient, language: Language, table: AnalyteTable
) -> list[Measurement]:
    """As `judge_observation`, but with a measurement for each half of a blood pressure."""
    name = observation.name.strip()
    text = " ".join(part for part in (name, observation.value.strip(), observation.unit.strip()) if part)
    custom = Language.ZH if any(map(is_han, name)) else Language.EN
    reader = Reader(text, fold(text), field, patient, language, custom, table)
    meanings = _meanings(table, name)
    if not meanings:
        return [Measurement("", name, text, 0, len(text), Flag.NOT_JUDGED, field=field)]
    verdicts = _verdicts(reader, meanings, len(name), fold(observation.unit).strip())
    return without_contradictions(
        [reader.measurement(key, 0, len(text), each) for key, each in verdicts.items()]
    )


def _meanings(table: AnalyteTable, name: str) -> list[Meaning]:
    """The whole name must be known, apart from a specimen before it and a gloss in brackets after it."""
    folded = fold(name)
    for candidate in (folded, folded.partition("(")[0].strip()):
        if meanings := [each for each in table.named(candidate) if not each.local]:
            return meanings
        names = table.find(candidate)
        if len(names) == 1 and Specimens.is_prefix(candidate[: names[0].start]):
            quantity, statement = result_after(f"{candidate} 0", names[0].end)
            if quantity and not statement and quantity.start >= len(candidate):
                return Specimens(candidate).meanings(names[0])[0]
    return []


def _verdicts(reader: Reader, meanings: list[Meaning], at: int, unit: str) -> dict[str, Verdict]:
    quantity, statement = result_after(reader.folded, at)
    unjudged = {meanings[0].id: Verdict(Flag.NOT_JUDGED)}
    if quantity:
        if unit and reader.folded[quantity.number_end :].strip() == unit:  # however oddly it is spelt
            quantity = replace(quantity, end=len(reader.text), unit=unit)
        valued = read_quantity(reader, meanings, quantity)
        if valued and (valued.fit is not Fit.UNIT_INFERRED or not (unit or quantity.unit)):
            return valued.verdicts
        return unjudged if unit or quantity.unit else _impossible(meanings[0], quantity) or unjudged
    for meaning in meanings:
        if statement and (verdict := judge_statement(meaning.analyte, statement.said, statement.pluses)):
            return {meaning.id: verdict}
    return unjudged


def _impossible(meaning: Meaning, quantity: Quantity) -> dict[str, Verdict]:
    analyte, value = meaning.analyte, figure(quantity.values[0])
    readings = [analyte.convert(value, unit) for unit in (analyte.unit, *analyte.units)]
    if any(each is not None and analyte.possible[0] <= each <= analyte.possible[1] for each in readings):
        return {}
    return {meaning.id: Verdict(Flag.IMPLAUSIBLE, value)}
