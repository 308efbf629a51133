"""Each row marks its findings in brackets, and says what a doctor would take each to mean."""

import re

import pytest

from huizhen_server.clinical.case import Span

MEANINGS = {
    "+": ("present", "patient", "current"),
    "-": ("absent", "patient", "current"),
    "?": ("uncertain", "patient", "current"),
    "past": ("present", "patient", "past"),
    "never": ("absent", "patient", "past"),
    "if": ("present", "patient", "hypothetical"),
    "family": ("present", "family", "current"),
}
ROWS = [
    # Cues before, and lists
    ("无[恶心]、[呕吐]及[腹泻]", "- - -"),
    ("不伴[头晕]，有[耳鸣]", "- +"),
    ("无[寒战]，[咳嗽]明显加重2天", "- +"),
    ("无[恶心]，[呕吐]，[腹泻]等不适", "- - -"),
    ("否认[咯血]，[盗汗]，诉[气短]", "- - +"),
    ("没有[流鼻涕]但是[咳嗽]", "- +"),
    ("不[咳嗽]就是[拉肚子]", "- +"),
    ("腹部无[压痛]", "-"),
    ("未再出现[抽搐]", "-"),
    ("1、无[腹泻]2、[头痛]3天", "- +"),
    ("No [nausea], [vomiting], or [diarrhoea].", "- - -"),
    ("Denies [wheeze] but has a [cough].", "- +"),
    ("She has not had any [rash].", "-"),
    ("No [chills]. [Headache] since Monday.", "- +"),
    ("No [rash], [dizziness] for 3 days", "- +"),
    ("No [fever], severe [chest pain].", "- +"),
    ("Negative for [haematuria], positive for [dysuria]", "- +"),
    ("(1)无[盗汗](2)[腰痛]3天", "- +"),
    ("①无[皮疹]②[腹泻]2天", "- +"),
    ("浅表[淋巴结未触及肿大]", "-"),
    ("No history of [asthma], no [wheeze].", "never -"),
    ("Denies that he has had any [haemoptysis].", "-"),
    ("It has not settled, his [knee aches].", "+"),
    # Where the writer may have meant either
    ("无[盗汗]，[心悸]、[气短]", "- ? ?"),
    ("无[咳嗽][胸痛]3小时", "- ?"),
    # Cues after
    ("[盗汗]-，[咯血]+", "- +"),
    ("[颈抵抗]（一）", "-"),
    ("[盗汗](-)，[咯血](+)", "- +"),
    ("[恶心](+)[呕吐](-)", "+ -"),
    ("[反跳痛]阴性", "-"),
    ("[腹泻]：无，[便秘]：有", "- +"),
    ("[Nausea]: yes. [Vomiting]: none.", "+ -"),
    ("[Photophobia] was absent.", "-"),
    # Statements of normality
    ("[颈软]", "-"),
    ("[双肺呼吸音清]", "-"),
    ("He is [afebrile].", "-"),
    # False cues
    ("[神志不清]1小时", "+"),
    ("毫无征兆地[晕倒]", "+"),
    ("无[尿频]", "-"),
    ("没有明显诱因[腹泻]", "+"),
    ("服药不能缓解[头痛]", "+"),
    ("[四肢无力]伴[头晕]", "+ +"),
    ("不仅[咳嗽]还[发烧]", "+ +"),
    ("Paracetamol has not helped the [headache].", "+"),
    ("No change in her [cough].", "+"),
    # Doubt
    ("[肺栓塞]不能排除", "?"),
    ("考虑[急性胰腺炎]", "?"),
    ("[异位妊娠]待排", "?"),
    ("[腹痛]，[急性阑尾炎]？", "+ ?"),
    ("[Pulmonary embolism] cannot be excluded.", "?"),
    ("Possible [pneumothorax].", "?"),
    # Time
    ("既往有[咯血]，今日[胸痛]", "past +"),
    ("[糖尿病]病史", "past"),
    ("否认[高血压]病史", "never"),
    ("既往史：[高血压]。今晨[头痛]", "past +"),
    ("History of [asthma], now with [fever].", "past +"),
    ("A 2-day history of [vomiting].", "+"),
    ("若有[呕血]立即来院", "if"),
    ("Come back if you develop [fever] or [vomiting].", "if if"),
    ("接种过[麻疹]疫苗", "if"),
    # Whose it is
    ("跟母亲出门时[晕倒]", "+"),
    ("[Diabetes] in her father.", "family"),
    ("母亲患[高血压]，患者[心悸]", "family +"),
    ("家族史：[糖尿病]", "family"),
    ("妈妈说孩子[发烧]", "+"),
    ("Her sister has [asthma]; she has a [cough].", "family +"),
    ("Brought in by his mother with [vomiting].", "+"),
    ("Absent findings: [fever], [cough]\n[Headache] today", "- - +"),
]


@pytest.mark.parametrize(("marked", "meanings"), ROWS)
def test_context(read, marked, meanings):
    text = marked.replace("[", "").replace("]", "")
    findings = read(text).findings
    for n, (mark, meaning) in enumerate(zip(re.finditer(r"\[(.*?)]", marked), meanings.split(), strict=True)):
        start, end = mark.start(1) - 2 * n - 1, mark.end(1) - 2 * n - 1
        on_mark = [f for f in findings if f.start < end and f.end > start and f.kind != "qualifier"]
        assert {(f.polarity, f.subject, f.timing) for f in on_mark} == {MEANINGS[meaning]}, mark[1]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("咳嗽5天发热2天", {"cough": 5, "fever": 2}),
        ("头晕、耳鸣30天，加重伴呕吐1天", {"dizziness": 30, "tinnitus": 30, "vomiting": 1}),
        ("4天前出现腹泻，伴恶心，2天前发热", {"diarrhoea": 4, "nausea": 4, "fever": 2}),
        ("鼻塞，打喷嚏，已经3天了", {"nasal_congestion": 3, "sneezing": 3}),
        ("a 6-day history of cough and fever", {"cough": 6, "fever": 6}),
        ("Nausea for 2 days and headache for 1 day.", {"nausea": 2, "headache": 1}),
    ],
)
def test_each_finding_takes_its_own_duration(read, text, days):
    assert {
        f.concept: f.duration.min_minutes / 1440 for f in read(text).findings if f.concept in days
    } == days


def test_a_symptom_that_has_eased_still_happened(read):
    first, second = read("胸痛20分钟，目前无胸痛").findings
    assert (first.superseded, second.superseded) == (False, True)


def test_what_has_resolved_is_absent_now_and_present_in_the_past(read):
    findings = read("The rash has resolved.").findings
    assert [(f.polarity, f.timing) for f in findings] == [("absent", "current"), ("present", "past")]


def test_an_old_event_does_not_date_todays_complaint(read):
    old, *today = read("5年前患心肌梗死，今突发胸痛").findings
    assert old.duration
    assert [finding.duration for finding in today] == [None, None]


def test_a_correction_overrules_and_the_first_statement_stays_visible(read):
    first, second = read("有咯血。更正：无咯血").findings
    assert (first.superseded, second.superseded) == (True, False)


def test_an_arbiter_can_settle_a_conflict(read):
    findings = read("发热。无发热", arbiter=lambda mentions, _: mentions[-1].polarity).findings
    assert [finding.superseded for finding in findings] == [True, False]


@pytest.mark.parametrize(
    ("text", "phrase", "polarity", "concept"),
    [
        ("There is no zorbic flux.", "zorbic flux", "absent", ""),
        ("Tracing shows normal sinus rhythm.", "normal sinus rhythm", "present", ""),
        ("Denies any wheeze.", "wheeze", "absent", "wheeze"),
    ],
)
def test_a_callers_span_is_judged_known_or_not(read, text, phrase, polarity, concept):
    span = Span(text.index(phrase), text.index(phrase) + len(phrase))
    (given,) = [f for f in read(text, spans=(span,)).findings if f.origin == "given"]
    assert (given.text, given.polarity, given.concept) == (phrase, polarity, concept)


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("头痛伴天灵盖冒凉风", ["天灵盖冒凉风"]),
        ("Cough and a fizzing gizzard.", ["fizzing gizzard"]),
        ("男，40岁，咳嗽3天", []),
    ],
)
def test_a_complaint_that_nothing_matches_is_returned(read, text, phrases):
    assert [phrase.text for phrase in read(text).unrecognised] == phrases
