"""Searching the library: candidates, their order, and the sentence of each that answers best."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from huizhen_kb.library.clause import Clause, Collection, Standing
from huizhen_kb.library.edition import Library, Place
from huizhen_kb.library.lexical import bm25, weigh
from huizhen_kb.library.ranker import Candidates, features, weights
from huizhen_kb.library.sentences import Extent, pieces
from huizhen_kb.library.stages import Stage
from huizhen_kb.library.terms import placed_terms, scan, text_terms
from huizhen_kb.library.topics import places_about
from huizhen_kb.pack import Pack
from huizhen_models.errors import ModelUnavailable
from huizhen_models.interfaces import Budget, Encoder, Reranker

_LONGEST_EXCERPT = 400
_DEPTH = 50  # candidates from each channel
_FUSION_OFFSET = 20
_CROSS_READ, _CROSS_SECONDS = 20, 2.0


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
class Results:
    """`skipped` says why a stage that is switched on did not run."""

    hits: list[Hit]
    skipped: list[str]


@dataclass(frozen=True, slots=True)
class Searcher:
    """`cross_encoder`, if its stage is on, has the last word on the order of the best few."""

    library: Library
    pack: Pack
    encoder: Encoder
    stages: frozenset[Stage]
    cross_encoder: Reranker | None = None

    def search(self, query: Query, limit: int) -> Results:
        found = self.candidates(query)
        scores, skipped = self.ranked(query, found, limit)
        hits = []
        for place, score in scores.items():
            clause = self.library.clause(place)
            start, end = self._best_sentence(clause.text, found.terms)
            standing = self.library.standing(clause.id)
            hits.append(Hit(clause, standing, round(score, 4), clause.text[start:end], start, end))
        return Results(hits, skipped)

    def ranked(self, query: Query, found: Candidates, limit: int) -> tuple[dict[Place, float], list[str]]:
        """The best, best first, and why any stage was skipped."""
        skipped = []
        if Stage.DENSE in self.stages and self._embedded(query) != self.library.shelves_of(query.collections):
            skipped.append("dense: some clauses lack this encoder's vectors; run `huizhen library reindex`")
        scores = self._reranked(found) if Stage.RERANK in self.stages else _fused(found)
        if Stage.CROSS_ENCODER in self.stages and not self.cross_encoder:
            skipped.append("cross-encoder: no reranker is installed on Triton")
        elif Stage.CROSS_ENCODER in self.stages and self.cross_encoder and scores:
            try:
                scores = self._read_together(
                    self.cross_encoder, query, _best(scores, max(limit, _CROSS_READ))
                )
            except ModelUnavailable as error:
                skipped.append(f"cross-encoder: {error}")
        return {place: scores[place] for place in _best(scores, limit)}, skipped

    def candidates(self, query: Query) -> Candidates:
        shelves = self.library.shelves_of(query.collections)
        terms = weigh(self.library, shelves, self._terms(query))
        lexical = bm25(self.library, shelves, terms, _DEPTH) if Stage.BM25 in self.stages else {}
        dense: dict[Place, float] = {}
        # Some vector is always nearest, so a query with no term in the library is not embedded.
        if Stage.DENSE in self.stages and terms and (embedded := self._embedded(query)):
            from huizhen_kb.library.dense import nearest

            dense = nearest(self.library, embedded, self.encoder.encode([query.text])[0], _DEPTH)
        likely: dict[Place, float] = {}
        if Stage.RERANK in self.stages and Collection.GUIDELINES in query.collections:
            for condition, likelihood in sorted(query.conditions.items(), key=lambda each: each[1]):
                likely |= dict.fromkeys(
                    places_about(condition, self.library, self.pack)[-_DEPTH:], likelihood
                )
        return Candidates(terms, lexical, dense, likely)

    def _embedded(self, query: Query) -> list[int]:
        """The shelves whose vectors can be compared with this encoder's."""
        shelves, mine = self.library.manifest.shelves, self.encoder.identity.sha256
        return [n for n in self.library.shelves_of(query.collections) if shelves[n].encoder == mine]

    def _reranked(self, found: Candidates) -> dict[Place, float]:
        clauses = {place: self.library.clause(place) for place in found.places()}
        return dict(zip(clauses, (features(found, clauses, self.pack) @ weights()).tolist(), strict=True))

    def _read_together(self, model: Reranker, query: Query, places: list[Place]) -> dict[Place, float]:
        from huizhen_kb.library.dense import passage

        passages = [passage(self.library.clause(place)) for place in places]
        scores = model.rerank(query.text, passages, Budget.of(_CROSS_SECONDS))
        return dict(zip(places, scores.tolist(), strict=True))

    def _terms(self, query: Query) -> dict[str, float]:
        concepts = (f"concept:{name}" for name in query.findings)
        return dict.fromkeys((*text_terms(query.text, self.pack), *concepts), 1.0)

    def _best_sentence(self, text: str, asked: Mapping[str, float]) -> Extent:
        extents, scanned = list(pieces(text, _LONGEST_EXCERPT)), scan(text, self.pack)
        starts = [start for start, _ in extents]
        met: dict[int, set[str]] = defaultdict(set)
        for term, position in placed_terms(scanned):
            if term in asked:
                met[bisect_right(starts, scanned.starts[position]) - 1].add(term)
        scores = {n: round(sum(map(asked.__getitem__, terms)), 6) for n, terms in sorted(met.items())}
        # A question that a page asks of itself matches well and answers nothing.
        return extents[max(scores, key=lambda n: (text[extents[n][1] - 1] != "?", scores[n]), default=0)]


def _fused(found: Candidates) -> dict[Place, float]:
    """By reciprocal rank, which needs no common scale."""
    if not (found.lexical and found.dense):
        return {**found.lexical, **found.dense}
    scores: dict[Place, float] = defaultdict(float)
    for channel in (found.lexical, found.dense):
        for rank, place in enumerate(channel, 1):
            scores[place] += 1 / (_FUSION_OFFSET + rank)
    return scores


def _best(scores: Mapping[Place, float], count: int) -> list[Place]:
    return sorted(scores, key=lambda place: (-round(scores[place], 6), place))[:count]
