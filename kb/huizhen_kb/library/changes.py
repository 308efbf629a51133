"""Preparing the next version of the library. Nothing here changes the version in use."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout

from huizhen_kb.errors import LibraryError
from huizhen_kb.library.clause import Clause, Collection, Standing
from huizhen_kb.library.edition import Library, Manifest, Shelved, current_digest, open_library, save_version
from huizhen_kb.library.shelf import seal, write_index
from huizhen_kb.pack import Pack
from huizhen_models.interfaces import Encoder

# Given a stage's name and its number of steps, returns what to call as steps are done.
Progress = Callable[[str, int], Callable[[int], None]]


def unwatched(_stage: str, _steps: int) -> Callable[[int], None]:
    return lambda _: None


@dataclass(frozen=True, slots=True)
class Indexer:
    """With no `encoder`, nothing is embedded."""

    pack: Pack
    encoder: Encoder | None = None
    progress: Progress = unwatched

    def shelve(self, root: Path, clauses: Sequence[Clause]) -> Shelved:
        collection, draft = clauses[0].collection, root / "draft"
        (root / "shelves").mkdir(exist_ok=True)
        shutil.rmtree(draft, ignore_errors=True)  # what a killed import left
        draft.mkdir()
        try:
            write_index(draft, clauses, self.pack, self.progress(f"Indexing {collection}", len(clauses)))
            if self.encoder:
                from huizhen_kb.library.dense import write_vectors

                write_vectors(
                    draft, clauses, self.encoder, self.progress(f"Embedding {collection}", len(clauses))
                )
            digest = seal(draft, root / "shelves")
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        embedded_by = self.encoder.identity.sha256 if self.encoder else ""
        return Shelved(digest, collection, len(clauses), self.pack.digest, embedded_by)

    def is_stale(self, shelf: Shelved) -> bool:
        unembedded = self.encoder is not None and shelf.encoder != self.encoder.identity.sha256
        return unembedded or shelf.pack != self.pack.digest


@dataclass(frozen=True, slots=True)
class Addition:
    """`removed` counts clauses of a document that its new version no longer has."""

    digest: str
    added: int = 0
    replaced: int = 0
    removed: int = 0
    unchanged: int = 0


@contextmanager
def editing(root: Path, patience: float) -> Iterator[Library]:
    """The current version, which no other command will change meanwhile."""
    root.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    root.mkdir(mode=0o700, exist_ok=True)
    try:
        held = FileLock(root / "lock").acquire(patience)
    except Timeout:
        raise LibraryError("Another command is changing the library. Try again when it ends.") from None
    with held:
        yield open_library(root, current_digest(root))


def add(library: Library, clauses: Sequence[Clause], indexer: Indexer) -> Addition:
    """A clause replaces the one with its id, and loses that one's approval. A retired id stays retired."""
    incoming = {clause.id: clause for clause in clauses}
    documents = {clause.document for clause in clauses} - {""}
    keys = [*(f"id={name}" for name in incoming), *(f"document={name}" for name in documents)]
    same: set[str] = set()
    gone: set[str] = set()
    rows: dict[int, list[int]] = defaultdict(list)
    for place in library.places(keys):
        held = library.clause(place)
        if incoming.get(held.id) == held:
            same.add(held.id)
        else:
            gone.add(held.id)
            rows[place.shelf].append(place.row)
    new = [clause for clause in incoming.values() if clause.id not in same]
    if not new and not gone:
        return Addition(library.digest, unchanged=len(same))
    before = library.manifest
    thinned = Manifest(
        tuple(
            replace(s, replaced=tuple(sorted((*s.replaced, *rows[n])))) for n, s in enumerate(before.shelves)
        ),
        {name: day for name, day in before.approved.items() if name not in gone},
        before.retired,
    )
    digest = save_version(library.root, _with(Library(library.root, "", thinned), new, indexer))
    replaced = len(gone & incoming.keys())
    return Addition(digest, len(new) - replaced, replaced, len(gone) - replaced, len(same))


def _with(library: Library, new: Sequence[Clause], indexer: Indexer) -> Manifest:
    """A new shelf takes in older ones of about its size or less, so that shelves stay few."""
    shelves: list[Shelved] = []
    for collection in Collection:
        clauses = [clause for clause in new if clause.collection is collection]
        kept = library.shelves_of([collection])
        while clauses and kept and library.manifest.shelves[kept[-1]].size <= 2 * len(clauses):
            clauses[:0] = library.on_shelf(kept.pop())
        shelves += [library.manifest.shelves[number] for number in kept]
        if clauses:
            shelves.append(indexer.shelve(library.root, clauses))
    return replace(library.manifest, shelves=tuple(shelves))


def reindex(library: Library, indexer: Indexer) -> str:
    """Index again the shelves that another pack or encoder indexed."""
    if not any(map(indexer.is_stale, library.manifest.shelves)):
        return library.digest
    shelves = []
    for number, shelf in enumerate(library.manifest.shelves):
        if not indexer.is_stale(shelf):
            shelves.append(shelf)
        elif clauses := list(library.on_shelf(number)):
            shelves.append(indexer.shelve(library.root, clauses))
    return save_version(library.root, replace(library.manifest, shelves=tuple(shelves)))


def chosen(library: Library, ids: Sequence[str], titles: Sequence[str]) -> list[str]:
    """The ids given, and those of every clause of the documents with these titles."""
    found = library.find(ids)
    if unknown := [name for name in ids if name not in found]:
        raise LibraryError(f"The library has no clause {unknown[0]}. `huizhen library search` gives ids.")
    for title in titles:
        if not (places := library.places([f"title={title}"])):
            raise LibraryError(f"The library has no document titled {title}. Give the whole title.")
        found |= {clause.id: clause for clause in map(library.clause, places)}
    return sorted(found)


def review(library: Library, ids: Sequence[str], standing: Standing, today: date) -> str:
    """Approving a retired clause brings it back."""
    reviewed = dict.fromkeys(ids, today.isoformat())
    approved, retired = (
        {name: day for name, day in earlier.items() if name not in reviewed}
        for earlier in (library.manifest.approved, library.manifest.retired)
    )
    (approved if standing is Standing.APPROVED else retired).update(reviewed)
    return save_version(library.root, replace(library.manifest, approved=approved, retired=retired))
