"""One chain on disk: a folder, named after it, with the database, the signed head and a lock file."""

import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from huizhen_audit.errors import AuditError, Damaged, Locked, WriteFailed
from huizhen_audit.files import Lock, sync_folder, write_private
from huizhen_audit.head import encode_head, overwrite_head, read_head
from huizhen_audit.record import Entry, Record, Tip, link
from huizhen_audit.segment import Segment
from huizhen_audit.signing import Signer, TrustedKeys

DATABASE = "live.duckdb"
HEAD = "head.json"
_PAGE = 256


def create_chain(folder: Path, signer: Signer) -> None:
    """Make an empty chain, completely or not at all."""
    draft = folder.with_name(".new")
    try:
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700, parents=True)
        segment = Segment(draft / DATABASE)
        segment.create_table()
        segment.close()
        write_private(draft / HEAD, encode_head(folder.name, Tip(), signer))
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
                self._tip = tip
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

    def close(self) -> None:
        with self._turn:
            self._close_database()
            self._file_lock.release()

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
