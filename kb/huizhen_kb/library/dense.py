"""Nearest clauses by meaning, with FAISS. Both kinds of index are ones that FAISS can move to a GPU."""

import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import isqrt
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from huizhen_kb.errors import LibraryDamaged
from huizhen_kb.library.clause import Clause
from huizhen_kb.library.edition import Library, Place
from huizhen_models.interfaces import Encoder, Vectors

_FILE = "vectors.faiss"
# Up to here every vector is compared. Above, they are put in lists, and the nearest lists are searched.
MOST_EXHAUSTIVE = 20_000
_LISTS_SEARCHED = 32
_TRAINING_PER_LIST = 50
_EMBEDDED_CHARACTERS = 600
_BATCH = 1024
_GPU_MOST_NEIGHBOURS = 2048
_gpu_turn = threading.Lock()  # an index on a GPU takes one search at a time


def passage(clause: Clause) -> str:
    """A long clause's average says little, so its opening stands for it."""
    return f"{clause.title}. {clause.clause}. {clause.text[:_EMBEDDED_CHARACTERS]}"


def write_vectors(
    folder: Path, clauses: Sequence[Clause], encoder: Encoder, advance: Callable[[int], None]
) -> None:
    batches = []
    for first in range(0, len(clauses), _BATCH):
        batches.append(encoder.encode([passage(clause) for clause in clauses[first : first + _BATCH]]))
        advance(len(batches[-1]))
    vectors = np.concatenate(batches)
    del batches
    lists = isqrt(len(vectors))
    kind = "Flat" if len(vectors) <= MOST_EXHAUSTIVE else f"IVF{lists},SQfp16"
    index: Any = faiss.index_factory(vectors.shape[1], kind, faiss.METRIC_INNER_PRODUCT)
    if not index.is_trained:
        index.nprobe = _LISTS_SEARCHED
        index.train(np.ascontiguousarray(vectors[:: max(1, lists // _TRAINING_PER_LIST)]))
    index.add(vectors)
    # Written by Python, so that a full disk is an OSError.
    (folder / _FILE).write_bytes(faiss.serialize_index(index).data)


def nearest(library: Library, shelves: Sequence[int], vector: Vectors, depth: int) -> dict[Place, float]:
    """The best clauses with their cosines, best first."""
    found: list[tuple[float, Place]] = []
    for number in shelves:
        hidden = set(library.hidden[number].tolist())
        cosines, rows = _search(library.shelves[number].folder, vector, depth + len(hidden))
        found += [
            (round(cosine, 5), Place(number, row))
            for cosine, row in zip(cosines[0].tolist(), rows[0].tolist(), strict=True)
            if row >= 0 and cosine > 0 and row not in hidden
        ]
    return {place: cosine for cosine, place in sorted(found, key=lambda each: (-each[0], each[1]))[:depth]}


def _search(folder: Path, vector: Vectors, count: int) -> Any:
    if not faiss.get_num_gpus() or count > _GPU_MOST_NEIGHBOURS:
        return _mapped(folder).search(vector[None], count)
    with _gpu_turn:
        return _on_gpu(folder).search(vector[None], count)


@lru_cache(maxsize=64)
def _mapped(folder: Path) -> Any:
    faiss.omp_set_num_threads(1)
    return _read(folder, faiss.IO_FLAG_MMAP_IFC | faiss.IO_FLAG_READ_ONLY)


@lru_cache(maxsize=64)
def _on_gpu(folder: Path) -> Any:
    return _gpu_faiss().index_cpu_to_gpu(_gpu_resources(), 0, _read(folder, 0))


@cache
def _gpu_resources() -> Any:
    return _gpu_faiss().StandardGpuResources()


def _gpu_faiss() -> Any:
    """faiss-cpu's stubs do not promise the names that faiss-gpu adds."""
    return faiss


def _read(folder: Path, flags: int) -> Any:
    try:
        return faiss.read_index(str(folder / _FILE), flags)
    except RuntimeError as error:
        raise LibraryDamaged(f"the vectors of shelf {folder.name[:12]} cannot be opened") from error
