import math
import random
from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from huizhen_kb.library import changes, dense
from huizhen_kb.library.changes import Indexer
from huizhen_kb.library.clause import Clause, Collection, Standing
from huizhen_kb.library.edition import open_library
from huizhen_kb.library.lexical import bm25, weigh
from huizhen_kb.library.search import Query, Searcher
from huizhen_kb.library.stages import Stage
from huizhen_kb.library.terms import clause_terms
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.library import understood
from tests.library.documents import indexer, library_of, student
from tests.processes import DISSECTION

TODAY = date(2026, 1, 1)
CLAUSES = [
    Clause(id="pe", title="Pulmonary embolism", text="It is common. It causes sudden shortness of breath."),
    Clause(id="gout", title="痛风", text="多见于男性。夜间突发第一跖趾关节红肿疼\n痛。"),
    Clause(id="flu", title="流行性感冒", text="发热是主要表现，发热可持续数日。"),
    Clause(id="aorta", title="主动脉夹层", text="须尽快转入专科。"),
    Clause(id="label", collection=Collection.LABELS, title="Warfarin", text="It can cause bleeding."),
    Clause(id="case", collection=Collection.CASES, title="痛风", text="男，50岁，饮酒后足趾肿痛。"),
]
CHOICES = ["bm25", "dense", "bm25,dense", "bm25,rerank", "bm25,dense,rerank"]


@pytest.fixture(scope="module")
def library(tmp_path_factory, pack):
    return library_of(tmp_path_factory.mktemp("library"), CLAUSES, pack)


def search(library, pack, text, stages="bm25,rerank", collections=(Collection.GUIDELINES, Collection.LABELS)):
    searcher = Searcher(library, pack, student(), frozenset(map(Stage, stages.split(","))))
    return searcher.search(understood(admit(Note(text), TODAY, pack), collections, pack), 10)


def ids(*arguments, **options):
    return [hit.source.id for hit in search(*arguments, **options).hits]


@pytest.mark.parametrize("stages", CHOICES)
@pytest.mark.parametrize(("text", "first"), [("肺栓塞", "pe"), ("gout", "gout"), ("華法林出血", "label")])
def test_either_language_finds_the_other(library, pack, stages, text, first):
    assert ids(library, pack, text, stages)[0] == first


def test_the_excerpt_is_the_sentence_that_matches(library, pack):
    hit = search(library, pack, "跖趾关节疼痛").hits[0]
    assert hit.excerpt == hit.source.text[hit.start : hit.end] == "夜间突发第一跖趾关节红肿疼\n痛。"


def test_a_case_finds_its_likely_condition_and_not_what_it_denies(library, pack):
    found = ids(library, pack, DISSECTION)
    assert found[0] == "aorta"
    assert "flu" not in found


def test_past_cases_are_searched_only_on_request(library, pack):
    assert "case" not in ids(library, pack, "饮酒后足趾肿痛")
    assert ids(library, pack, "饮酒后足趾肿痛", collections=(Collection.CASES,)) == ["case"]


@pytest.mark.parametrize("text", ["zzyzx", "？！", "id=pe", "id=gout subject=gout*"])
def test_a_query_is_only_text(library, pack, text):
    assert set(ids(library, pack, text, "bm25")) <= {"gout", "pe"} & set(text.replace("=", " ").split())


@pytest.mark.parametrize("stages", CHOICES)
def test_no_stage_returns_a_retired_clause(library, pack, stages):
    retired = open_library(library.root, changes.review(library, ["aorta"], Standing.RETIRED, TODAY))
    assert "aorta" not in ids(retired, pack, DISSECTION + "，主动脉夹层？", stages)


def test_missing_vectors_are_reported_until_reindexing_adds_them(tmp_path, pack):
    plain = open_library(tmp_path, changes.add(open_library(tmp_path, ""), CLAUSES, Indexer(pack)).digest)
    results = search(plain, pack, "gout", "bm25,dense")
    assert (results.hits[0].source.id, len(results.skipped)) == ("gout", 1)
    embedded = open_library(tmp_path, changes.reindex(plain, indexer(pack)))
    assert not search(embedded, pack, "gout", "bm25,dense").skipped


def test_a_cross_encoder_has_the_last_word_and_its_absence_is_reported(library, pack):
    stages, query = frozenset({Stage.BM25, Stage.CROSS_ENCODER}), Query("sudden bleeding")
    hits = Searcher(library, pack, student(), stages, student()).search(query, 10).hits
    scores = student().rerank(query.text, [dense.passage(hit.source) for hit in hits]).tolist()
    assert len(hits) > 1
    assert [hit.score for hit in hits] == pytest.approx(sorted(scores, reverse=True), abs=1e-3)
    alone = Searcher(library, pack, student(), stages).search(query, 10)
    assert (len(alone.hits), len(alone.skipped)) == (len(hits), 1)


def test_a_large_shelf_gets_an_index_of_lists_that_opens_from_disk(tmp_path, pack, monkeypatch):
    monkeypatch.setattr(dense, "MOST_EXHAUSTIVE", 100)
    names = [each.name.en for each in pack.entries.conditions.values()][:400]
    large = library_of(
        tmp_path, [Clause(id=str(n), title=name, text=name) for n, name in enumerate(names)], pack
    )
    searcher = Searcher(large, pack, student(), frozenset({Stage.DENSE}))
    assert searcher.search(Query(names[7]), 1).hits[0].source.title == names[7]


def test_bm25_over_several_shelves_agrees_with_the_formula(tmp_path, pack):
    chance, words = random.Random(3), [f"zq{letter}x" for letter in "abcdfghklm"]
    texts = [" ".join(chance.choices(words, range(1, 11), k=chance.randint(1, 12))) for _ in range(70)]
    clauses = [replace(CLAUSES[0], id=str(n), text=text) for n, text in enumerate(texts)]
    library = library_of(tmp_path, clauses[60:], pack, library_of(tmp_path, clauses[:60], pack).digest)
    counts = {each.id: Counter(clause_terms(each, pack)) for each in clauses}

    def plain(counted):
        damping = 1.2 * (0.25 + 0.75 * counted.total() / 200)
        holding = {word: sum(word in each for each in counts.values()) for word in words[:3]}
        return sum(
            math.log1p((70.5 - n) / (n + 0.5)) * counted[w] / (counted[w] + damping)
            for w, n in holding.items()
        )

    found = bm25(library, [0, 1], weigh(library, [0, 1], dict.fromkeys(words[:3], 1.0)), 8)
    scores = list(found.values())
    assert scores == pytest.approx(sorted(map(plain, counts.values()), reverse=True)[:8], rel=0.01)
    assert scores == pytest.approx([plain(counts[library.clause(place).id]) for place in found], rel=0.01)
