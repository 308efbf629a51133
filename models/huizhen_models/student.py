"""The student: a table of vectors for pieces of words, summed. It runs in process on numpy alone.

It ignores word order and negation, so callers give it only text that asserts something.
"""

import hashlib
import io
import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from huizhen_models.errors import ModelError
from huizhen_models.interfaces import Budget, Identity, Vectors

SHIPPED = Path(__file__).parent / "shipped"
WEIGHTS, CARD = "student.npz", "card.json"

_RUN = re.compile(r"[\u3400-\u9fff]+|[a-z]+")
_PIECE = 4
_LONGEST_WORD = 30
_BLOCK = 256  # texts summed at once, which bounds the memory that a large batch takes


def runs(text: str) -> list[str]:
    """Stretches of Chinese characters, and Latin words."""
    return _RUN.findall(unicodedata.normalize("NFKC", text).casefold())


def units(run: str) -> Iterator[str]:
    """Characters and their pairs, or a word and its pieces, which carry over to other forms of it."""
    if run.isascii():
        marked = f"<{run[:_LONGEST_WORD]}>"
        yield marked
        if len(marked) > _PIECE + 1:
            yield from (marked[start : start + _PIECE] for start in range(len(marked) - _PIECE + 1))
    else:
        yield from run
        yield from map(str.__add__, run, run[1:])


def unit_length(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def pack_weights(vocabulary: Sequence[str], table: Vectors) -> bytes:
    """One byte a number, with a scale for each row."""
    scales = np.maximum(np.abs(table).max(axis=1), 1e-9) / 127
    content = io.BytesIO()
    np.savez(
        content,
        vocabulary=np.frombuffer("\n".join(vocabulary).encode(), np.uint8),
        table=np.round(table / scales[:, None]).astype(np.int8),
        scales=scales.astype(np.float32),
    )
    return content.getvalue()


class Student:
    """An `Encoder` and a `Reranker`. It is quick enough to ignore a budget."""

    def __init__(self, weights: bytes) -> None:
        self.identity = Identity("student", hashlib.sha256(weights).hexdigest())
        with np.load(io.BytesIO(weights)) as arrays:
            self._table, self._scales = arrays["table"], arrays["scales"]
            vocabulary = arrays["vocabulary"].tobytes().decode().split("\n")
        self._row = dict(zip(vocabulary, range(len(vocabulary)), strict=True))
        self._word_rows = lru_cache(maxsize=1 << 14)(self._look_up)
        self.dimensions: int = self._table.shape[1]

    def encode(self, texts: Sequence[str], budget: Budget | None = None) -> Vectors:
        sums = np.zeros((len(texts), self.dimensions), np.float32)
        for first in range(0, len(texts), _BLOCK):
            rows = [self._rows(text) for text in texts[first : first + _BLOCK]]
            vectors = self._vectors([row for each in rows for row in each])
            for index, (each, end) in enumerate(zip(rows, accumulate(map(len, rows)), strict=True)):
                sums[first + index] = vectors[end - len(each) : end].sum(axis=0)
        return unit_length(sums)

    def rerank(self, query: str, passages: Sequence[str], budget: Budget | None = None) -> Vectors:
        """How well each word of the query is met by the closest word of a passage, weighty words first."""
        asked = self._words(query)
        weights = np.linalg.norm(asked, axis=1)
        scores = np.zeros(len(passages), np.float32)
        for index, passage in enumerate(passages if weights.any() else ()):
            met = (unit_length(asked) @ unit_length(self._words(passage)).T).max(axis=1, initial=0)
            scores[index] = min(met @ weights / weights.sum(), 1)
        return scores

    def _words(self, text: str) -> Vectors:
        """Each distinct Latin word or pair of Chinese characters."""
        words = {
            run if run.isascii() else run[start : start + 2]
            for run in runs(text)
            for start in range(1 if run.isascii() else max(len(run) - 1, 1))
        }
        sums = [self._vectors(self._word_rows(word)).sum(axis=0) for word in sorted(words)]
        return np.array(sums, np.float32).reshape(-1, self.dimensions)

    def _rows(self, text: str) -> list[int]:
        rows: list[int] = []
        for run in runs(text):
            rows += self._word_rows(run[:_LONGEST_WORD]) if run.isascii() else self._look_up(run)
        return rows

    def _look_up(self, run: str) -> list[int]:
        return [row for row in map(self._row.get, units(run)) if row is not None]

    def _vectors(self, rows: list[int]) -> Vectors:
        index = np.array(rows, np.intp)
        vectors: Vectors = self._table[index] * self._scales[index, None]
        return vectors


def load_student(folder: Path = SHIPPED) -> Student:
    """The student in a folder that `huizhen models distill` wrote. Its card pins it by hash."""
    try:
        pinned = json.loads((folder / CARD).read_bytes())["sha256"]
        weights = (folder / WEIGHTS).read_bytes()
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{folder} holds no student: it needs {WEIGHTS} and a valid {CARD}.") from error
    if hashlib.sha256(weights).hexdigest() != pinned:
        raise ModelError(f"{folder / WEIGHTS} does not match the hash on its card. Install it again.")
    return Student(weights)
