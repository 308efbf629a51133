"""One chain on disk: a folder, named after it, with the database, the signed head and a lock file."""

import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import duckdb

from huizhen_audit.checkpoint import CHECKPOINT, Checkpoint, sign_checkpoint, stored_checkpoint
from huizhen_audit.errors import AuditError, Damaged, Locked, WriteFailed
from huizhen_audit.files import Lock, sync_folder, write_private
from huizhen_audit.hashing import DEFAULT_HASH, HASHES
from huizhen_audit.head import encode_head, overwrite_head, read_head
from huizhen_audit.merkle import Tree
from huizhen_audit.record import Entry, Record, Tip, link
from huizhen_audit.segment import Segment
from huizhen_audit.signing import Signer, TrustedKeys

DATABASE = "live.duckdb"
HEAD = "head.json"
_PAGE = 256
_PAGE_OF_HASHES = 2048


def create_chain(
    folder: Path, signer: Signer, hash_algorithm: str = DEFAULT_HASH, segments: Sequence[Path] = ()
) -> None:
    """Make a chain, completely or not at all. It is empty, or holds a backup's verified `segments`."""
    draft = folder.with_name(".new")
    try:
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700, parents=True)
        with closing(Segment(draft / DATABASE)) as segment:
            segment.create_table()
            for path in segments:
                segment.load(path)
            tip = replace(segment.tip(), hash_algorithm=hash_algorithm)
        write_private(draft / HEAD, encode_head(folder.name, tip, signer))
        draft.rename(folder)
        sync_folder(folder.parent)
    except (duckdb.Error, OSError) as error:
        raise WriteFailed(f"a new chain could not be created: {error}") from error


class Chain:
    """Safe to share between threads. The database is opened on first use, and again after any error."""

    def __init__(self, folder: Path, trusted: TrustedKeys) -> None:
        self.name = folder.name
        self.folder = folder
        self.trusted = trusted
        self._file_lock = Lock(folder / "lock")
        self._turn = threading.RLock()
        self._segment: Segment | None = None
        self._inode = 0
        self._tip: Tip | None = None
        self._signing = threading.Lock()
        self._tree: Tree | None = None

    def head(self) -> Tip:
        with self._turn:
            if not self.folder.is_dir():
                raise Damaged("the chain's folder is missing")
            return read_head(self.folder / HEAD, self.name, self.trusted)

    def checked_tip(self) -> Tip:
        """Where the next record goes. Raises `Damaged` if the database does not reach the signed head.

        Writing on would move the head, and so destroy the only evidence of the loss.
        """
        with self._opened(Damaged) as segment:
            if self._tip is None:
                head, tip = self.head(), segment.tip()
                if tip.seq < head.seq:
                    raise Damaged(cut_tail(tip, head))
                if head.seq and segment.page(head.seq, 1)[0].tip != head:
                    raise Damaged(f"record {head.seq} is not the one that the signed head names")
                self._tip = tip if tip.seq else head
            return self._tip

    def append(self, entries: Sequence[Entry], signer: Signer) -> list[Record]:
        """Commit the entries, then move the head. Both are on disk when this returns."""
        with self._opened(WriteFailed) as segment:
            tip, records = self.checked_tip(), []
            for entry in entries:
                records.append(link(entry, self.name, tip, signer))
                tip = records[-1].tip
            segment.insert(records)
            overwrite_head(self.folder / HEAD, encode_head(self.name, tip, signer))
            self._tip = tip
            return records

    def find(self, audit_id: str) -> Record | None:
        with self._opened(Damaged) as segment:
            return segment.find(audit_id)

    def extent(self) -> tuple[int, int]:
        """The number of rows and the last position, at one moment. They differ only in a damaged chain."""
        with self._opened(Damaged) as segment:
            return segment.count(), segment.tip().seq

    def records(self, last: int | None = None) -> Iterator[Record]:
        """In order, a page at a time, so that memory stays flat and commits go on in between."""
        last = self.extent()[1] if last is None else last
        start = 1
        while start <= last:
            with self._opened(Damaged) as segment:
                page = segment.page(start, _PAGE)
            if not page:
                return
            yield from (record for record in page if record.seq <= last)
            start = page[-1].seq + 1

    def checkpoint(self, signer: Signer, size: int | None = None) -> Checkpoint:
        """Sign the tree's root. It never signs a tree that does not extend the last one that it signed."""
        with self._signing:
            tip, last = self.checked_tip(), stored_checkpoint(self.folder, self.trusted)
            size = tip.seq if size is None else size
            tree, self._tree = self._tree or Tree(HASHES[tip.hash_algorithm]), None
            if last and (last.size > tip.seq or self._grown(tree, last.size).root() != last.root):
                raise Damaged(f"it does not start with the {last.size} records of its last checkpoint")
            root = self._grown(tree, size).root() if size >= tree.size else self.subtree_root(range(size))
            signed = sign_checkpoint(self.name, tip.hash_algorithm, size, root, signer)
            if signed != last and size == tree.size:
                try:
                    write_private(self.folder / CHECKPOINT, signed.note.encode())
                except OSError as error:
                    raise WriteFailed(f"its checkpoint cannot be written: {error.strerror}") from error
            self._tree = tree
            return signed

    def subtree_root(self, leaves: range) -> bytes:
        return Tree(HASHES[self.checked_tip().hash_algorithm], self._hashes(leaves)).root()

    def copy(self, first: int, last: int, path: Path, *, bundles: bool) -> None:
        """Write these records as Parquet. DuckDB does it, so the database's file is never opened twice."""
        with self._opened(WriteFailed) as segment:
            segment.copy(first, last, path, bundles=bundles)

    def forget_cache(self) -> None:
        """Make the next read come from the disk, where an edit would be."""
        with self._opened(Damaged):
            self._close_database()

    @contextmanager
    def at_rest(self) -> Iterator[None]:
        """While this lasts the database is closed, so its files may be copied."""
        with self._turn:
            self._close_database()
            yield

    def close(self) -> None:
        with self._turn:
            self._close_database()
            self._file_lock.release()

    def _grown(self, tree: Tree, size: int) -> Tree:
        for digest in self._hashes(range(tree.size, size)):
            tree.add(digest)
        return tree

    def _hashes(self, leaves: range) -> Iterator[bytes]:
        for start in leaves[::_PAGE_OF_HASHES]:
            stop = min(start + _PAGE_OF_HASHES, leaves.stop)
            with self._opened(Damaged) as segment:
                page = segment.hashes(start + 1, stop)
            if len(page) != stop - start:
                raise Damaged(f"a record between {start + 1} and {stop} is missing")
            yield from page

    @contextmanager
    def _opened(self, failure: type[AuditError]) -> Iterator[Segment]:
        with self._turn:
            try:
                yield self._open()
            except (duckdb.Error, OSError) as error:
                # A failed checkpoint invalidates the database until it is reopened.
                self._close_database()
                doing = "written" if failure is WriteFailed else "read"
                raise failure(f"the database cannot be {doing}: {str(error).splitlines()[0]}") from error

    def _open(self) -> Segment:
        path = self.folder / DATABASE
        if not path.is_file():
            raise Damaged("the database is missing")
        if self._segment is None:
            self._file_lock.release()
            if not self._file_lock.try_acquire():
                raise Locked(f"another process has audit chain {self.name} open")
            self._segment, self._inode = Segment(path), path.stat().st_ino
        elif path.stat().st_ino != self._inode:
            raise Damaged("the database was replaced while it was open")
        return self._segment

    def _close_database(self) -> None:
        segment, self._segment, self._tip = self._segment, None, None
        if segment is not None:
            segment.close()


def cut_tail(tip: Tip, head: Tip) -> str:
    return (
        f"the chain ends at record {tip.seq} but its signed head says {head.seq}: "
        "the tail was cut, or the write-ahead log is incomplete"
    )
