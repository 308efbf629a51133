"""Searching the library: candidates, their order, and the sentence of each that answers best."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from huizhen_kb.library.clause import Clause, Collection, Standing
from huizhen_kb.library.edition import Library
from huizhen_kb.library.lexical import bm25, weigh
from huizhen_kb.library.sentences import Extent, pieces
from huizhen_kb.library.terms import placed_terms, scan, text_terms
from huizhen_kb.pack import Pack

_LONGEST_EXCERPT = 400


@dataclass(frozen=True, slots=True)
class Query:
    """`findings` are the concepts that the text asserts, and `conditions` how likely they make each."""

    text: str
    collections: tuple[Collection, ...] = (Collection.GUIDELINES, Collection.LABELS)
    findings: tuple[str, ...] = ()
    conditions: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Hit:
    """`excerpt` is `source.text[start:end]`. A score compares only with others of the same search."""

    source: Clause
    standing: Standing
    score: float
    excerpt: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Searcher:
    library: Library
    pack: Pack

    def search(self, query: Query, limit: int) -> list[Hit]:
        shelves = self.library.shelves_of(query.collections)
        weights = weigh(self.library, shelves, self._terms(query))
        hits = []
        for place, score in bm25(self.library, shelves, weights, limit).items():
            clause = self.library.clause(place)
            start, end = self._best_sentence(clause.text, weights)
            standing = self.library.standing(clause.id)
            hits.append(Hit(clause, standing, round(score, 4), clause.text[start:end], start, end))
        return hits

    def _terms(self, query: Query) -> dict[str, float]:
        concepts = (f"concept:{name}" for name in query.findings)
        return dict.fromkeys((*text_terms(query.text, self.pack), *concepts), 1.0)

    def _best_sentence(self, text: str, weights: Mapping[str, float]) -> Extent:
        extents, scanned = list(pieces(text, _LONGEST_EXCERPT)), scan(text, self.pack)
        starts = [start for start, _ in extents]
        met: dict[int, set[str]] = defaultdict(set)
        for term, position in placed_terms(scanned):
            if term in weights:
                met[bisect_right(starts, scanned.starts[position]) - 1].add(term)
        scores = {n: round(sum(map(weights.__getitem__, terms)), 6) for n, terms in sorted(met.items())}
        # A question that a page asks of itself matches well and answers nothing.
        return extents[max(scores, key=lambda n: (text[extents[n][1] - 1] != "?", scores[n]), default=0)]
