"""Recall@5 and MRR of each choice of search stages.

    python benchmarks/library_retrieval.py EVAL_DIR PATHWAYS.jsonl

Pathways: the query is a Chinese case's text, and the answers are the pathways whose disease holds the case's
diagnosis or is held in it. LiveQA: every judged passage is pooled, and an answer has grade 2 or more.
Only aggregates are printed.
"""

import json
import re
import sys
import tempfile
from datetime import date
from pathlib import Path
from statistics import mean

from huizhen_kb.library.changes import Indexer, add
from huizhen_kb.library.clause import Clause, Collection
from huizhen_kb.library.edition import open_library
from huizhen_kb.library.importers import Importer
from huizhen_kb.library.search import Searcher
from huizhen_kb.library.stages import Stage
from huizhen_kb.store import open_pack
from huizhen_models.student import load_student
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.library import understood
from huizhen_server.settings import load_settings

CHOICES = ("bm25", "dense", "bm25,dense", "bm25,rerank", "bm25,dense,rerank")
DEPTH = 20


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def pathways(evaluation, path):
    diseases = {row["title"]: re.sub(r"[（(].*", "", row["disease"]) for row in rows(path)}
    cases = [case for each in sorted(evaluation.glob("dx_zh_*.jsonl")) for case in rows(each)]
    queries = [
        (case["text"], {t for t, d in diseases.items() if d in gold or (len(gold) > 2 and gold in d)})
        for case in cases
        if (gold := case["diagnosis"])
    ]
    return Importer(str).read([path]).clauses, queries, lambda clause: clause.title


def liveqa(evaluation):
    questions = rows(evaluation / "retrieval_en_liveqa.jsonl")
    passages = {each["id"]: each["text"] for question in questions for each in question["candidates"]}
    queries = [(q["text"], {each["id"] for each in q["candidates"] if each["grade"] >= 2}) for q in questions]
    return [Clause(id=name, title="", text=text) for name, text in passages.items()], queries, lambda c: c.id


def measure(name, clauses, queries, key, indexer):
    pack = indexer.pack
    asked = [
        (understood(admit(Note(text), date(2026, 1, 15), pack), (Collection.GUIDELINES,), pack), answers)
        for text, answers in queries
        if answers
    ]
    sys.stdout.write(f"{name}: {len(asked)} queries, {len(clauses)} clauses\n")
    with tempfile.TemporaryDirectory() as folder:
        library = open_library(Path(folder), add(open_library(Path(folder), ""), clauses, indexer).digest)
        for choice in CHOICES:
            searcher = Searcher(library, pack, indexer.encoder, frozenset(map(Stage, choice.split(","))))
            recalls, reciprocals = [], []
            for query, answers in asked:
                best, _ = searcher.ranked(query, searcher.candidates(query), DEPTH)
                order = list(dict.fromkeys(key(library.clause(place)) for place in best))
                recalls.append(len(answers.intersection(order[:5])) / len(answers))
                reciprocals.append(next((1 / n for n, each in enumerate(order, 1) if each in answers), 0))
            sys.stdout.write(f"  {choice:18} Recall@5 {mean(recalls):.3f}  MRR {mean(reciprocals):.3f}\n")


def main():
    evaluation, path = map(Path, sys.argv[1:])
    indexer = Indexer(open_pack(load_settings().cache_dir), load_student())
    measure("Pathways", *pathways(evaluation, path), indexer)
    measure("LiveQA", *liveqa(evaluation), indexer)


if __name__ == "__main__":
    main()
