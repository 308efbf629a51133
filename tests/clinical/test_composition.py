"""Site, feature, side and qualifiers make one finding, however the words are arranged."""

import pytest

COMPOSED = [
    ("左下腹隐痛", {"llq_pain", "dull_pain"}),
    ("双手和膝关节肿痛", {"hand_swelling", "hand_pain", "knee_swelling", "knee_pain"}),
    ("胸口一阵阵地闷", {"chest_tightness", "episodic"}),
    ("颈、肩、腰部疼痛", {"neck_pain", "shoulder_pain", "low_back_pain"}),
    ("右踝红肿，疼痛，活动受限", {"ankle_redness", "ankle_swelling", "ankle_pain", "ankle_restriction"}),
    ("疼痛位于右上腹", {"ruq_pain"}),
    ("肚子疼，以左下腹为主", {"abdomen_pain", "llq_pain"}),
    ("胸痛向下颌放射", {"chest_pain", "jaw_radiation"}),
    ("右上腹痛放射至右肩", {"ruq_pain", "shoulder_radiation"}),
    ("膝关节疼痛，休息后缓解", {"knee_pain", "rest_better"}),
    ("咀嚼时耳朵疼", {"ear_pain", "chewing_worse"}),
    ("超声见左肾一枚结石", {"kidney_stone"}),
    ("pain in the right lower belly", {"rlq_pain"}),
    ("swollen, painful left wrist", {"wrist_swelling", "wrist_pain"}),
    ("pain and swelling of the elbow", {"elbow_pain", "elbow_swelling"}),
    ("abdominal pain in the left upper quadrant", {"luq_pain"}),
    ("pain in the neck, shoulder and elbow", {"neck_pain", "shoulder_pain", "elbow_pain"}),
    ("my heel really hurts", {"heel_pain"}),
    ("chest pain radiating to the jaw", {"chest_pain", "jaw_radiation"}),
    ("hip pain, worse with walking and relieved by rest", {"hip_pain", "walking_worse", "rest_better"}),
]
KEPT_APART = [
    ("Headache, worse on coughing", {"cough"}),
    ("腰痛，咳嗽时加重", {"cough"}),
    ("The cough got worse", {"coughing_worse"}),
    ("间断发热", {"broken_hairs"}),
    ("food poisoning", {"persecutory_delusions"}),
    ("knee pain and swollen ankle", {"knee_swelling", "ankle_pain"}),
    ("chest pain radiating to the back", {"back_pain", "chest_radiation"}),
    ("下肢水肿、乏力", {"leg_weakness"}),
    ("手术后疼痛", {"hand_pain"}),
    ("肝脏大小正常", {"liver_enlargement"}),
    ("既往痛风", {"pain"}),
    ("The pain came back", {"back_pain"}),
]


@pytest.mark.parametrize(("text", "expected"), COMPOSED)
def test_parts_compose(read, text, expected):
    assert expected <= {finding.concept for finding in read(text).findings if finding.polarity == "present"}


@pytest.mark.parametrize(("text", "wrong"), KEPT_APART)
def test_parts_that_do_not_belong_together_stay_apart(read, text, wrong):
    assert wrong.isdisjoint(finding.concept for finding in read(text).findings)


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("左膝肿胀", "left"),
        ("双侧踝部肿胀", "both"),
        ("pain in the right elbow", "right"),
        ("肘部疼痛", None),
    ],
)
def test_side(read, text, side):
    assert [finding.side for finding in read(text).findings] == [side]


@pytest.mark.parametrize(
    ("text", "concept"),
    [("声音有点嘶哑", "hoarseness"), ("a decrease in urine output", "oliguria"), ("这会儿又38.7了", "fever")],
)
def test_wording_need_not_be_exact(read, text, concept):
    assert concept in [finding.concept for finding in read(text).findings if finding.polarity == "present"]


def test_a_denial_covers_shared_sites(read):
    assert {(f.concept, f.polarity) for f in read("no neck or back pain").findings} == {
        ("neck_pain", "absent"),
        ("back_pain", "absent"),
    }


def test_a_qualifier_points_at_its_own_complaint(read):
    findings = read("咳嗽，突发头痛").findings
    sudden = next(finding for finding in findings if finding.concept == "sudden_onset")
    assert findings[sudden.qualifies].concept == "headache"


def test_colloquial_upper_abdominal_discomfort_for_about_a_week(read):
    (finding,) = read("这胃难受得有一个多星期了").findings
    assert finding.concept == "upper_abdomen_discomfort"
    duration = finding.duration
    assert (duration.min_minutes / 1440, duration.max_minutes / 1440, duration.approximate) == (7, 10, True)


@pytest.mark.parametrize(
    ("text", "written"), [("𠮷𠮷頭暈兩天", "頭暈"), ("ＣＨＥＳＴ　ＰＡＩＮ", "ＣＨＥＳＴ　ＰＡＩＮ")]
)
def test_offsets_are_those_of_the_text_as_sent(read, text, written):
    (finding,) = read(text).findings
    assert text[finding.start : finding.end] == finding.text == written
