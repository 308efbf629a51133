"""What is shown, where, and how urgently."""

import pytest

from huizhen_server.clinical.case import Patient

CORONARY = {"stemi", "nstemi", "unstable_angina"}


def shown(advice):
    return [each.condition for each in advice.directions if each.placement != "other"]


def test_tearing_pain_leads_with_dissection_and_keeps_infarction(advise):
    advice = advise("男，61岁，半小时前突然胸背部撕裂样剧痛，出大汗，有高血压，不发热")
    assert shown(advice)[0] == "aortic_dissection"
    assert {"stemi", "nstemi"} & set(shown(advice))
    assert advice.urgency == "emergency"
    assert "tearing_pain" in [each.concept for each in advice.directions[0].supports]


@pytest.mark.parametrize("text", ["胸口痛", "chest pain"])
def test_a_bare_complaint_gives_dangers_and_questions_but_no_leader(advise, text):
    advice = advise(text)
    assert advice.coverage == "too_little"
    assert all(each.placement != "leading" for each in advice.directions)
    assert {"aortic_dissection", "pulmonary_embolism"} <= set(shown(advice))
    assert CORONARY & set(shown(advice))
    assert [gap.concept for gap in advice.gaps][:2] == ["age", "sex"]
    assert len(advice.gaps) > 4
    assert advice.needs_senior_review


@pytest.mark.parametrize(
    ("text", "danger"),
    [
        ("女，70岁，胸痛2小时，反酸，烧心，心电图未见异常", CORONARY),
        ("男，55岁，胸痛1小时，无背痛，无撕裂样痛", {"aortic_dissection"}),
        ("女，31岁，腹痛、腹泻1天，否认停经", {"ectopic_pregnancy"}),
        ("女，31岁，下腹痛1天，否认怀孕", {"ectopic_pregnancy"}),
        ("男，50岁，胸痛2小时，胸片未见内膜片", {"aortic_dissection"}),
        ("15-year-old boy, left testicle hurts since this morning, dysuria", {"testicular_torsion"}),
        ("男，66岁，反复胸痛6年，加重3小时", {"aortic_dissection"}),
        ("男，66岁，头晕4年，突发胸痛", {"aortic_dissection"}),
        ("咳嗽，气短，肺栓塞待排", {"pulmonary_embolism"}),
        ("我妈突然胸口疼，出冷汗", CORONARY),
    ],
)
def test_a_raised_danger_stays_whatever_else_is_likelier(advise, text, danger):
    assert danger & set(shown(advise(text)))


@pytest.mark.parametrize(
    ("text", "cleared"),
    [
        ("女，31岁，下腹痛1天，尿hCG阴性", "ectopic_pregnancy"),
        ("男，50岁，胸痛2小时，主动脉CTA未见内膜片", "aortic_dissection"),
    ],
)
def test_only_a_rule_clears_a_danger_and_the_reply_says_which(advise, text, cleared):
    (direction,) = [each for each in advise(text).directions if each.condition == cleared]
    assert direction.placement == "other"
    assert direction.reasons


@pytest.mark.parametrize("text", ["男，30岁，小腹痛1天", "女，72岁，小腹痛1天"])
def test_no_ectopic_where_there_can_be_no_pregnancy(advise, text):
    assert "ectopic_pregnancy" not in shown(advise(text))


def test_st_elevation_presses_reflux_down_and_the_reply_says_why(advise):
    story = "50-year-old man, burning chest pain and heartburn"
    assert "gastro_oesophageal_reflux_disease" in shown(advise(story))[:3]
    advice = advise(f"{story}. ECG shows ST elevation.")
    (reflux,) = [each for each in advice.directions if each.condition == "gastro_oesophageal_reflux_disease"]
    assert any("ST" in reason for reason in reflux.reasons)
    assert "st_elevation" in [each.concept for each in reflux.contradicts]
    assert advice.urgency == "emergency"


@pytest.mark.parametrize(
    ("text", "emergency"),
    [
        ("咳嗽，血氧饱和度85%", True),
        ("女，80岁，乏力，BP 76/40mmHg", True),
        ("20-day-old baby, temperature 38.6C", True),
        ("男，68岁，晨起言语不清，左侧肢体无力2小时", True),
        ("Man of 70, slurred speech this morning, now resolved", True),
        ("爷爷呼之不应，打呼噜", True),
        ("母亲胸痛，本人鼻塞2天", False),
        ("I want to kill myself", True),
        ("女，22岁，打喷嚏、流清涕、鼻痒3天", False),
        ("男，25岁，咽痛2天。父亲死于心肌梗死", False),
        ("男，25岁，咽痛2天。如出现呼吸困难或意识不清请就诊", False),
    ],
)
def test_urgency(advise, text, emergency):
    advice = advise(text)
    assert (advice.urgency == "emergency") is emergency
    assert advice.urgency_reasons


@pytest.mark.parametrize(("text", "coverage"), [("男，40岁", "no_complaint"), ("天灵盖冒凉风", "outside")])
def test_an_empty_list_never_reads_as_reassurance(advise, text, coverage):
    advice = advise(text)
    assert (advice.coverage, advice.directions) == (coverage, ())
    assert advice.urgency != "self_care"
    assert "不" in advice.summary


def test_confidence_is_an_interval_and_directions_fall_in_likelihood(advise):
    directions = advise("女，45岁，进食油腻后右上腹绞痛6小时，恶心，发热").directions
    assert all(0 <= each.confidence.low < each.confidence.high < 1 for each in directions)
    grades = [["high", "moderate", "low", "very_low"].index(each.confidence.grade) for each in directions]
    assert grades == sorted(grades)


def test_age_and_department_are_evidence(advise):
    def first(text, **fields):
        return shown(advise(text, **fields))[0]

    assert first("发热、咳嗽、喘息3天", patient=Patient(0.5)) != first(
        "发热、咳嗽、喘息3天", patient=Patient(75)
    )
    assert shown(advise("头晕、恶心", department="耳鼻喉科")) != shown(
        advise("头晕、恶心", department="心内科")
    )


def test_every_citation_is_a_listed_source_or_says_it_is_the_packs_own(advise, pack):
    directions = advise("男，40岁，发热、咳嗽、咳黄痰、胸痛3天").directions
    for direction in directions:
        sources = pack.entries.conditions[direction.condition].sources
        assert [(c.kind, c.source_id) for c in direction.citations] == (
            [("referenced", source) for source in sources]
            or [("model_authored", f"pack:{direction.condition}")]
        )
    assert directions
