"""Group commit: one thread commits whatever is queued, so many callers share each sync."""

import logging
import math
import queue
import shutil
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass

from huizhen_audit.chain import Chain
from huizhen_audit.errors import AuditError, WriteFailed
from huizhen_audit.record import Entry, Record, Summary, new_audit_id
from huizhen_audit.signing import Signer

_log = logging.getLogger(__name__)
_LARGEST_BATCH = 128
_QUEUE_LENGTH = 1024
_RETRY_SECONDS = 1.0

_Job = tuple[Entry, Future[Record], float]  # and when its commit is due


@dataclass(frozen=True, slots=True)
class Hooks:
    """Run on the writer's thread around each commit. One that raises `AuditError` fails the batch."""

    before: Callable[[], None] = lambda: None
    after: Callable[[Sequence[Record]], None] = lambda _: None


class Writer:
    """Fails closed: an entry's future succeeds only once the record and the head are on disk.

    After a failure the writer tries once a second to record that it has recovered, so it becomes ready
    again even when nobody sends work to a server that is not.

    Whoever holds `between_commits` sees the chain and the hooks' work agree, and may replace `signer`.
    """

    def __init__(
        self, chain: Chain, signer: Signer, hooks: Hooks | None = None, min_free_bytes: int = 0
    ) -> None:
        chain.checked_tip()
        self.chain = chain
        self.signer = signer
        self._hooks = hooks or Hooks()
        self._min_free_bytes = min_free_bytes
        self._queue: queue.Queue[_Job | None] = queue.Queue(_QUEUE_LENGTH)
        self.between_commits = threading.Lock()
        self._admission = threading.Lock()
        self._closed = False
        self._failing = False
        self._thread = threading.Thread(target=self._run, name="audit-writer", daemon=True)
        self._thread.start()

    @property
    def ready(self) -> bool:
        try:
            self._require_space()
        except WriteFailed:
            return False
        return not (self._failing or self._closed)

    def append(self, entry: Entry, linger: float = 0) -> Future[Record]:
        """Queue an entry. The future cannot be cancelled: a caller that gives up is still recorded.

        The commit may wait `linger` seconds for others to share it, unless one of those cannot wait.
        """
        future: Future[Record] = Future()
        future.set_running_or_notify_cancel()
        with self._admission:
            if self._closed:
                future.set_exception(WriteFailed("the writer is shutting down"))
            else:
                self._queue.put((entry, future, time.monotonic() + linger))
        return future

    def close(self) -> None:
        """Commit what is queued, then stop."""
        with self._admission:
            if not self._closed:
                self._closed = True
                self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = self._take()
            jobs = [job for job in taken if job is not None]
            if jobs:
                self._serve(jobs)
            if None in taken:
                return

    def _take(self) -> list[_Job | None]:
        try:
            taken = [self._queue.get(timeout=_RETRY_SECONDS if self._failing else None)]
        except queue.Empty:
            summary = Summary(
                audit_id=new_audit_id(self.chain.name), event="writer_recovered", caller="system"
            )
            return [(Entry(summary), Future(), 0)]
        due = math.inf
        with suppress(queue.Empty):
            while len(taken) < _LARGEST_BATCH and (last := taken[-1]):
                due = min(due, last[2])
                taken.append(self._queue.get(timeout=max(due - time.monotonic(), 0)))
        return taken

    def _serve(self, jobs: Sequence[_Job]) -> None:
        try:
            records = self._commit([entry for entry, _, _ in jobs])
        except Exception as error:  # noqa: BLE001 - every waiting caller is handed the failure
            cause = str(error) if isinstance(error, AuditError) else f"unexpected {type(error).__name__}"
            if not self._failing:
                _log.error("The audit record cannot be written: %s", cause)
            self._failing = True
            for _, future, _ in jobs:
                future.set_exception(WriteFailed(cause))
            return
        if self._failing:
            _log.warning("The audit record can be written again")
        self._failing = False
        for (_, future, _), record in zip(jobs, records, strict=True):
            future.set_result(record)

    def _commit(self, entries: Sequence[Entry]) -> list[Record]:
        self._require_space()
        with self.between_commits:
            self._hooks.before()
            records = self.chain.append(entries, self.signer)
            self._hooks.after(records)
        return records

    def _require_space(self) -> None:
        try:
            free = shutil.disk_usage(self.chain.folder).free
        except OSError as error:
            raise WriteFailed(f"the chain's folder cannot be reached: {error.strerror}") from error
        if free < self._min_free_bytes:
            raise WriteFailed(
                f"the disk has {free >> 20} MiB free, less than the {self._min_free_bytes >> 20} kept"
            )
