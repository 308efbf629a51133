"""Reordering candidates by a weighted sum of features. benchmarks/library_ranker.py fits the weights."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from huizhen_kb.library.clause import Clause
from huizhen_kb.library.edition import Place
from huizhen_kb.library.terms import text_terms
from huizhen_kb.pack import Pack

WEIGHTS = Path(__file__).with_name("ranker.json")
FEATURES = (
    "bm25",  # as a share of the best
    "bm25_rank",
    "cosine",  # likewise
    "cosine_rank",
    "title_met",  # the share of the title's terms that the query has
    "query_in_title",  # the share of the query's weight that the title has
    "query_in_heading",
    "named",  # the title and the query name the same condition or drug
    "likelihood",  # of the condition that the clause is about, given the query's findings
    "likelihood_root",
)


@dataclass(frozen=True, slots=True)
class Candidates:
    """What each channel found, best first, and the query's weighted terms."""

    terms: Mapping[str, float]
    lexical: Mapping[Place, float]
    dense: Mapping[Place, float]
    likely: Mapping[Place, float]

    def places(self) -> list[Place]:
        return list({**self.lexical, **self.dense, **self.likely})


def features(found: Candidates, clauses: Mapping[Place, Clause], pack: Pack) -> NDArray[np.float64]:
    """A row for each clause, with FEATURES as its columns."""
    terms, whole = found.terms, sum(found.terms.values()) or 1.0
    lexical, dense = _relative(found.lexical), _relative(found.dense)
    rows = []
    for place, clause in clauses.items():
        title, heading = _terms(clause.title, pack), _terms(clause.clause, pack)
        met, likelihood = title & terms.keys(), found.likely.get(place, 0.0)
        named = (term.partition(":") for term in met)
        rows.append(
            (
                *lexical.get(place, (0, 0)),
                *dense.get(place, (0, 0)),
                len(met) / (len(title) or 1),
                sum(terms[term] for term in met) / whole,
                sum(terms[term] for term in (heading - title) & terms.keys()) / whole,
                any(role == "drug" or name in pack.entries.conditions for role, _, name in named),
                likelihood,
                sqrt(likelihood),
            )
        )
    return np.array(rows, np.float64).reshape(-1, len(FEATURES))


@cache
def weights() -> NDArray[np.float64]:
    fitted = json.loads(WEIGHTS.read_bytes())
    return np.array([fitted[name] for name in FEATURES])


def _relative(scores: Mapping[Place, float]) -> dict[Place, tuple[float, float]]:
    best = max(scores.values(), default=1.0)
    return {place: (score / best, 3 / (3 + rank)) for rank, (place, score) in enumerate(scores.items())}


@lru_cache(maxsize=1 << 14)
def _terms(title: str, pack: Pack) -> frozenset[str]:
    return frozenset(text_terms(title, pack))
