"""BM25 over a library's shelves."""

from collections.abc import Mapping, Sequence

import numpy as np

from huizhen_kb.library.edition import Library, Place
from huizhen_kb.library.shelf import FULL_IMPACT
from huizhen_kb.library.terms import hashed

# A whole case has hundreds of terms. The commonest of them cost most of the time and decide nothing.
_MOST_TERMS = 128


def weigh(library: Library, shelves: Sequence[int], terms: Mapping[str, float]) -> dict[str, float]:
    """The query's terms that these shelves hold, each weighted by its rarity across all of them."""
    names = sorted(terms)
    keys = hashed(names)
    holding = np.zeros(len(names))
    for number in shelves:
        starts, ends = library.shelves[number].extents(keys)
        holding += ends - starts
    total = sum(library.manifest.shelves[number].size for number in shelves)
    rarity = np.log1p((total - holding + 0.5) / (holding + 0.5))
    weights = [(terms[name] * float(rarity[n]), name) for n, name in enumerate(names) if holding[n]]
    return {name: weight for weight, name in sorted(weights, reverse=True)[:_MOST_TERMS]}


def bm25(
    library: Library, shelves: Sequence[int], weights: Mapping[str, float], depth: int
) -> dict[Place, float]:
    """The best clauses, best first."""
    keys = hashed(weights)
    found: list[tuple[float, Place]] = []
    for number in shelves:
        shelf = library.shelves[number]
        scores = np.zeros(len(shelf), np.float32)
        for weight, start, end in zip(weights.values(), *shelf.extents(keys), strict=True):
            if end > start:
                rows, impacts = shelf.postings(start, end)
                np.add.at(scores, rows, impacts * np.float32(weight / FULL_IMPACT))
        scores[library.hidden[number]] = 0
        best = np.flatnonzero(scores >= max(_floor(scores, depth), 1e-9))
        best = best[np.argsort(-scores[best], kind="stable")[:depth]]
        found += [(float(scores[row]), Place(number, row)) for row in best.tolist()]
    return {place: score for score, place in sorted(found, key=lambda each: (-each[0], each[1]))[:depth]}


def _floor(scores: np.typing.NDArray[np.float32], depth: int) -> float:
    """A score that at least `depth` rows reach: the least of the best scores of that many blocks."""
    width = len(scores) // depth
    return float(scores[: width * depth].reshape(depth, width).max(axis=1).min()) if width else 0.0
