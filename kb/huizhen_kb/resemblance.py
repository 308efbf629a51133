"""How much a note's own words resemble each condition's typical picture.

This is the reasoner's second channel: it needs no finding to have been recognised. Units are pairs of Chinese
characters and English words, weighted as in BM25.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from huizhen_kb.profiles import Floats
from huizhen_kb.schema import Condition
from huizhen_kb.wording import is_han, words

_SATURATION = 0.6
_LENGTH_EFFECT = 0.5


class Resemblance:
    def __init__(self, conditions: Sequence[Condition]) -> None:
        documents = [Counter(_units(_description(condition))) for condition in conditions]
        lengths = np.array([document.total() for document in documents])
        damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * lengths / lengths.mean())
        postings: dict[str, dict[int, int]] = defaultdict(dict)
        for column, document in enumerate(documents):
            for unit, count in document.items():
                postings[unit][column] = count
        self._width = len(conditions)
        sizes = np.array([len(cells) for cells in postings.values()])
        bounds = pairwise([0, *np.cumsum(sizes).tolist()])
        self._bounds: dict[str, tuple[int, int]] = dict(zip(postings, bounds, strict=True))
        self._columns = np.array([column for cells in postings.values() for column in cells])
        counts = np.array([count for cells in postings.values() for count in cells.values()])
        rarity = np.repeat(np.log((self._width + 1) / (sizes + 0.5)), sizes)
        self._weights = rarity * counts * (1 + _SATURATION) / (counts + damping[self._columns])

    def scores(self, clauses: Iterable[str]) -> Floats:
        """One score a condition, scaled so that long and short notes are comparable."""
        spans = [slice(*self._bounds[unit]) for unit in sorted(set(_units(clauses)) & self._bounds.keys())]
        if not spans:
            return np.zeros(self._width)
        columns = np.concatenate([self._columns[span] for span in spans])
        weights = np.concatenate([self._weights[span] for span in spans])
        scores: Floats = np.bincount(columns, weights, self._width) / np.sqrt(len(spans) + 10)
        return scores


def _description(condition: Condition) -> list[str]:
    picture = [condition.picture.zh, condition.picture.en] if condition.picture else []
    return [condition.name.zh, condition.name.en, *picture]


def _units(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        for word, following in pairwise((*words(text), "")):
            if is_han(word):
                if is_han(following):
                    yield word + following
            elif len(word) > 2 and word.isalpha():
                yield word
