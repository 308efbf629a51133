"""What an amount of time is for. 8个月 may be an age, a pregnancy or the length of a cough."""

import re
from enum import Enum, auto

from huizhen_server.clinical.extraction.timing import words
from huizhen_server.clinical.extraction.timing.amounts import Amount
from huizhen_server.clinical.extraction.timing.cues import Before


class Role(Enum):
    LENGTH = auto()
    AGE = auto()
    GESTATION = auto()
    SINCE_PERIOD = auto()
    OTHER = auto()


AFTER_LAST_PERIOD = Before(f"(?:{words.LAST_PERIOD}){words.LAST_PERIOD_LINK}", reach=56)

_BEFORE = Before(
    rf"(?P<gestation>{words.GESTATION_BEFORE})|(?P<no_period>{words.NO_PERIOD_BEFORE})"
    rf"|(?P<age>{words.AGE_BEFORE})"
    rf"|(?P<newborn>{words.NEWBORN_BEFORE})|(?P<baby>{words.BABY_BEFORE})"
    rf"|(?P<other>{words.NOT_A_LENGTH_BEFORE})"
)
_AFTER = re.compile(
    rf"(?P<gestation>{words.GESTATION_AFTER})|(?P<no_period>{words.NO_PERIOD_AFTER})"
    rf"|(?P<age>{words.AGE_AFTER})|(?P<baby>{words.BABY_AFTER})|(?P<other>{words.NOT_A_LENGTH_AFTER})"
    rf"|(?P<length>{words.STILL_A_LENGTH_AFTER}| ago| history| of )",
    re.ASCII,
)
_FREQUENCY = re.compile(words.FREQUENCY_AFTER_ONE)
_CLAUSE_ENDS = re.compile(r"了?(?:[,;。.!?、 \n]|\Z)")
_LONGEST_PREGNANCY = 45 * words.WEEK
_PLAINLY_AN_AGE = 20 * words.DAY


def role_of(folded: str, amount: Amount) -> Role:
    if amount.unit in words.AGE_UNITS:
        return Role.AGE
    cue_before, cue_after = _BEFORE(folded, amount.start), _AFTER.match(folded, amount.end)
    before, after = cue_before and cue_before.lastgroup, cue_after and cue_after.lastgroup
    if "gestation" in (before, after) and _could_be_gestation(folded, amount):
        return Role.GESTATION
    if "no_period" in (before, after) or AFTER_LAST_PERIOD(folded, amount.start):
        return Role.SINCE_PERIOD
    if after == "age" or (after != "length" and _is_age(folded, amount, before, after)):
        return Role.AGE
    if "other" in (before, after) or (folded[amount.start] == "一" and _FREQUENCY.match(folded, amount.end)):
        return Role.OTHER
    return Role.LENGTH


def _could_be_gestation(folded: str, amount: Amount) -> bool:
    """不孕2年 and 不孕8个月 are infertility."""
    return 3 * words.WEEK <= amount.most <= _LONGEST_PREGNANCY and not folded.endswith(
        "不孕", 0, amount.start
    )


def _is_age(folded: str, amount: Amount, before: str | None, after: str | None) -> bool:
    if before == "age":
        return True
    ends_clause = bool(_CLAUSE_ENDS.match(folded, amount.end))
    if before == "newborn":  # 生后2天出现黄疸 is an onset
        return ends_clause or after == "baby" or not folded.endswith("后", 0, amount.start)
    is_infancy = words.DAY <= amount.least <= 3 * words.YEAR
    return is_infancy and (
        after == "baby" or (before == "baby" and (ends_clause or amount.least >= _PLAINLY_AN_AGE))
    )
