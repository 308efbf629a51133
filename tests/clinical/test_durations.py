"""Lengths of time and points in the past."""

from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen_kb.wording import fold
from huizhen_server.clinical.extraction.durations import TimePhrase, read_durations

TODAY = date(2025, 3, 12)  # a Wednesday
MINUTE, HOUR, DAY = 1, 60, 1440
WEEK, MONTH, YEAR = 7 * DAY, 30 * DAY, 365 * DAY


def read(text: str) -> list[TimePhrase]:
    return read_durations(fold(text), TODAY)


@pytest.mark.parametrize(
    ("text", "least", "most", "unit"),
    [
        ("咳了两三天", 2, 3, DAY),
        ("十五六天", 15, 16, DAY),
        ("二三十年", 20, 30, YEAR),
        ("一个半小时", 90, 90, MINUTE),
        ("两年半", 2.5, 2.5, YEAR),
        ("半月余", 15, 22.5, DAY),
        ("十几天", 11, 19, DAY),
        ("10余年", 10, 19, YEAR),
        ("1+月", 30, 45, DAY),
        ("３－４天", 3, 4, DAY),
        ("腹痛2h", 2, 2, HOUR),
        ("咳嗽3d", 3, 3, DAY),
        ("咳嗽3月", 3, 3, MONTH),
        ("数小时", 2, 5, HOUR),
        ("好几天", 3, 7, DAY),
        ("半天", 12, 12, HOUR),
        ("一個多禮拜", 7, 10, DAY),
        ("1年零3个月", 455, 455, DAY),
        ("发热1天抽搐1次", 1, 1, DAY),
        ("腹泻2天，3次/天", 2, 2, DAY),
        ("孩子3天没大便", 3, 3, DAY),
        ("宝宝8个月，发烧2天", 2, 2, DAY),
        ("孕34+2周，腹痛3小时", 3, 3, HOUR),
        ("不孕2年", 2, 2, YEAR),
        ("for an hour and a half", 90, 90, MINUTE),
        ("two and a half weeks", 2.5, 2.5, WEEK),
        ("half an hour", 30, 30, MINUTE),
        ("cough x3 days", 3, 3, DAY),
        ("a couple of weeks", 2, 3, WEEK),
        ("a 58-year-old with a 2-day history", 2, 2, DAY),
        ("ten minutes", 10, 10, MINUTE),
        ("twenty-four hours", 1, 1, DAY),
        ("two to three days", 2, 3, DAY),
        ("a day or two", 1, 2, DAY),
        ("over the past week", 1, 1, WEEK),
        ("2 packs a day for 20 years", 20, 20, YEAR),
        ("since yesterday", 12, 36, HOUR),
        ("since Monday", 2, 2, DAY),
    ],
)
def test_lengths(text: str, least: float, most: float, unit: int) -> None:
    (phrase,) = read(text)
    assert (phrase.duration.min_minutes, phrase.duration.max_minutes) == (least * unit, most * unit)
    assert not phrase.ago


@pytest.mark.parametrize(
    ("text", "written", "least", "most", "unit"),
    [
        ("患者3天前发热", "3天前", 3, 3, DAY),
        ("入院前2小时呕血", "入院前2小时", 2, 2, HOUR),
        ("昨晚吐了", "昨晚", 6, 24, HOUR),
        ("今晨头晕", "今晨", 1, 12, HOUR),
        ("it began a few months ago", "a few months ago", 2, 5, MONTH),
        ("于2025年3月1日起病", "2025年3月1日", 11, 11, DAY),
        ("3月5日跌倒", "3月5日", 7, 7, DAY),
        ("12月25日发热", "12月25日", 77, 77, DAY),
        ("2025-03-10 胸痛", "2025-03-10", 2, 2, DAY),
        ("fell on March 3", "March 3", 9, 9, DAY),
        ("去年3月手术", "去年3月", 346, 376, DAY),
    ],
)
def test_points_in_the_past(text: str, written: str, least: float, most: float, unit: int) -> None:
    (phrase,) = read(text)
    assert text[phrase.start : phrase.end] == written
    assert (phrase.duration.min_minutes, phrase.duration.max_minutes) == (least * unit, most * unit)
    assert phrase.ago


@pytest.mark.parametrize(
    ("text", "approximate"),
    [("3天", False), ("近1周", True), ("3天左右", True), ("一个多礼拜", True), ("about 2 weeks", True)],
)
def test_approximate(text: str, approximate: bool) -> None:
    assert [phrase.duration.approximate for phrase in read(text)] == [approximate]


@pytest.mark.parametrize(
    "text",
    [
        "58岁",
        "8个月大",
        "出生12天",
        "6-week-old",
        "孕34周",
        "28 weeks pregnant",
        "停经6周",
        "LMP 6 weeks ago",
        "末次月经2025-01-29",
        "3次/天",
        "每天",
        "每8小时",
        "一天三次",
        "一天拉五六次",
        "twice a day",
        "3 days a week",
        "20 mg/d",
        "肌力4/5",
        "pain 7/10",
        "十二指肠",
        "三周围",
        "24小时尿蛋白",
        "PT 15秒",
        "3天后复诊",
        "follow up in 2 weeks",
        "2026年1月1日",
        "2025年2月30日",
        "a second episode",
    ],
)
def test_is_not_a_duration(text: str) -> None:
    assert read(text) == []


PIECES = st.sampled_from(
    [*"0123一两三十百半几多余个天周月年前号+-./ ", "2024", "for ", "an ", "hour", "days", " ago", "May "]
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(PIECES | st.text(max_size=2), max_size=20).map("".join))
def test_any_text_gives_ordered_spans_and_sound_intervals(text: str) -> None:
    phrases = read(text)
    for phrase in phrases:
        assert 0 <= phrase.start < phrase.end <= len(text)
        assert 0 <= phrase.duration.min_minutes <= phrase.duration.max_minutes
    assert all(earlier.end <= later.start for earlier, later in pairwise(phrases))
