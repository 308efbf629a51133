"""Amounts of time, whatever they are for: 两三天, 3岁半, 34+2周, "an hour and a half"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from string import ascii_lowercase, digits

from huizhen_kb.wording import is_han
from huizhen_server.clinical.extraction.numerals import CHINESE, DIGITS, ENGLISH, number
from huizhen_server.clinical.extraction.timing import words
from huizhen_server.clinical.extraction.timing.cues import Before


@dataclass(frozen=True, slots=True)
class Amount:
    """`least` and `most` are in minutes. `unit` is as written, in the singular."""

    start: int
    end: int
    least: float
    most: float
    unit: str
    approximate: bool = False


def _any_of(options: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(options, key=len, reverse=True)))


_NUMBER = f"{DIGITS}|{CHINESE}|{ENGLISH}"
_LATIN_UNITS = _any_of(unit for unit in words.UNITS if unit.isascii() and len(unit) > 1)
_UNIT = re.compile(
    rf"(?=[{''.join(unit[0] for unit in words.UNITS)}])"
    rf"(?:(?P<han>{_any_of(unit for unit in words.UNITS if not unit.isascii())})(?!{words.NOT_A_UNIT})"
    rf"|(?<![a-z])(?:(?P<latin>{_LATIN_UNITS})(?P<plural>s)?|(?P<letter>[hdwy]))(?![a-z]))"
)
_COUNTED = (
    r"(?:(?<![\d.a-z])|(?<=x)(?<![a-z]x)|(?=[^\da-z]))"
    rf"(?:(?P<first>{_NUMBER})(?:\+(?P<days>[0-6])|(?P<mark> ?(?:[-~至到、或]|to|or) ?|(?<!\d)(?![\da-z]))"
    rf"(?P<second>{_NUMBER}))?"
    rf"(?P<teens>几)?|(?P<vague>{_any_of(words.VAGUE)})|(?P<half>{_any_of(words.HALF)})"
    r"|(?P<one>an?|past|last)"
    r"|(?P<some>for))"
    r" ?(?P<more>[余多来+])?个?(?:(?P<and_half>半|and a half)|(?P<more_after>[多把]))?[个整]?[ -]?"
)
_COUNT = Before(_COUNTED, reach=28, alphabet="".join({*_COUNTED, *ascii_lowercase, *digits}))
_TAIL = re.compile(
    r"(?P<half>半(?![夜身月年天个小])| and a half)|(?P<more>有?余|多(?![次发汗饮尿食梦痰见处为在于])|以上)"
    r"|\+(?P<days>[0-6])(?![\d.])(?:天|d(?![a-z]))?|(?P<plus>\+(?![\d\u4e00-\u9fffa-z]))| or (?P<two>two)"
)
_JOINS_PARTS = re.compile(r"[零又 ]?| and ")
_LENGTH_BEFORE = Before(f"(?<![a-z]){words.LENGTH_BEFORE}")
_LENGTH_AFTER = re.compile(words.LENGTH_AFTER)
_TAKES_A_LETTER = Before(r"(?:for|x|past|last|aged?:?) ?|[\u4e00-\u9fff]")
_LETTER_FOLLOWED = re.compile(r" ago| old|[前余]| ?(?:fe)?male")


def read_amounts(folded: str) -> list[Amount]:
    amounts: list[Amount] = []
    done = 0
    for unit in _UNIT.finditer(folded):
        count = _COUNT(folded, unit.start()) if unit.start() >= done else None
        amount = count and count.start() >= done and _amount(folded, count, unit)
        if not amount:
            continue
        done = amount.end
        if amounts and _continues(folded, amounts[-1], amount):
            whole = amounts.pop()
            amount = replace(whole, end=done, least=whole.least + amount.least, most=whole.most + amount.most)
        amounts.append(amount)
    return amounts


def _continues(folded: str, whole: Amount, part: Amount) -> bool:
    """1年3个月 and "2 hours 30 minutes" are one amount each."""
    return (
        part.most < words.UNITS[whole.unit] <= part.least * 60
        and not whole.approximate
        and bool(_JOINS_PARTS.fullmatch(folded, whole.end, part.start))
    )


def _amount(folded: str, count: re.Match[str], unit: re.Match[str]) -> Amount | None:
    name = unit["han"] or unit["latin"] or unit["letter"]
    if not _belong_together(folded, count, unit):
        return None
    size = words.UNITS[name]
    start, least, most = _counted(count, plural=bool(unit["plural"]))
    tail = _TAIL.match(folded, unit.end())
    said = tail.lastgroup if tail else None
    if count["and_half"] or said == "half":
        least, most = least + 0.5, most + 0.5
    if days := count["days"] or (tail and tail["days"]):
        if size != words.WEEK:
            return None
        least = most = least + int(days) / 7
    if said == "two":
        most += 1
    if count["more"] or count["more_after"] or said in ("more", "plus"):
        most += _and_more(most, size, of_the_count=bool(count["more"]))
    approximate = least != most or (least < 1 and size == words.DAY)
    end = tail.end() if tail else unit.end()
    return Amount(start, end, round(least * size, 4), round(most * size, 4), name, approximate)


def _belong_together(folded: str, count: re.Match[str], unit: re.Match[str]) -> bool:
    in_digits = count[0][0].isdigit()
    if unit["han"]:
        return in_digits or is_han(count[0][0])
    if unit["letter"]:  # with a space, "11 H" is a laboratory's flag
        touching = count[0][-1] not in " -"
        return in_digits and bool(
            touching or _TAKES_A_LETTER(folded, count.start()) or _LETTER_FOLLOWED.match(folded, unit.end())
        )
    if count["some"]:
        return bool(unit["plural"])
    if count["one"] in ("a", "an"):
        is_length = _LENGTH_BEFORE(folded, count.start()) or _LENGTH_AFTER.match(folded, unit.end())
        return bool(is_length) and not unit["plural"] and unit["latin"] != "second"
    if count["one"]:  # "the last week" is a length, and "last week" a moment
        return (count["one"] == "past" or folded.endswith("the ", 0, count.start())) and unit[
            "latin"
        ] != "night"
    return in_digits or (count[0][-1] in " -" and unit["latin"] not in ("mon", "mo", "yo"))


def _counted(count: re.Match[str], *, plural: bool) -> tuple[int, float, float]:
    start = count.start()
    if count["vague"]:
        return start, *words.VAGUE[count["vague"]]
    if count["some"] or (count["one"] and plural):
        return start, *words.SOME
    if not count["first"]:
        return (start, 0.5, 0.5) if count["half"] else (start, 1.0, 1.0)
    first = number(count["first"])
    if count["teens"]:
        return start, first + 1, first + 9
    if not count["second"]:
        return start, first, first
    second = number(count["second"])
    if not count["mark"] and second < 10 < first:  # 十五六天
        second += first - first % 10
    elif not count["mark"] and second == 10 * (first + 1):  # 二三十年
        first *= 10
    if second <= first or (count["mark"] in ("", "、") and second - first not in (1, 2, 10)):
        return count.start("second"), number(count["second"]), number(count["second"])
    return start, first, second


def _and_more(count: float, size: float, *, of_the_count: bool) -> float:
    """How much 余 or 多 may add: 10余年 is under twenty years, and 一个多礼拜 up to ten days."""
    if of_the_count and count >= 10 and count % 10 == 0:
        return 9
    if count < 1:
        return count / 2
    return 3 / 7 if size == words.WEEK else 0.5
