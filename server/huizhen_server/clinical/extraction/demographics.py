"""The patient's age, sex, pregnancy and last period, as a note gives them. Other people's are left alone."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from huizhen_kb.vocabulary import Sex
from huizhen_server.clinical.case import Patient
from huizhen_server.clinical.extraction import person_words as words
from huizhen_server.clinical.extraction.timing import words as time_words
from huizhen_server.clinical.extraction.timing.amounts import Amount, read_amounts
from huizhen_server.clinical.extraction.timing.cues import Before
from huizhen_server.clinical.extraction.timing.dates import read_dates, short_date_at
from huizhen_server.clinical.extraction.timing.roles import Role, role_of
from huizhen_server.clinical.extraction.timing.words import DAY, WEEK, YEAR

_PERSON = re.compile(rf"(?P<patient>{words.PATIENT})|{words.NOT_A_RELATIVE}|(?P<relative>{words.RELATIVE})")
_RELATIVE_AFTER = re.compile(rf"(?:[ -]old |的| )?(?:{words.RELATIVE})(?! of )")
_OWN_KIN = re.compile(words.OWN_KIN, re.ASCII)
_MINE = re.compile(r"我|\bmy ")
_ONESELF = re.compile(words.ONESELF, re.ASCII)
_SEX_BEFORE = Before(words.SEX_BEFORE)
_ONSET_BEFORE = Before(words.ONSET_BEFORE)
_ONSET_AFTER = re.compile(words.ONSET_AFTER)
# An age with no unit. "102 F" is a temperature, so a letter counts only where a sentence opens.
_NO_UNIT = (
    r"(?![\d./%:-]?\d| ?(?:[个岁月天日周年床号次度℃余多+]|小时|kg|cm|公斤|-? ?(?:day|week|wk|month|mo|hour)))"
)
_BARE_AGE = re.compile(
    rf"(?:[男女]性?[,/、 ]{{1,3}}|(?<![\u4e00-\u9fff])[男女](?=\d\d)"
    r"|年龄[:为 ]{0,3}|(?:我|本人)今年|\baged?(?: is)?[: ]{1,3}"
    rf"|\b(?:fe)?male[,/] ?)(?P<age>\d{{1,3}}){_NO_UNIT}"
    rf"|\bi(?:'m| am) (?P<own>\d\d)(?=[,.] | and |\.?$)",
    re.ASCII,
)
_SHORTHAND = re.compile(
    r"(?:^|(?<=[\n.:;(,] )|(?<=[\n(])|(?<=\ba )|(?<=\bpt )|(?<=\bthis ))"
    r"(?:(?P<age>\d{1,2})(?:[ /]?| ?(?:yo|y/o|y\.o\.?|yrs?|y) ?)(?P<sex>[mf])"
    r"|(?P<sex_first>[mf])[/,] ?(?P<age_last>\d\d))"
    r"(?![a-z\d/]|\.\d| (?:foley|cath|sheath|walk|tall|high))",
    re.ASCII,
)
_SEX_LABEL = re.compile(
    r"(?:sex|gender): ?(?P<sex>[mf])\b|(?:\d ?(?:yo|y/o|y\.o\.?)|old) ?(?P<after_age>[mf])\b", re.ASCII
)
_SEX = re.compile(rf"(?P<male>{words.MALE})|(?P<female>{words.FEMALE})")
_NOT_THE_SEX_BEFORE = Before(words.NOT_THE_SEX_BEFORE)
_NOT_THE_SEX_AFTER = re.compile(words.NOT_THE_SEX_AFTER)
_PRONOUN = re.compile(rf"(?P<male>{words.HE})|(?P<female>{words.SHE})|{words.RELATIVE}")
_PREGNANCY = re.compile(rf"(?P<denied>{words.NOT_PREGNANT})|{words.PREGNANT}")
_PREGNANCY_HINT = re.compile("孕|娠|pregnan|gravida|trimester")
_NOT_NOW_BEFORE = re.compile(words.NOT_NOW_BEFORE)
_NOT_NOW_AFTER = re.compile(words.NOT_NOW_AFTER)
_DOUBT_BEFORE = Before(words.DOUBT_BEFORE)
_LAST_PERIOD = re.compile(f"(?:{time_words.LAST_PERIOD}){time_words.LAST_PERIOD_LINK}")
_SENTENCE_END = re.compile(r"[。;!?\n]|\. ")
_CLAUSE_END = re.compile(r"[,。;!?\n]|\. ")
_LETTERS = {"m": Sex.MALE, "f": Sex.FEMALE}
_REACH = 48
_OLDEST = 125
_ADULT = 18
_YOUNGEST_MOTHER = 9


def read_patient(folded: str, today: date) -> Patient:
    in_dates = {at for dated in read_dates(folded, today) for at in range(dated.start, dated.end)}
    amounts = [(role_of(folded, each), each) for each in read_amounts(folded) if each.start not in in_dates]
    shorthand = next((each for each in _SHORTHAND.finditer(folded) if _is_own(folded, *each.span())), None)
    ages = sorted(_ages(folded, [amount for role, amount in amounts if role is Role.AGE], shorthand))
    age = next((years for start, end, years in ages if _is_own(folded, start, end)), None)
    sex = _stated_sex(folded, shorthand)
    if age is None and (kin := _own_kin(folded, ages)):
        age, sex = kin
    if sex is Sex.MALE or (age is not None and age < _YOUNGEST_MOTHER):
        return Patient(age, sex or _sex_by_pronoun(folded))
    weeks = _gestation(folded, [amount for role, amount in amounts if role is Role.GESTATION])
    pregnant = True if weeks else _pregnant(folded)
    days = _days_since_period(
        folded, [amount for role, amount in amounts if role is Role.SINCE_PERIOD], today
    )
    if sex is None:
        sex = Sex.FEMALE if pregnant is not None or days is not None else _sex_by_pronoun(folded)
    return Patient(age, sex, pregnant, weeks, days)


def _leading_up(folded: str, at: int, boundary: re.Pattern[str]) -> str:
    return boundary.split(folded[max(0, at - _REACH) : at])[-1]


def _is_own(folded: str, start: int, end: int) -> bool:
    """Whether the last person named in the sentence so far is the patient, or nobody is."""
    people = [
        each.lastgroup
        for each in _PERSON.finditer(_leading_up(folded, start, _SENTENCE_END))
        if each.lastgroup
    ]
    return people[-1:] != ["relative"] and not _RELATIVE_AFTER.match(folded, end)


def _ages(
    folded: str, amounts: Sequence[Amount], shorthand: re.Match[str] | None
) -> Iterator[tuple[int, int, float]]:
    """Everyone's present age, with its span."""
    found = [(each.start, each.end, _years(each)) for each in amounts]
    found += [
        (*each.span(each.lastgroup or 0), float(each["age"] or each["own"]))
        for each in _BARE_AGE.finditer(folded)
    ]
    if shorthand:
        found.append((*shorthand.span(), float(shorthand["age"] or shorthand["age_last"])))
    starts = set()
    for start, end, years in found:
        is_past = _ONSET_BEFORE(folded, start) or (
            _ONSET_AFTER.match(folded, end) and not _SEX_BEFORE(folded, start)
        )
        if start not in starts and years <= _OLDEST and not is_past:
            yield start, end, years
        starts.add(start)


def _years(amount: Amount) -> float:
    """An age in months counts twelve to the year."""
    is_months = time_words.UNITS[amount.unit] == time_words.MONTH
    return round(amount.least / (12 * time_words.MONTH if is_months else YEAR), 4)


def _own_kin(folded: str, ages: Sequence[tuple[int, int, float]]) -> tuple[float, Sex] | None:
    opening = _OWN_KIN.match(folded)
    if not opening or not ages or _ONESELF.search(folded):
        return None
    start, _, years = ages[0]
    is_theirs = start <= opening.end() + 8 and (years < _ADULT or bool(_MINE.search(opening[0])))
    return (years, Sex(opening.lastgroup or "")) if is_theirs else None


def _stated_sex(folded: str, shorthand: re.Match[str] | None) -> Sex | None:
    if shorthand:
        return _LETTERS[shorthand["sex"] or shorthand["sex_first"]]
    for match in _SEX.finditer(folded):
        start, end = match.span()
        is_other = _NOT_THE_SEX_BEFORE(folded, start) or _NOT_THE_SEX_AFTER.match(folded, end)
        if not is_other and _is_own(folded, start, end):
            return Sex(match.lastgroup or "")
    label = _SEX_LABEL.search(folded)
    return _LETTERS[label["sex"] or label["after_age"]] if label and _is_own(folded, *label.span()) else None


def _sex_by_pronoun(folded: str) -> Sex | None:
    """Once a relative has been named, a pronoun may be theirs."""
    first = _PRONOUN.search(folded)
    return Sex(first.lastgroup) if first and first.lastgroup else None


def _is_now(folded: str, start: int, end: int) -> bool:
    return (
        _is_own(folded, start, end)
        and not _NOT_NOW_BEFORE.search(_leading_up(folded, start, _CLAUSE_END))
        and not _NOT_NOW_AFTER.match(folded, end)
    )


def _gestation(folded: str, amounts: Sequence[Amount]) -> float | None:
    """The furthest along, since a history recounts the earlier weeks of the same pregnancy."""
    weeks = [round(each.least / WEEK, 2) for each in amounts if _is_now(folded, each.start, each.end)]
    return max(weeks, default=None)


def _pregnant(folded: str) -> bool | None:
    if not _PREGNANCY_HINT.search(folded):
        return None
    for match in _PREGNANCY.finditer(folded):
        if match["denied"]:
            if _is_own(folded, *match.span()) and not _DOUBT_BEFORE(folded, match.start()):
                return False
        elif _is_now(folded, *match.span()) and not _told_as_past(folded, match.end()):
            return True
    return None


def _told_as_past(folded: str, at: int) -> bool:
    """怀孕8周时流产: what follows the weeks decides."""
    weeks = read_amounts(folded[at : at + 12])
    return bool(weeks and weeks[0].start == 0 and _NOT_NOW_AFTER.match(folded, at + weeks[0].end))


def _days_since_period(folded: str, amounts: Sequence[Amount], today: date) -> float | None:
    for amount in amounts:
        if _is_own(folded, amount.start, amount.end):
            return round(amount.least / DAY, 2)
    for cue in _LAST_PERIOD.finditer(folded):
        dates = read_dates(folded[cue.end() - 1 : cue.end() + 24], today)
        dated = dates[0] if dates and dates[0].start <= 1 else short_date_at(folded, cue.end(), today)
        if dated and dated.days and _is_own(folded, *cue.span()):
            return sum(dated.days) / 2
    return None
