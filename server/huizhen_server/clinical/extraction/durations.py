"""How long something has lasted, or how long ago it was. A month is 30 days and a year 365."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from huizhen_server.clinical.extraction.timing import words
from huizhen_server.clinical.extraction.timing.amounts import Amount, read_amounts
from huizhen_server.clinical.extraction.timing.cues import Before
from huizhen_server.clinical.extraction.timing.dates import Dated, read_dates
from huizhen_server.clinical.extraction.timing.roles import AFTER_LAST_PERIOD, Role, role_of
from huizhen_server.clinical.reading import Duration


@dataclass(frozen=True, slots=True)
class TimePhrase:
    """`ago` marks a point in the past (3天前, 昨晚) rather than a length of time (3天, "since yesterday")."""

    start: int
    end: int
    duration: Duration
    ago: bool = False


_MODIFIER = Before(
    rf"(?P<ago>{words.AGO_BEFORE})?(?<![a-z])(?:(?P<roughly>{words.ROUGHLY_BEFORE})"
    rf"|(?P<more>{words.MORE_BEFORE})|(?P<less>{words.LESS_BEFORE}))|(?P<only_ago>{words.AGO_BEFORE})",
    reach=16,
)
_ENDING = re.compile(rf"(?P<roughly>{words.ROUGHLY_AFTER})?(?P<ago>{words.AGO_AFTER})?")
_MOMENT = re.compile(
    rf"(?=[{words.MOMENT_STARTS}s])(?:(?<![a-z])|(?![a-z]))(?:"
    + "|".join(f"({pattern})" for pattern, _ in words.MOMENTS)
    + rf"|since (?:last )?(?P<weekday>{'|'.join(words.WEEKDAYS)}))(?:(?![a-z])|(?<![a-z]))"
)
_SINCE_BEFORE = Before(words.SINCE_BEFORE, reach=6)
_SINCE_AFTER = re.compile(words.SINCE_AFTER)
_LONGEST_LIFE = 120 * words.YEAR


def read_durations(folded: str, today: date) -> list[TimePhrase]:
    """The time phrases of a text in order, less ages, gestation, last periods and frequencies."""
    candidates: list[tuple[int, int, TimePhrase | None]] = [
        *((dated.start, dated.end, _from_date(folded, dated)) for dated in read_dates(folded, today)),
        *((amount.start, amount.end, _from_amount(folded, amount)) for amount in read_amounts(folded)),
        *_moments(folded, today),
    ]
    phrases: list[TimePhrase] = []
    done = 0
    for start, end, phrase in sorted(candidates, key=lambda each: (each[0], -each[1])):
        if start >= done:
            if phrase and (not phrases or phrase.start >= phrases[-1].end):
                phrases.append(phrase)
            done = end
    return phrases


def _from_amount(folded: str, amount: Amount) -> TimePhrase | None:
    if not 0 < amount.most <= _LONGEST_LIFE or role_of(folded, amount) is not Role.LENGTH:
        return None
    before, after = _MODIFIER(folded, amount.start), _ENDING.match(folded, amount.end)
    cues = {name for match in (before, after) if match for name, found in match.groupdict().items() if found}
    least, most = amount.least, amount.most
    if "less" in cues:
        least /= 2
    elif "more" in cues and not (before and before["more"] == "over " and folded[amount.start].isdigit()):
        most *= 1.5  # but "worse over 3 days" is three days
    return TimePhrase(
        before.start() if before else amount.start,
        after.end() if after else amount.end,
        Duration(least, most, amount.approximate or least != most or "roughly" in cues),
        ago=bool(cues & {"ago", "only_ago"}),
    )


def _from_date(folded: str, dated: Dated) -> TimePhrase | None:
    if not dated.days or AFTER_LAST_PERIOD(folded, dated.start):
        return None
    least, most = dated.days
    duration = Duration(least * words.DAY, max(most, 1) * words.DAY, least != most or not most)
    return _point(folded, dated.start, dated.end, duration)


def _moments(folded: str, today: date) -> Iterator[tuple[int, int, TimePhrase | None]]:
    for match in _MOMENT.finditer(folded):
        start, end = match.span()
        if match["weekday"]:
            minutes = ((today.weekday() - words.WEEKDAYS.index(match["weekday"])) % 7 or 7) * words.DAY
            yield start, end, TimePhrase(start, end, Duration(minutes, minutes, approximate=True))
        elif not AFTER_LAST_PERIOD(folded, start):
            least, most = words.MOMENTS[(match.lastindex or 1) - 1][1]
            yield start, end, _point(folded, start, end, Duration(least, most, approximate=True))


def _point(folded: str, start: int, end: int, duration: Duration) -> TimePhrase:
    before, after = _SINCE_BEFORE(folded, start), _SINCE_AFTER.match(folded, end)
    return TimePhrase(
        before.start() if before else start, after.end() if after else end, duration, not (before or after)
    )
