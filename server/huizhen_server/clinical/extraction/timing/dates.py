"""Calendar dates, as how many days before today each can be."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date

from huizhen_server.clinical.extraction.numerals import CHINESE, number
from huizhen_server.clinical.extraction.timing import words


@dataclass(frozen=True, slots=True)
class Dated:
    """`days` is the least and the most, or `None` for a date that is impossible or still to come."""

    start: int
    end: int
    days: tuple[int, int] | None


_YEAR = r"(?:19|20)\d\d"
_SMALL = rf"\d{{1,2}}|{CHINESE}"
_NAMED = "|".join(words.MONTHS)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_NOT_A_YEAR = r"(?![\d.]\d| ?(?:m[lg]|g|u|iu|k?cal)\b)"
# Each form, behind a cheap test of whether the text could hold it.
_FORMS = tuple(
    (re.compile(hint, re.ASCII), tuple(re.compile(form, re.ASCII) for form in forms))
    for hint, forms in (
        (
            r"(?:19|20)\d\d",
            (
                (
                    rf"(?<![\d.])(?P<year>{_YEAR})(?P<mark>[-/.])(?P<month>\d{{1,2}})"
                    rf"(?:(?P=mark)(?P<day>\d{{1,2}})日?|(?<=\d\d))(?!\d|[a-z])"
                ),
                rf"(?<![\d.])(?P<either>\d{{1,2}})[-/.](?P<other>\d{{1,2}})[-/.](?P<year>{_YEAR})(?!\d)",
                (
                    rf"(?<!\d)(?P<year>{_YEAR}) ?年(?: ?(?P<month>{_SMALL}) ?月份?"
                    rf"(?: ?(?P<day>{_SMALL}) ?[日号])?)?"
                ),
                rf"(?:(?<=\bin )|(?<=\bsince ))(?P<year>{_YEAR})(?![\d/-]){_NOT_A_YEAR}",
            ),
        ),
        (
            r"月(?:[\d一二三四五六七八九十份初底中末上下 ])|[今去前]年",
            (
                (
                    rf"(?P<back>{'|'.join(words.YEARS_BACK)})(?P<month>{_SMALL})月份?"
                    rf"(?:(?P<day>{_SMALL})[日号])?"
                ),
                rf"(?<![\d个])(?P<month>{_SMALL}) ?月(?: ?(?P<day>{_SMALL}) ?[日号]|份|[初底末]|[上中下]旬)",
            ),
        ),
        (
            r" (?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)|^[adfjmnos]",
            (
                (
                    rf"(?<![\d./]){_DAY} (?:of )?(?P<named>{_NAMED})\b(?! (?:be|have|not)\b)"
                    rf"(?:,? (?P<year>{_YEAR}))?"
                ),
                (
                    rf"\b(?P<named>{_NAMED})\.? (?:{_DAY}\b(?![./]\d)(?:,? (?P<year>{_YEAR}))?"
                    rf"|(?:of )?(?P<only_year>{_YEAR}))"
                ),
                rf"(?:(?<=\bin )|(?<=\bsince ))(?P<named>{_NAMED})\b",
            ),
        ),
    )
)
_WITHOUT_YEAR = re.compile(
    r"(?P<either>\d{1,2})[-/.](?P<other>\d{1,2})(?![\d/.-]\d|\d| ?[a-z天周]+ ?(?:ago|前))", re.ASCII
)
_MONTH_NAMES = tuple(name[:3] for name in words.MONTHS)


def read_dates(folded: str, today: date) -> list[Dated]:
    matches = [
        match
        for hint, forms in _FORMS
        if hint.search(folded)
        for form in forms
        for match in form.finditer(folded)
    ]
    found: list[Dated] = []
    for match in sorted(matches, key=lambda match: (match.start(), -match.end())):
        if not found or match.start() >= found[-1].end:
            found.append(Dated(match.start(), match.end(), _days(match.groupdict(), today)))
    return found


def short_date_at(folded: str, at: int, today: date) -> Dated | None:
    """11/20, for where a date is expected: elsewhere it is a score."""
    match = _WITHOUT_YEAR.match(folded, at)
    return match and Dated(at, match.end(), _days(match.groupdict(), today))


def _days(parts: dict[str, str | None], today: date) -> tuple[int, int] | None:
    def part(name: str) -> int | None:
        written = parts.get(name)
        return int(number(written)) if written else None

    back, named = parts.get("back"), parts.get("named")
    year = today.year - words.YEARS_BACK[back] if back else part("year") or part("only_year")
    if parts.get("either"):  # month first, unless only day first is possible
        return _since(year, part("either"), part("other"), today) or _since(
            year, part("other"), part("either"), today
        )
    return _since(year, _MONTH_NAMES.index(named[:3]) + 1 if named else part("month"), part("day"), today)


def _since(year: int | None, month: int | None, day: int | None, today: date) -> tuple[int, int] | None:
    if month == 0 or day == 0:
        return None
    if year is None:
        year = today.year - ((month or 1, day or 1) > (today.month, today.day))
    try:
        first = date(year, month or 1, day or 1)
        last = date(year, month or 12, day or monthrange(year, month or 12)[1])
    except ValueError:
        return None
    return None if first > today else (max(0, (today - last).days), (today - first).days)
