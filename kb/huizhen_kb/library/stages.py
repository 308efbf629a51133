"""The stages of a search. Settings name them, so this file imports nothing heavy."""

from enum import StrEnum


class Stage(StrEnum):
    BM25 = "bm25"
    DENSE = "dense"
    RERANK = "rerank"
    CROSS_ENCODER = "cross_encoder"
