import gzip
import json
import zipfile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen_kb.errors import Unreadable
from huizhen_kb.library.clause import Collection
from huizhen_kb.library.importers import Importer, pdf
from huizhen_kb.library.importers.outline import Details
from huizhen_kb.library.sentences import passages, sentences
from huizhen_server.clinical.intake.masking import mask
from tests.library.documents import DISSECTION_GUIDE, write_pdf, write_rows, write_scan

CIVIC = (
    "molecular_profile\tdisease\ttherapies\tevidence_type\tevidence_direction\tevidence_level\tsignificance\t"
    "evidence_statement\tevidence_status\tevidence_id\tis_flagged\n"
    "GENE X1Y\tSarcoma\tExamplinib\tPredictive\tDoes Not Support\tB\tResistance\t"
    "It responded.\taccepted\t7\ttrue\n"
    "GENE X2Y\tSarcoma\t\tPrognostic\tSupports\tC\tPoor Outcome\tNot yet checked.\tsubmitted\t8\tfalse\n"
)
MEDQUAD = """<Document id="9" source="NHLBI" url="http://example.org/9"><Focus>Gout</Focus><QAPairs>
<QAPair><Question qid="9-1" qtype="symptoms">?</Question><Answer> A toe hurts &amp; swells. </Answer></QAPair>
<QAPair><Question qid="9-2" qtype="causes">?</Question><Answer></Answer></QAPair></QAPairs></Document>"""
LABEL = {
    "set_id": "abc",
    "effective_time": "20230405",
    "openfda": {"generic_name": ["EXAMPLOL"], "manufacturer_name": ["Maker"], "route": ["OPHTHALMIC"]},
    "contraindications": ["Asthma."],
}


def read(*paths, **options):
    return Importer(lambda text: mask(text, lambda _: False), **options).read(paths).clauses


def outline(clauses):
    return [(each.clause, each.text) for each in clauses]


def saved(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def test_markdown_keeps_its_details_and_gives_a_graded_recommendation_a_clause_of_its_own(tmp_path):
    clauses = read(saved(tmp_path, "a.md", DISSECTION_GUIDE))
    assert {(c.title, c.issuer, c.year) for c in clauses} == {("主动脉夹层诊疗规范", "示例医院", 2024)}
    assert [(c.clause, c.strength) for c in clauses] == [
        ("诊断", ""),
        ("治疗", "Ⅰ级推荐，B级证据"),
        ("治疗", ""),
    ]
    assert all(each.text in DISSECTION_GUIDE for each in clauses)


def test_plain_text_is_split_at_numbered_headings_and_a_list_is_not_lost(tmp_path):
    text = "痛风诊疗指南（2021年版）\n示例医学会\n一、诊断\n（一）症状\n关节痛。\n"
    text += "二、诱因\n（一）饮酒\n（二）受凉\n三、治疗\n休息。"
    clauses = read(saved(tmp_path, "a.txt", text))
    assert (clauses[0].title, clauses[0].issuer, clauses[0].year) == (
        "痛风诊疗指南（2021年版）",
        "示例医学会",
        2021,
    )
    assert outline(clauses[1:]) == [
        ("一、诊断 / （一）症状", "关节痛。"),
        ("二、诱因", "（一）饮酒\n\n（二）受凉"),
        ("三、治疗", "休息。"),
    ]


def test_a_year_or_issuer_is_never_supplied_unless_by_the_user(tmp_path):
    path = saved(tmp_path, "notes.txt", "A trial in 2015 found little.")
    assert [(c.title, c.issuer, c.year) for c in read(path)] == [("notes", "", None)]
    assert [(c.title, c.year) for c in read(path, details=Details("T", year=2020))] == [("T", 2020)]


def test_word_headings_and_tables_are_read_in_order_without_the_page_header(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Internal copy"
    document.add_heading("Gout", 0)
    document.add_heading("Treatment", 1)
    document.add_heading("Doses", 2)
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Examplol", "5 mg"), strict=True):
        cell.text = text
    document.add_paragraph("Review in a week.")
    document.save(tmp_path / "a.docx")
    assert outline(read(tmp_path / "a.docx")) == [
        ("Treatment / Doses", "Examplol | 5 mg\n\nReview in a week.")
    ]
    body = document.paragraphs[-1]._p  # noqa: SLF001 - python-docx cannot track changes
    body.append(docx.oxml.OxmlElement("w:ins"))
    document.save(tmp_path / "a.docx")
    with pytest.raises(Unreadable, match="tracked changes"):
        read(tmp_path / "a.docx")


def test_two_columns_are_read_in_order_without_running_heads_or_page_numbers(tmp_path):
    lines = [char * 22 for char in "甲乙丙丁戊己庚辛子丑寅卯辰巳午未"]
    pages = []
    for number in (0, 1):
        page = [(60, 40, f"示例杂志 第{number + 7}页"), (295, 780, f"- {number + 1} -")]
        for n, line in enumerate(lines[8 * number : 8 * number + 8]):
            page.append((60 + 260 * (n // 4), 200 + 16 * (n % 4), line))
        pages.append([*page, (60, 180, ("一、诊断", "二、治疗")[number])])
    pages[0].append((200, 130, "痛风诊疗指南（2021年版）", 18))
    clauses = read(write_pdf(tmp_path / "a.pdf", pages))
    assert outline(clauses) == [("一、诊断", "".join(lines[:8])), ("二、治疗", "".join(lines[8:]))]
    assert [(c.title, c.year, c.page) for c in clauses] == [
        ("痛风诊疗指南（2021年版）", 2021, n) for n in (1, 2)
    ]


def test_line_numbers_go_and_the_rows_of_a_table_stay_whole(tmp_path):
    doses = [("Examplol", "5 mg"), ("Samplil", "10 mg"), ("Testazole", "20 mg"), ("Mockacin", "40 mg")]
    page = [
        each
        for n, (drug, dose) in enumerate(doses)
        for each in ((30, 200 + 20 * n, str(n + 11)), (80, 200 + 20 * n, drug), (400, 200 + 20 * n, dose))
    ]
    (clause,) = read(write_pdf(tmp_path / "a.pdf", [page]))
    assert clause.text.split() == " ".join(map(" ".join, doses)).split()


def test_a_scan_is_refused_by_name_without_ocr(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "find_spec", lambda _: None)
    with pytest.raises(Unreadable, match=r"scan.pdf: page 1 is a scan.*huizhen\[ocr\]"):
        read(write_scan(tmp_path / "scan.pdf", [[(60, 200, "Some words")]]))


def test_a_pdf_with_a_password_is_refused(tmp_path):
    with pytest.raises(Unreadable, match="password"):
        read(write_pdf(tmp_path / "a.pdf", [[(60, 200, "Some words")]], encrypt="secret"))


def test_the_publishers_formats(tmp_path):
    (answer,) = read(saved(tmp_path, "a.xml", MEDQUAD))
    assert (answer.id, answer.title, answer.year) == ("medquad-8-9-1", "Gout", None)
    assert answer.text == "A toe hurts & swells."
    (item,) = read(saved(tmp_path, "a.tsv", CIVIC))
    assert (item.id, item.clause) == (
        "civic-7",
        "Predictive; Does Not Support Resistance; Examplinib; flagged",
    )
    with zipfile.ZipFile(tmp_path / "a.json.zip", "w") as archive:
        archive.writestr("a.json", json.dumps({"meta": {}, "results": [LABEL, LABEL | {"openfda": {}}]}))
    (label,) = read(tmp_path / "a.json.zip")
    assert (label.title, label.issuer, label.year) == ("Examplol (ophthalmic), US label", "Maker", 2023)
    assert (label.collection, label.clause, label.text) == (Collection.LABELS, "contraindications", "Asthma.")


def test_a_past_case_is_masked_and_keeps_neither_its_id_nor_its_file_name(tmp_path):
    text = "姓名：王小明，电话13812345678，腹痛2天。"
    rows = write_rows(tmp_path / "a.jsonl", {"id": "MRN778899", "text": text, "diagnosis": "阑尾炎"})
    clauses = read(rows, saved(tmp_path, "王小明.txt", text), collection=Collection.CASES)
    assert [each.collection for each in clauses] == [Collection.CASES] * 2
    assert clauses[0].title == "阑尾炎"
    assert "腹痛2天" in clauses[1].text
    assert not any(secret in repr(clauses) for secret in ("王小明", "13812345678", "778899"))


def test_a_folder_passes_over_what_is_not_a_document_and_says_so(tmp_path):
    for name in ("a.md", "LICENSE.txt", "index.tsv", "photo.jpg", ".hidden.md"):
        saved(tmp_path, name, "Some words.")
    reading = Importer(str).read([tmp_path])
    assert [path.name for path in reading.files] == ["a.md"]
    assert {path.name for path in reading.passed_over} == {"LICENSE.txt", "index.tsv", "photo.jpg"}


ROW = '{"id": "a", "title": "T", "text": "x"}\n'


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"%PDF-1.4 and no more", "damaged"),
        ("a.docx", b"PK", "not a sound .docx"),
        ("a.doc", b"x", "old format"),
        ("a.txt", "胸痛".encode("gbk"), "not UTF-8"),
        ("a.txt", "pain".encode("utf-16-le"), "not UTF-8"),
        ("a.md", " \n", "no text"),
        ("a.md", "---\nyear: soon\n---\nx", "front matter: year"),
        ("a.jsonl", ROW + '{"id": "b", "ti', "line 2 is not JSON"),
        ("a.jsonl", "[1]", "not a JSON object"),
        ("a.jsonl", '{"id": "a", "title": "T", "text": " "}', "line 1: text"),
        ("a.jsonl", ROW + ROW.replace('"x"', '"y"'), "two different clauses"),
        ("a.jsonl", ROW.replace('"x"', '"\\ud800"'), "text|UTF-8"),
        ("a.jsonl", ROW.replace('"x"', json.dumps("x" * 100_001)), "over 100,000"),
        ("a.jsonl.gz", gzip.compress(ROW.encode())[:-9], "cut short"),
        ("a.xml", MEDQUAD[:-5], "not sound XML"),
        ("a.xml", '<!DOCTYPE d [<!ENTITY a "b">]><d>&a;</d>', "not sound XML"),
        ("a.tsv", CIVIC[:-30], "line 3"),
        ("a.json", json.dumps({"results": [LABEL]})[:-3], "not sound JSON"),
        ("a.json", '{"results": [{"event": 1}]}', "not a drug label"),
        ("a.exe", b"MZ", "it is not PDF"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, name, content, cause):
    with pytest.raises(Unreadable, match=f"{name}: .*({cause})"):
        read(saved(tmp_path, name, content))


@pytest.mark.parametrize(
    "expected",
    [
        ["发热38.5℃，\n伴咳嗽。", "无胸痛"],
        ["1.表现： （1）发热；", "（2）咳嗽。"],
        ["It is caused by E. coli, e.g. In food.", "Give 2.5 mg."],
        ["Signs include     - Fever    - Cough", "Rest helps."],
    ],
)
def test_sentences(expected):
    text = ("\n" if not expected[0].isascii() else "     ").join(expected)
    assert [text[start:end] for start, end in sentences(text)] == expected


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("ab A.。；:-1（）\n ", max_size=120))
def test_splitting_loses_nothing_but_space(text):
    parts = list(passages(text, 20))
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(part in text and 0 < len(part) <= 20 for part in parts)
