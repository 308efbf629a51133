"""When a clause is quoted for a patient, and when it must not be."""

import hashlib
from dataclasses import replace
from datetime import date

import pytest

from huizhen_kb.library import changes
from huizhen_kb.library.clause import Clause, Collection, Standing
from huizhen_kb.library.edition import open_library
from huizhen_kb.schema import Source
from huizhen_server.clinical.advice import CitationKind
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.pipeline import deliberate
from tests.library.documents import TEARING, library_of
from tests.processes import DISSECTION

GUIDE = Clause(
    id="guide",
    title="主动脉夹层诊疗规范",
    clause="诊断",
    text=f"本病起病凶险。{TEARING}疑诊者应尽快行主动脉CTA。",
)
TODAY = date(2026, 1, 1)


def advice_for(text, library, pack):
    return deliberate(admit(Note(text), TODAY, pack), pack, library).advice


def citations(library, pack, text=DISSECTION):
    directions = advice_for(text, library, pack).directions
    return next(each.citations for each in directions if each.condition == "aortic_dissection")


def excerpts(found):
    return [each.excerpt for each in found if each.kind is CitationKind.QUOTED]


def listing(clause, pack):
    """The pack, with this clause as the only source of aortic dissection."""
    entries, sha256 = pack.entries, hashlib.sha256(clause.text.encode()).hexdigest()
    entry = replace(entries.conditions["aortic_dissection"], sources=(clause.id,))
    source = Source(title=clause.title, issuer="", department=clause.department, sha256=sha256)
    conditions = entries.conditions | {"aortic_dissection": entry}
    return replace(
        pack, entries=replace(entries, conditions=conditions, sources=entries.sources | {clause.id: source})
    )


def test_the_sentence_that_matches_the_patient_is_quoted_with_its_offsets(tmp_path, pack):
    library = library_of(tmp_path, [GUIDE], pack)
    quoted = citations(library, pack)[0]
    assert (quoted.kind, quoted.source_id, quoted.excerpt) == (CitationKind.QUOTED, "guide", TEARING)
    assert GUIDE.text[quoted.start : quoted.end] == TEARING
    assert "tearing_pain" in quoted.supports
    tests = {each.test: excerpts(each.citations) for each in advice_for(DISSECTION, library, pack).tests}
    assert tests.pop("aortic_cta") == ["疑诊者应尽快行主动脉CTA。"]
    assert not any(tests.values())


def test_a_chinese_note_is_backed_by_english_text(tmp_path, pack):
    text = "It starts with sudden tearing pain in the chest."
    clause = Clause(
        id="en", title="Guideline for the management of aortic dissection", clause="Symptoms", text=text
    )
    assert excerpts(citations(library_of(tmp_path, [clause], pack), pack)) == [text]


def test_a_library_changes_nothing_but_citations(tmp_path, pack):
    def bare(advice):
        return [[replace(each, citations=()) for each in part] for part in (advice.directions, advice.tests)]

    assert bare(advice_for(DISSECTION, library_of(tmp_path, [GUIDE], pack), pack)) == bare(
        advice_for(DISSECTION, None, pack)
    )


@pytest.mark.parametrize(
    "change",
    [
        {"title": "急性胰腺炎诊疗规范"},
        {"title": "主动脉夹层术后康复指南"},
        {"title": "儿童主动脉夹层诊疗规范"},
        {"title": "主动脉夹层（妊娠期）诊疗规范"},
        {"department": "小儿外科"},
        {"collection": Collection.CASES},
        {"clause": "鉴别诊断"},
        {"clause": "治疗"},
        {"text": "部分患者无胸背部撕裂样剧痛，也无大汗。"},
        {"text": "急性心肌梗死患者多突发胸痛，常伴大汗。"},
        {"text": "突发胸痛伴大汗者需与其他疾病鉴别。"},
        {"text": "鉴别诊断如下所述。其特点是突发胸痛伴大汗。"},
        {"text": "患儿多突发胸背部撕裂样剧痛。"},
        {"text": "女性多突发胸背部撕裂样剧痛。"},
        {"text": "患者可有声音嘶哑、晕厥和下肢无力。"},
        {"text": "多数患者有高血压，可有发热。"},
        {"text": "People at risk have sudden chest pain with sweating."},
        {"text": "Do you have sudden tearing chest pain?"},
        {"text": "Heart attack\n\nThere is sudden chest pain with sweating."},
        {"title": "急诊手册", "clause": "主动脉夹层 / 诊断", "text": f"肺栓塞多见。肺栓塞凶险。{TEARING}"},
    ],
    ids=str,
)
def test_what_does_not_support_this_patient_is_not_quoted(tmp_path, pack, change):
    assert not excerpts(citations(library_of(tmp_path, [replace(GUIDE, **change)], pack), pack))


def test_a_chapter_of_a_manual_is_about_its_heading(tmp_path, pack):
    chapter = replace(GUIDE, title="急诊手册", clause="第三章 主动脉夹层 / 一、临床表现")
    assert excerpts(citations(library_of(tmp_path, [chapter], pack), pack)) == [TEARING]


def test_a_test_that_the_clause_advises_against_is_not_backed_by_it(tmp_path, pack):
    library = library_of(tmp_path, [replace(GUIDE, text="不推荐对这类患者行主动脉CTA。")], pack)
    assert not any(excerpts(each.citations) for each in advice_for(DISSECTION, library, pack).tests)


def test_a_paediatric_source_is_cited_for_a_child_only_even_with_no_library(tmp_path, pack):
    clause = replace(GUIDE, department="小儿外科")
    listed, child = listing(clause, pack), DISSECTION.replace("58岁", "16岁")
    assert [each.kind for each in citations(None, listed)] == [CitationKind.MODEL_AUTHORED]
    assert [each.kind for each in citations(None, listed, child)] == [CitationKind.REFERENCED]
    assert excerpts(citations(library_of(tmp_path, [clause], pack), listed, child)) == [TEARING]


def test_a_listed_id_with_other_text_is_not_quoted_on_the_packs_word(tmp_path, pack):
    clause = replace(GUIDE, title="急诊手册", clause="其他", text=f"主动脉夹层{TEARING}")
    listed = listing(clause, pack)
    assert excerpts(citations(library_of(tmp_path, [clause], pack), listed)) == [clause.text]
    assert not excerpts(citations(library_of(tmp_path, [replace(clause, text=TEARING)], pack), listed))


def test_a_retired_clause_is_neither_quoted_nor_referred_to(tmp_path, pack):
    retired = changes.review(library_of(tmp_path, [GUIDE], pack), ["guide"], Standing.RETIRED, TODAY)
    found = citations(open_library(tmp_path, retired), listing(GUIDE, pack))
    assert [each.kind for each in found] == [CitationKind.MODEL_AUTHORED]


def test_a_damaged_library_costs_the_quotation_and_not_the_answer(tmp_path, pack):
    library = library_of(tmp_path, [GUIDE], pack)
    text = library.shelves[0].folder / "clauses.jsonl"
    text.write_bytes(text.read_bytes().replace("凶险".encode(), "温和".encode()))
    assert citations(library, pack) == citations(None, pack)
