import pytest

from huizhen_kb.wording import expand, fold, words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Oedema of the ankles", "edema of ankle"),
        ("diarrhoea", "diarrhea"),
        ("generalised tumours", "generalized tumor"),
        ("coughing", "coughs"),
        ("AsthmaEczema", "asthma eczema"),
        ("smoked", "smoking"),
        ("light-headed", "light headed"),
        ("發燒，ＣＲＰ", "发烧,crp"),
    ],
)
def test_spellings_of_one_phrase_match(one, other):
    assert words(one) == words(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("spine", "spinning"), ("positive", "position"), ("zits", "sits"), ("hepatitis A ", "hepatitis")],
)
def test_different_words_stay_apart(one, other):
    assert words(one) != words(other)


def test_folding_keeps_the_length():
    text = "ﬁİ℃㎎𠮷\ud800"
    assert len(fold(text)) == len(text)


def test_groups_expand():
    assert expand("(咳|咯)(黄|)痰") == ["咳黄痰", "咳痰", "咯黄痰", "咯痰"]
