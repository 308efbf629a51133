"""Questions, tests, the other two intents, and the guard."""

from dataclasses import replace

import pytest

from huizhen_kb.vocabulary import Language
from huizhen_server.clinical.case import Intent
from huizhen_server.clinical.explanation.guard import guard, is_forbidden

EMBOLISM = "30岁女性，突发呼吸困难、胸痛2小时，左小腿肿胀"


def suggested(advice):
    return {each.test: each for each in advice.tests}


def test_outpatient_upper_abdominal_pain_gets_ultrasound_before_ct(advise):
    advice = advise("女，48岁，反复右上腹隐痛2个月，餐后加重", department="门诊")
    assert suggested(advice)["abdominal_ultrasound"].tier == "first_line"
    assert all(each.tier == "advanced" for each in advice.tests if each.test.endswith("_ct"))


def test_what_is_done_is_not_suggested_again(advise):
    story = "男，60岁，胸痛2小时"
    assert {"ecg", "troponin"} <= suggested(advise(story)).keys()
    assert {"ecg", "troponin"}.isdisjoint(suggested(advise(f"{story}，心电图正常，肌钙蛋白阴性")))
    assert "ecg" in suggested(advise(f"{story}，未做心电图"))


@pytest.mark.parametrize(
    ("extra", "word"), [("孕20周", "妊娠"), ("碘造影剂过敏", "过敏"), ("eGFR 20 mL/min/1.73m2", "肾")]
)
def test_pregnancy_allergy_and_kidney_function_change_the_advice(advise, extra, word):
    assert not suggested(advise(EMBOLISM))["ctpa"].cautions
    scan = suggested(advise(f"{EMBOLISM}，{extra}"))["ctpa"]
    assert any(word in caution for caution in scan.cautions)
    assert scan.tier == "advanced"


def test_each_danger_on_the_list_has_a_test_that_says_so(advise):
    advice = advise("男，60岁，胸痛2小时")
    dangers = {each.condition for each in advice.directions if each.placement == "rule_out"}
    assert dangers
    assert dangers <= {name for each in advice.tests for name in each.tells_apart}


def test_no_question_asks_what_the_note_answers(advise, pack):
    story = "女，35岁，头痛3天"
    asked = advise(story).gaps[0].concept
    for answer in ("有", "无"):
        assert asked not in [
            gap.concept for gap in advise(f"{story}，{answer}{pack.concepts[asked].name.zh}").gaps
        ]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("女，26岁，右下腹痛1天，停经7周。请鉴别急性阑尾炎与异位妊娠", {}),
        ("女，26岁，右下腹痛1天，停经7周", {"compare": ("acute_appendicitis", "宫外孕")}),
    ],
)
def test_telling_two_conditions_apart(consult, text, fields):
    _, reading, advice = consult(text, **fields)
    sides = {each.condition: each for each in advice.comparison}
    assert reading.intent == "differentiate"
    assert sides.keys() == {"acute_appendicitis", "ectopic_pregnancy"}
    assert "missed_period" in [each.concept for each in sides["ectopic_pregnancy"].favoured_by]
    assert all(side.would_favour for side in sides.values())


def test_a_condition_that_the_pack_lacks_is_named_and_not_guessed(advise):
    advice = advise("Cough and fever", compare=("influenza", "zorbic fever syndrome"))
    assert not advice.comparison
    assert "zorbic fever syndrome" in advice.summary


def test_judging_a_plan_given_in_the_text(consult):
    _, reading, advice = consult("男，60岁，胸痛2小时。拟行心电图、肠镜，是否合理？")
    assert reading.intent == "judge_plan"
    assert {each.test: each.verdict for each in advice.plan_review} == {
        "ecg": "advised",
        "colonoscopy": "not_advised",
    }


def test_judging_a_plan_given_as_fields(advise):
    advice = advise(
        "Man of 60, chest pain. ECG normal.", intent=Intent.JUDGE_PLAN, proposed_tests=("ECG", "zorbogram")
    )
    assert [each.verdict for each in advice.plan_review] == ["already_done", "unknown_test"]


@pytest.mark.parametrize(
    "sentence", ["可以确诊为心肌梗死。", "It is mild, so there is no need to see a doctor."]
)
def test_the_guard_withholds_certainty_and_reassurance(advise, pack, sentence):
    advice = advise("男，24岁，流涕、咽痛、打喷嚏2天")
    first = replace(advice.directions[0], reasons=(sentence,))
    guarded = guard(replace(advice, directions=(first,), summary=sentence, notice=""), Language.ZH, pack)
    assert sentence not in (guarded.summary, *guarded.directions[0].reasons)
    assert guarded.directions[0].condition == first.condition
    assert guarded.notice
    assert guarded.needs_senior_review


def test_no_sentence_of_the_core_pack_trips_the_guard(pack):
    entries = pack.entries
    texts = [
        *entries.phrases.values(),
        *(each.reason for each in (*entries.rules.values(), *entries.cautions.values())),
    ]
    assert [
        text[language] for text in texts for language in Language if is_forbidden(text[language], pack)
    ] == []
