"""Format 1 is what docs/auditing.md says it is."""

import hashlib
import json
import re
from pathlib import Path

import duckdb
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from huizhen_audit.errors import Damaged
from huizhen_audit.payload import BundleKey, decrypt
from huizhen_audit.record import chain_of
from tests.audit.log import BUNDLE, KEY, NAME, SIGNER


def test_a_record_can_be_checked_from_the_specification_alone(log):
    log.append(3)
    log.chain.close()
    with duckdb.connect(log.database, read_only=True) as connection:
        result = connection.execute("SELECT * FROM records ORDER BY seq")
        names = [column[0] for column in result.description]
        rows = [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    previous = b""
    for row in rows:
        digest, signature = row.pop("hash"), row.pop("signature")
        assert row["previous_hash"] == previous
        assert row["ciphertext_hash"] == hashlib.sha256(row.pop("ciphertext")).digest()
        row["ciphertext_hash"] = row["ciphertext_hash"].hex()
        row["previous_hash"] = previous.hex()
        row["recorded_at"] = f"{row['recorded_at']:%Y-%m-%dT%H:%M:%S.%f}Z"
        text = json.dumps(row, sort_keys=True, separators=(",", ":"), ensure_ascii=True)
        assert hashlib.sha256(b"huizhen.audit.record.1\n" + text.encode()).digest() == digest
        Ed25519PublicKey.from_public_bytes(SIGNER.public_key).verify(
            signature, b"huizhen.audit.record.1\n" + digest
        )
        previous = digest
    named = ("format", "hash_algorithm", "signature_algorithm", "compression", "cipher")
    assert [[row[name] for name in named] for row in rows] == [
        [1, "sha256", "ed25519", "zstd", "aes-256-gcm"]
    ] * 3


def test_every_column_is_documented(log):
    page = Path(__file__).parents[2].joinpath("docs/auditing.md").read_text(encoding="utf-8")
    assert {row[0] for row in log.sql("DESCRIBE records")} <= set(re.findall(r"`(\w+)`", page))


def test_a_record_reads_back_as_it_was_written(log):
    written = log.append(3)[1]
    log.chain.close()
    found = log.chain.find(written.summary.audit_id)
    assert found == written
    assert chain_of(found.summary.audit_id) == NAME
    assert decrypt(found.payload, KEY, found.summary.audit_id) == BUNDLE
    assert log.chain.find("no such id") is None


def test_a_bundle_opens_only_with_its_key_and_in_its_record(log):
    first, second = log.append(2)
    with pytest.raises(Damaged):
        decrypt(first.payload, BundleKey(KEY.id, bytes([1]) * 32), first.summary.audit_id)
    with pytest.raises(Damaged):
        decrypt(first.payload, KEY, second.summary.audit_id)
