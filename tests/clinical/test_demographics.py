"""Who the patient is."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen_kb.vocabulary import Sex
from huizhen_kb.wording import fold
from huizhen_server.clinical.case import Patient
from huizhen_server.clinical.extraction.demographics import read_patient

TODAY = date(2025, 3, 12)
MALE, FEMALE = Sex.MALE, Sex.FEMALE


def read(text: str) -> Patient:
    return read_patient(fold(text), TODAY)


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("患者男，５８歲", 58, MALE),
        ("五十八岁女性", 58, FEMALE),
        ("3岁半", 3.5, None),
        ("8个月大", 8 / 12, None),
        ("宝宝8个月发烧了", 8 / 12, None),
        ("出生12天", 12 / 365, None),
        ("男婴，3天", 3 / 365, MALE),
        ("女孩，1岁6个月", 1.5, FEMALE),
        ("男,58", 58, MALE),
        ("58M with chest pain", 58, MALE),
        ("58 y/o F", 58, FEMALE),
        ("age: 45", 45, None),
        ("6-week-old boy", 42 / 365, MALE),
        ("A 30-year-old mother of two", 30, FEMALE),
        ("She has a cough", None, FEMALE),
        ("58岁行走困难", 58, None),
        ("我儿子3岁，发烧", 3, MALE),
        # Other people
        ("父亲60岁死于心梗。患者女，35岁", 35, FEMALE),
        ("Her 70-year-old father has angina", None, FEMALE),
        ("My mother is 80. She has dementia", None, None),
        ("My son is 4 years old and has flu, and now I have a fever", None, None),
        ("45岁，育有1男1女", 45, None),
        ("3年前顺产一男婴", None, None),
        ("has a new male partner", None, None),
        ("家属代诉患儿2岁", 2, None),
        # Other times
        ("13岁初潮，50岁绝经", None, None),
        ("月经史：14岁 5/28", None, None),
        ("Diagnosed at age 12. He is 40 years old", 40, MALE),
        ("咳嗽8个月", None, None),
        ("男，3天前发热", None, MALE),
        ("孩子3天没大便", None, None),
        ("T 102 F", None, None),
        ("无其他不适，服他汀", None, None),
    ],
)
def test_age_and_sex(text: str, age: float | None, sex: Sex | None) -> None:
    patient = read(text)
    assert (patient.age_years, patient.sex) == (age and pytest.approx(age, rel=0.01), sex)


@pytest.mark.parametrize(
    ("text", "pregnant", "weeks"),
    [
        ("孕34周", True, 34),
        ("孕1产0，孕34+2周", True, 34.29),
        ("孕20周时血糖高，现孕36周", True, 36),
        ("孕妇，头痛", True, None),
        ("28 weeks pregnant", True, 28),
        ("gravida 2 at 32 weeks' gestation", True, 32),
        ("否认怀孕", False, None),
        ("she is not pregnant", False, None),
        ("denies pregnancy", False, None),
        ("G2P1", None, None),
        ("停经6周", None, None),
        ("2年前孕39周顺产", None, None),
        ("怀孕8周时流产", None, None),
        ("born at 34 weeks gestation", None, None),
        ("不能排除妊娠", None, None),
        ("是不是怀孕了", None, None),
        ("trying to get pregnant", None, None),
        ("妻子怀孕5个月", None, None),
    ],
)
def test_pregnancy(text: str, pregnant: bool | None, weeks: float | None) -> None:
    patient = read(text)
    assert (patient.pregnant, patient.gestation_weeks) == (pregnant, weeks)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("停经6周", 42),
        ("末次月经：2025年1月29日", 42),
        ("LMP 1/29", 42),
        ("last period on January 29", 42),
        ("Her last menstrual period was 6 weeks ago", 42),
        ("月经史 13 5/28 2025-01-29", None),
        ("末次月经2026-01-01", None),
    ],
)
def test_last_period(text: str, days: float | None) -> None:
    assert read(text).days_since_period == days


PIECES = st.sampled_from(
    [*"0189十半岁月周天孕男女,/+ mf", "个月", "宝宝", "停经", "lmp ", "age ", "-year-old ", "父亲", "2024-"]
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(PIECES | st.text(max_size=2), max_size=16).map("".join))
def test_any_text_gives_a_possible_patient(text: str) -> None:
    patient = read(text)
    assert 0 <= (patient.age_years or 0) <= 125
    assert 0 <= (patient.gestation_weeks or 0) <= 45
    assert (patient.days_since_period or 0) >= 0
    assert not (patient.pregnant and patient.sex is Sex.MALE)
