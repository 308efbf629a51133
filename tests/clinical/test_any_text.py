"""Whatever is sent, offsets hold and nothing crashes."""

from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen_server.clinical.case import Span

PIECES = [
    *"无不未有伴及、，。：()?+-\n 左右膝腹痛肿后时史𠮷ﬁİ℃",
    *(
        "否认",
        "发热",
        "胸口",
        "3天",
        "前",
        "加重",
        "放射至",
        "既往史：",
        "父亲",
        "过敏",
        "华法林",
        "拟行",
        "心电图",
        "鉴别",
    ),
    *(
        " no ",
        " pain ",
        " in ",
        " knee ",
        " or ",
        " allergic to ",
        " worse with ",
        " T 39.1 ",
        " (-) ",
        " ago ",
        " a ",
    ),
]
texts = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=25).map("".join)).filter(str.strip)


@given(texts)
@settings(derandomize=True, deadline=None, max_examples=600)
def test_offsets_hold_and_a_consult_is_given(consult, text):
    case, reading, advice = consult(text)
    (passage,) = case.passages
    assert len(passage.text) == len(text)
    found = (
        *reading.findings,
        *reading.measurements,
        *reading.medications,
        *reading.allergies,
        *reading.unrecognised,
    )
    for each in found:
        assert 0 <= each.start < each.end <= len(text)
        assert passage.text[each.start : each.end] == each.text
    assert advice.notice


@given(texts, st.data())
@settings(derandomize=True, deadline=None, max_examples=200)
def test_any_span_of_a_caller_comes_back(read, text, data):
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    assert (start, end) in [(f.start, f.end) for f in read(text, spans=(Span(start, end),)).findings]
