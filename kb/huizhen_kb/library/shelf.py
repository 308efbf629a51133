"""A shelf: clauses of one collection with their index, in a folder named by its hash and never changed.

Every file is mapped, so opening a shelf reads nothing and processes share its memory.
"""

import hashlib
import json
import os
import shutil
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from huizhen_kb.errors import LibraryDamaged
from huizhen_kb.library.clause import Clause, Collection
from huizhen_kb.library.terms import clause_terms, hashed, lookup_keys
from huizhen_kb.pack import Pack

# BM25's constants. The usual length is fixed, not a shelf's average, so that shelves' scores compare.
_SATURATION, _LENGTH_PENALTY, _USUAL_TERMS = 1.2, 0.75, 200
FULL_IMPACT = 255
_FIELDS = [field.name for field in fields(Clause)]


def encoded(clause: Clause) -> bytes:
    stated = {name: value for name in _FIELDS if (value := getattr(clause, name)) not in ("", None)}
    return json.dumps(stated, ensure_ascii=False).encode() + b"\n"


def _checksum(line: bytes) -> int:
    return int.from_bytes(hashlib.sha256(line).digest()[:8])


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __len__(self) -> int:
        return len(self._arrays["checksums"])

    @cached_property
    def _arrays(self) -> dict[str, NDArray[Any]]:
        names = ("offsets", "checksums", "terms", "starts", "rows", "impacts")
        try:
            arrays = {name: np.load(self.folder / f"{name}.npy", mmap_mode="r") for name in names}
            arrays["text"] = np.memmap(self.folder / "clauses.jsonl", np.uint8, "r")
        except (OSError, ValueError, EOFError) as error:
            raise LibraryDamaged(f"shelf {self.folder.name[:12]} cannot be opened") from error
        return {name: np.asarray(mapped) for name, mapped in arrays.items()}

    def clause(self, row: int) -> Clause:
        """Checked as it is read, so that a damaged clause is never quoted."""
        arrays = self._arrays
        if not 0 <= row < len(self):
            raise LibraryDamaged(f"the index of shelf {self.folder.name[:12]} names a clause that it lacks")
        line = arrays["text"][arrays["offsets"][row] : arrays["offsets"][row + 1]].tobytes()
        if _checksum(line) != int(arrays["checksums"][row]):
            raise LibraryDamaged(f"clause {row + 1} of shelf {self.folder.name[:12]} fails its checksum")
        stated = json.loads(line)
        return Clause(**stated | {"collection": Collection(stated["collection"])})

    def extents(self, terms: NDArray[np.uint64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Where each term's postings start and end. They are empty for a term that the shelf lacks."""
        known, starts = self._arrays["terms"], self._arrays["starts"]
        places = np.minimum(np.searchsorted(known, terms), len(known) - 1)
        return starts[places], starts[places + (known[places] == terms)]

    def postings(self, start: int, end: int) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
        """Rows, and BM25's weight of the term in each, in 255ths."""
        return self._arrays["rows"][start:end], self._arrays["impacts"][start:end]

    def is_intact(self) -> bool:
        return self.folder.is_dir() and _digest(self.folder) == self.folder.name


def write_index(folder: Path, clauses: Sequence[Clause], pack: Pack, advance: Callable[[int], None]) -> None:
    numbers: dict[str, int] = defaultdict(count().__next__)
    terms, frequencies, distinct, lengths = array("i"), array("i"), array("i"), array("i")
    offsets, checksums = [0], []
    with (folder / "clauses.jsonl").open("wb") as file:
        for clause in clauses:
            line = encoded(clause)
            offsets.append(offsets[-1] + file.write(line))
            checksums.append(_checksum(line))
            found = clause_terms(clause, pack)
            counted = Counter(found + lookup_keys(clause))
            terms.extend(map(numbers.__getitem__, counted))
            frequencies.extend(counted.values())
            distinct.append(len(counted))
            lengths.append(len(found))
            advance(1)
    vocabulary, places = np.unique(hashed(numbers), return_inverse=True)
    posted = places.astype(np.int32)[np.asarray(terms)]
    order = np.argsort(posted, kind="stable")
    rows = np.repeat(np.arange(len(clauses), dtype=np.int32), distinct)[order]
    frequency = np.asarray(frequencies, np.float32)[order]
    damping = _SATURATION * (1 + _LENGTH_PENALTY * (np.asarray(lengths, np.float32) / _USUAL_TERMS - 1))
    arrays: dict[str, NDArray[Any]] = {
        "offsets": np.array(offsets, np.int64),
        "checksums": np.array(checksums, np.uint64),
        "terms": vocabulary,
        "starts": np.concatenate([[0], np.cumsum(np.bincount(posted))]),
        "rows": rows,
        "impacts": np.ceil(FULL_IMPACT * frequency / (frequency + damping[rows])).astype(np.uint8),
    }
    for name, values in arrays.items():
        np.save(folder / f"{name}.npy", values)


def seal(draft: Path, shelves: Path) -> str:
    """Move a finished draft to the folder named by its hash, durably, and return the hash."""
    digest = _digest(draft)
    for path in (*draft.iterdir(), draft):
        flush(path)
    target = shelves / digest
    if not Shelf(target).is_intact():
        shutil.rmtree(target, ignore_errors=True)
        draft.rename(target)
        flush(shelves)
    return digest


def flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        with path.open("rb") as file:
            digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
