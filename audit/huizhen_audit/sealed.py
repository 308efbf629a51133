"""A chain's sealed copy: Parquet segments and a checkpoint, which any process can read.

Auditors' queries, exports and backups all use this form. Only a backup's segments hold the bundles.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import duckdb

from huizhen_audit.chain import Chain
from huizhen_audit.checkpoint import CHECKPOINT, Checkpoint, stored_checkpoint
from huizhen_audit.errors import Damaged, WriteFailed
from huizhen_audit.files import publish, write_private
from huizhen_audit.lineage import SUCCESSIONS
from huizhen_audit.record import Record
from huizhen_audit.segment import read_parquet

# Commits wait while a segment is copied, so one with bundles is smaller.
SEGMENT_RECORDS = 2048
_SEGMENT_RECORDS_WITH_BUNDLES = 512


def seal(
    chain: Chain, checkpoint: Checkpoint, parent: Path, successions: str, *, bundles: bool = False
) -> None:
    """Bring the copy under `parent` up to the checkpoint. A segment is replaced until it is full."""
    folder = parent / chain.name
    length = _SEGMENT_RECORDS_WITH_BUNDLES if bundles else SEGMENT_RECORDS
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        before = stored_checkpoint(folder, chain.trusted)
        if before and before.size > checkpoint.size:
            raise Damaged(f"it has {checkpoint.size} records, but {before.size} were sealed")
        for first in range(1, checkpoint.size + 1, length):
            last, path = min(first + length - 1, checkpoint.size), folder / f"{first:012}.parquet"
            if not (before and last <= before.size and path.exists()):
                draft = folder / ".segment.new"
                chain.copy(first, last, draft, bundles=bundles)
                publish(draft, path)
        if before != checkpoint:
            write_private(folder / SUCCESSIONS, successions.encode())
            write_private(folder / CHECKPOINT, checkpoint.note.encode())
    except OSError as error:
        with suppress(OSError):
            (folder / ".segment.new").unlink()
        raise WriteFailed(f"its copy in {parent} cannot be written: {error.strerror}") from error


def sealed_chains(parent: Path) -> list[Path]:
    return sorted(path for path in parent.glob("[!.]*") if path.is_dir())


def segments(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.parquet"))


def sealed_records(folder: Path) -> Iterator[Record]:
    """Every row, in the order of the files. One segment is in memory at a time."""
    for path in segments(folder):
        try:
            yield from read_parquet(path)
        except (duckdb.Error, KeyError, TypeError):
            raise Damaged(f"segment {path.name} cannot be read") from None
