"""Deliberately damaged logs. Each is caught, and the first bad record is named."""

import json
import shutil

import pytest

from huizhen_audit.errors import Damaged
from huizhen_audit.signing import Signer
from huizhen_audit.writer import Writer
from tests.audit.log import SIGNER, Log

SWAP = "UPDATE records SET seq = -seq WHERE seq IN (2, 3); UPDATE records SET seq = 5 + seq WHERE seq < 0"
SMUGGLE = "INSERT INTO records SELECT * REPLACE (0 AS seq, 'x' AS audit_id) FROM records LIMIT 1"
EDITS = {
    "format = 2": "format",
    "chain = 'ffffffff'": "another chain",
    "recorded_at = recorded_at + INTERVAL 1 MICROSECOND": "hash",
    "caller = 'someone else'": "hash",
    "success = false": "hash",
    "department = '内科'": "hash",
    "items = ['b', 'a']": "hash",
    "ciphertext = ciphertext || 'x'::BLOB": "hash",
    "hash_algorithm = 'md5'": "algorithm",
    "signature = (SELECT signature FROM records WHERE seq = 1)": "signature",
}


def test_an_untouched_chain_of_several_pages_is_intact(log):
    last = [log.append(100) for _ in range(6)][-1][-1]
    report = log.verify()
    assert (report.intact, report.records, report.tip_hash) == (True, 600, last.hash.hex())


@pytest.mark.parametrize(("edit", "complaint"), EDITS.items())
def test_an_edited_column(log, edit, complaint):
    records = log.append(5)
    log.sql(f"UPDATE records SET {edit} WHERE seq = 3")
    report = log.verify()
    assert complaint in report.problem
    assert (report.records, report.first_bad_seq) == (2, 3)
    assert report.first_bad_audit_id == records[2].summary.audit_id


@pytest.mark.parametrize(
    ("statement", "first_bad", "complaint"),
    [
        ("DELETE FROM records WHERE seq = 1", 1, "missing"),
        ("DELETE FROM records WHERE seq = 3", 3, "missing"),
        ("DELETE FROM records WHERE seq > 3", 4, "tail was cut"),
        ("DELETE FROM records", 1, "tail was cut"),
        ("UPDATE records SET seq = 1000000000000 WHERE seq = 5", 5, "missing"),
        (SWAP, 2, "hash"),
        (SMUGGLE, None, "6 rows"),
        ("DROP TABLE records", None, "cannot be read"),
    ],
)
def test_rows_removed_reordered_or_added(log, statement, first_bad, complaint):
    log.append(5)
    log.sql(statement)
    report = log.verify()
    assert complaint in report.problem
    assert report.first_bad_seq == first_bad


def test_a_record_signed_with_another_key(log):
    log.append(2)
    log.append(1, Signer(bytes(32)))
    report = log.verify()
    assert (report.first_bad_seq, "not trusted" in report.problem) == (3, True)


def test_a_head_rewritten_to_hide_a_cut_tail(log):
    third = log.append(5)[2]
    log.sql("DELETE FROM records WHERE seq > 3")
    forged = {"seq": 3, "hash": third.hash.hex(), "signature": third.signature.hex()}
    log.head.write_text(json.dumps(json.loads(log.head.read_text()) | forged))
    assert "head is not valid" in log.verify().problem


def test_a_head_that_lags_after_a_crash_is_not_damage(log):
    log.append(2)
    earlier = log.head.read_bytes()
    log.append(2)
    log.head.write_bytes(earlier)
    assert log.verify().intact
    assert log.append(1)[0].seq == 5


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda log: halve(log.wal), "write-ahead log"),
        (lambda log: log.wal.unlink(), "write-ahead log"),
        (lambda log: log.database.write_bytes(b"not a database" * 1000), "cannot be read"),
        (lambda log: log.database.unlink(), "database is missing"),
        (lambda log: log.head.unlink(), "head is missing"),
        (lambda log: log.head.write_bytes(b""), "head cannot be read"),
        (lambda log: shutil.rmtree(log.folder), "missing"),
    ],
)
def test_damaged_files_are_reported_and_never_written_over(log, tmp_path, damage, complaint):
    for _ in range(10):
        log.append(2)
    crashed = Log(tmp_path / "crashed")
    shutil.copytree(log.folder, crashed.folder)
    damage(crashed)

    assert complaint in crashed.verify().problem
    with pytest.raises(Damaged):
        Writer(crashed.chain, SIGNER)
    assert complaint in crashed.verify().problem
    crashed.chain.close()
