"""Damage by someone who has the signing key, an older copy, or an export. A kept checkpoint shows it."""

import shutil

import duckdb
import pytest

from huizhen_audit import sealed
from huizhen_audit.errors import Damaged
from huizhen_audit.lineage import succession, trace
from huizhen_audit.record import Entry
from huizhen_audit.signing import Signer
from huizhen_audit.verify import verify, verify_sealed
from tests.audit.log import NAME, SIGNER, Log, entry

KEYS = trace([SIGNER.public_key], "")
SUCCESSOR = Signer(bytes(32))


def test_a_rewrite_signed_with_the_real_key(log, tmp_path):
    records = log.append(4)
    early = log.chain.checkpoint(SIGNER)
    records += log.append(4)
    late = log.chain.checkpoint(SIGNER)
    forged = Log(tmp_path / "forged")
    forged.create()
    forged.chain.append([entry() if r.seq == 6 else Entry(r.summary, r.payload) for r in records], SIGNER)

    assert forged.verify().intact
    report = verify(forged.chain, [late, early])
    assert (report.first_bad_seq, "rewritten" in report.problem) == (1, True)  # the times are new
    forged.chain.close()


def test_a_rewrite_is_placed_after_the_last_checkpoint_that_holds(log, tmp_path):
    log.append(4)
    early = log.chain.checkpoint(SIGNER)
    older = Log(tmp_path / "older")
    with log.chain.at_rest():
        shutil.copytree(log.folder, older.folder)
    log.append(4)
    late = log.chain.checkpoint(SIGNER)

    assert older.verify().intact
    report = verify(older.chain, [early, late])
    assert (report.first_bad_seq, "older copy" in report.problem) == (5, True)
    older.append(5)
    report = verify(older.chain, [early, late])
    assert (report.records, report.first_bad_seq, "records 5 to 8" in report.problem) == (4, 5, True)

    (older.folder / "checkpoint").write_text(late.note)
    with pytest.raises(Damaged, match="last checkpoint"):
        older.chain.checkpoint(SIGNER)
    older.chain.close()


def test_a_retired_key_signs_nothing_more(log, tmp_path):
    log.chain.trusted.add(SUCCESSOR.public_key)
    log.append(2)
    log.append(2, SUCCESSOR)
    keys = trace([SUCCESSOR.public_key], succession(SIGNER, SUCCESSOR))
    for signer, intact in ((SUCCESSOR, True), (SIGNER, False)):
        sealed.seal(log.chain, log.chain.checkpoint(signer), tmp_path / "export", "")
        assert verify_sealed(tmp_path / "export" / NAME, keys).intact is intact
    log.append(1)
    assert (log.verify().first_bad_seq, "retired" in log.verify().problem) == (5, True)


@pytest.fixture
def export(log, tmp_path, monkeypatch):
    """Ten records in three segments, sealed in two steps."""
    monkeypatch.setattr(sealed, "SEGMENT_RECORDS", 4)
    for count in (6, 4):
        log.append(count)
        sealed.seal(log.chain, log.chain.checkpoint(SIGNER), tmp_path / "export", "")
    return tmp_path / "export" / NAME


def rewrite(first, query):
    def damage(folder):
        path = folder / f"{first:012}.parquet"
        with duckdb.connect() as connection:
            connection.execute(f"CREATE TABLE t AS FROM '{path}'; COPY ({query}) TO '{path}'")

    return damage


def test_an_export_verifies_and_has_no_bundle(export):
    report = verify_sealed(export, KEYS)
    assert (report.intact, report.records, len(sealed.segments(export))) == (True, 10, 3)
    assert {record.payload.ciphertext for record in sealed.sealed_records(export)} == {b""}


@pytest.mark.parametrize(
    ("damage", "first_bad", "complaint"),
    [
        (rewrite(5, "SELECT * REPLACE (if(seq = 6, 'x', caller) AS caller) FROM t"), 6, "hash"),
        (rewrite(5, "FROM t WHERE seq <> 7"), 7, "missing"),
        (rewrite(5, "FROM t ORDER BY seq DESC"), 5, "missing"),
        (rewrite(5, "FROM t UNION ALL FROM t"), 9, "does not follow"),
        (rewrite(9, "FROM t WHERE seq = 9"), 10, "tail was cut"),
        (rewrite(1, "SELECT * EXCLUDE (signature) FROM t"), None, "cannot be read"),
        (rewrite(1, "SELECT * REPLACE (seq::VARCHAR AS seq) FROM t"), 1, "hash"),
        (lambda folder: (folder / "000000000005.parquet").unlink(), 5, "missing"),
        (lambda folder: (folder / "000000000009.parquet").unlink(), 9, "tail was cut"),
        (lambda folder: (folder / "000000000005.parquet").write_bytes(b"PAR1"), None, "cannot be read"),
        (lambda folder: (folder / "checkpoint").unlink(), None, "checkpoint is missing"),
        (lambda folder: (folder / "checkpoint").write_bytes(b"\xff"), None, "not a checkpoint"),
    ],
)
def test_a_damaged_export(export, damage, first_bad, complaint):
    damage(export)
    report = verify_sealed(export, KEYS)
    assert complaint in report.problem
    assert report.first_bad_seq == first_bad
