"""Search time and memory at 20,000 and 200,000 clauses.

    python benchmarks/library_scale.py [--dense]

The clauses are short, made by shuffling phrases of the pack, and half are Chinese. Their small vocabulary
makes postings long, which is hard on BM25. Time is CPU time, with the sizes taking turns. Memory is the
growth of the resident set, mapped pages included.
"""

import random
import re
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import numpy as np
import psutil

from huizhen_kb.library import shelf
from huizhen_kb.library.changes import Indexer, add
from huizhen_kb.library.clause import Clause, Collection
from huizhen_kb.library.edition import open_library
from huizhen_kb.library.search import Searcher
from huizhen_kb.library.stages import Stage
from huizhen_kb.library.terms import text_terms
from huizhen_kb.store import open_pack
from huizhen_kb.vocabulary import Language
from huizhen_models.student import load_student
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.library import understood
from huizhen_server.release.regression import regression_cases
from huizhen_server.settings import load_settings

SIZES = (20_000, 200_000)
DENSE = "--dense" in sys.argv
CHOICES = ("bm25,rerank", "bm25,dense,rerank")[: 1 + DENSE]


def build(root, size):
    pack, chance = open_pack(load_settings().cache_dir), random.Random(size)  # noqa: S311 - not a secret
    conditions = [each for each in pack.entries.conditions.values() if each.picture]
    phrases = {
        language: [
            p.strip() for each in conditions for p in re.split("[，。；,.;]", each.picture[language]) if p
        ]
        for language in Language
    }
    clauses = [
        Clause(
            id=str(n),
            title=chance.choice(conditions).name[language],
            text=("，" if language is Language.ZH else ", ").join(chance.sample(phrases[language], 3)),
        )
        for n, language in enumerate([*Language] * (size // 2))
    ]
    terms = cache(lambda phrase: text_terms(phrase, pack))

    def clause_terms(clause, _):
        """Each phrase is cut into terms once. It is searching that is timed, not importing."""
        return terms(clause.title) * 3 + [term for p in re.split("，|, ", clause.text) for term in terms(p)]

    with patch.object(shelf, "clause_terms", clause_terms):
        return add(open_library(root, ""), clauses, Indexer(pack, load_student() if DENSE else None)).digest


def measure(root, digests, choice):
    pack, student = open_pack(load_settings().cache_dir), load_student()
    texts = [each.text for each in regression_cases().values()][::5]
    texts += [
        each.name[language] for each in list(pack.entries.conditions.values())[::25] for language in Language
    ]
    queries = [
        understood(admit(Note(text), date(2026, 1, 15), pack), (Collection.GUIDELINES,), pack)
        for text in texts
    ]
    stages = frozenset(map(Stage, choice.split(",")))
    searchers = [Searcher(open_library(root, digest), pack, student, stages) for digest in digests]
    grown, seconds = [], [[] for _ in searchers]
    for searcher in searchers:
        before = psutil.Process().memory_info().rss
        for query in queries:
            searcher.search(query, 10)
        grown.append((psutil.Process().memory_info().rss - before) >> 20)
    for query in queries:
        for searcher, times in zip(searchers, seconds, strict=True):
            started = time.process_time()
            searcher.search(query, 10)
            times.append(time.process_time() - started)
    small, large = (1000 * np.percentile(times, 95) for times in seconds)
    return (
        f"{choice}, {len(queries)} queries: p95 {small:.1f} and {large:.1f} ms, ratio {large / small:.2f}; "
        f"memory {grown[0]} MiB and {grown[1]} MiB\n"
    )


def main():
    # Each step has a process to itself, so that none reuses memory that another freed.
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool,
    ):
        digests = [pool.submit(build, Path(folder), size).result() for size in SIZES]
        for choice in CHOICES:
            sys.stdout.write(pool.submit(measure, Path(folder), digests, choice).result())


if __name__ == "__main__":
    main()
