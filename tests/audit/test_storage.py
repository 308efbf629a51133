"""Ways in which DuckDB, used in the obvious way, stalls or loses records."""

import os
import resource
import shutil
import subprocess

import pytest

from huizhen_audit.errors import WriteFailed
from huizhen_audit.segment import Segment
from huizhen_audit.verify import verify
from tests.audit.log import SIGNER, Log, entry


def test_row_groups_are_small_and_bundles_are_not_compressed_again(log):
    """With the defaults, a checkpoint rewrites so much that commits stall for seconds."""
    log.append(1)
    log.chain.close()
    many = "SELECT * REPLACE (range AS seq, range::VARCHAR AS audit_id) FROM records, range(2, 5000)"
    log.sql(f"COPY (SELECT * EXCLUDE (range) FROM ({many})) TO '{log.folder}/many.parquet'")
    segment = Segment(log.database)
    segment.load(log.folder / "many.parquet")
    segment.close()
    stored = "FROM pragma_storage_info('records') WHERE column_name = 'ciphertext' AND segment_type = 'BLOB'"
    assert log.sql(f"SELECT DISTINCT compression {stored}") == [("Uncompressed",)]
    assert log.sql(f"SELECT max(n) FROM (SELECT sum(count) AS n {stored} GROUP BY row_group_id)") == [(2048,)]


def test_a_flipped_bit_in_the_write_ahead_log_is_reported(log, tmp_path):
    for _ in range(10):
        log.append(2)
    crashed = Log(tmp_path / "crashed")
    shutil.copytree(log.folder, crashed.folder)
    content = bytearray(crashed.wal.read_bytes())
    content[len(content) // 2] ^= 1
    crashed.wal.write_bytes(content)
    assert not crashed.verify().intact
    crashed.chain.close()


def test_an_edit_to_the_file_is_found_while_the_database_is_open(log):
    log.append(5)
    assert verify(log.chain).intact
    # By another process: closing the file in this one would drop DuckDB's lock.
    zero = ["dd", "if=/dev/zero", f"of={log.database}", "bs=4096", "seek=3", "count=256", "conv=notrunc"]
    subprocess.run(zero, check=True, capture_output=True)
    assert not verify(log.chain).intact


def test_a_look_up_does_not_block_the_next_commit(log):
    """It does if its result is not drained."""
    first = log.append(3)[0]
    assert log.chain.find(first.summary.audit_id) == first
    assert next(log.chain.records()) == first
    assert log.append(1)[0].seq == 4


def test_a_failed_checkpoint_loses_nothing_and_writing_goes_on(log):
    """DuckDB refuses all work after one until it is reopened, even once there is room."""
    acknowledged = []
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)

    def fill():
        for _ in range(100):
            acknowledged.extend(log.chain.append([entry(os.urandom(1 << 20))], SIGNER))

    # Room for a write-ahead log, which is checkpointed at 16 MiB, but not for two checkpoints.
    resource.setrlimit(resource.RLIMIT_FSIZE, (24 << 20, hard))
    try:
        with pytest.raises(WriteFailed, match=r"(?i)checkpoint"):
            fill()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))
    acknowledged += log.append(1)
    assert log.verify().intact
    assert {record.hash for record in acknowledged} <= {record.hash for record in log.chain.records()}
