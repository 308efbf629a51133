"""Record format 1, as docs/auditing.md specifies it. Stored records depend on every byte of this."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime

from huizhen_audit import signing
from huizhen_audit.hashing import DEFAULT_HASH, HASHES
from huizhen_audit.payload import Payload

FORMAT = 1
_DOMAIN = b"huizhen.audit.record.1\n"


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """The columns that SQL can read. They are not encrypted, so they hold only codes and pseudonyms.

    `versions` and `labels` are JSON objects. New kinds of event put what else they need in `labels`,
    which leaves the format as it is.
    """

    audit_id: str
    event: str
    caller: str
    success: bool = True
    failure: str = ""
    actor: str = ""
    subject: str = ""
    department: str = ""
    priority: str = ""
    request_key: str = ""
    refers_to: str = ""
    outcome: str = ""
    items: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    versions: str = "{}"
    labels: str = "{}"


@dataclass(frozen=True, slots=True)
class Entry:
    """A record that has no place in a chain yet."""

    summary: Summary
    payload: Payload = field(default_factory=Payload)


@dataclass(frozen=True, slots=True)
class Tip:
    """Where a chain ends, and the hash that it uses throughout. The default is an empty chain."""

    seq: int = 0
    hash: bytes = b""
    hash_algorithm: str = DEFAULT_HASH


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """`recorded_at` is UTC, without a zone. A `detached` record was read from a copy with no bundles."""

    format: int
    chain: str
    seq: int
    recorded_at: datetime
    summary: Summary
    payload: Payload
    ciphertext_hash: bytes
    hash_algorithm: str
    signature_algorithm: str
    signer: str
    previous_hash: bytes
    hash: bytes = b""
    signature: bytes = b""
    detached: bool = False

    @property
    def tip(self) -> Tip:
        return Tip(self.seq, self.hash, self.hash_algorithm)


SUMMARY_COLUMNS = tuple(column.name for column in fields(Summary))


def new_chain_name() -> str:
    return secrets.token_hex(4)


def new_audit_id(chain: str) -> str:
    """Random, not the position: it is known before the commit, and is never given out twice."""
    return f"{chain}-{datetime.now(UTC):%Y%m%d}-{secrets.token_hex(8)}"


def chain_of(audit_id: str) -> str:
    return audit_id.rsplit("-", 2)[0]


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def hashed_columns(record: Record) -> dict[str, object]:
    """The ciphertext enters by its hash, so a record can be proved without its bundle."""
    return {
        "format": record.format,
        "chain": record.chain,
        "seq": record.seq,
        "recorded_at": record.recorded_at.isoformat(timespec="microseconds") + "Z",
        **{name: getattr(record.summary, name) for name in SUMMARY_COLUMNS},
        "key_id": record.payload.key_id,
        "compression": record.payload.compression,
        "cipher": record.payload.cipher,
        "ciphertext_hash": record.ciphertext_hash.hex(),
        "hash_algorithm": record.hash_algorithm,
        "signature_algorithm": record.signature_algorithm,
        "signer": record.signer,
        "previous_hash": record.previous_hash.hex(),
    }


def hash_of_columns(columns: Mapping[str, object], algorithm: str) -> bytes:
    return HASHES[algorithm](_DOMAIN + canonical(columns).encode())


def compute_hash(record: Record) -> bytes:
    return hash_of_columns(hashed_columns(record), record.hash_algorithm)


def signed_message(record_hash: bytes) -> bytes:
    return _DOMAIN + record_hash


def link(entry: Entry, chain: str, after: Tip, signer: signing.Signer) -> Record:
    """Make the record that follows `after`."""
    unsigned = Record(
        format=FORMAT,
        chain=chain,
        seq=after.seq + 1,
        recorded_at=datetime.now(UTC).replace(tzinfo=None),
        summary=entry.summary,
        payload=entry.payload,
        ciphertext_hash=HASHES[after.hash_algorithm](entry.payload.ciphertext),
        hash_algorithm=after.hash_algorithm,
        signature_algorithm=signing.ALGORITHM,
        signer=signer.name,
        previous_hash=after.hash,
    )
    digest = compute_hash(unsigned)
    return replace(unsigned, hash=digest, signature=signer.sign(signed_message(digest)))
