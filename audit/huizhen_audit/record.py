"""Record format 1, as docs/auditing.md specifies it. Stored records depend on every byte of this."""

import hashlib
import json
import secrets
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime

from huizhen_audit import signing
from huizhen_audit.payload import Payload

FORMAT = 1
HASH_ALGORITHM = "sha256"
HASH_ALGORITHMS = frozenset({HASH_ALGORITHM})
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
    """Where a chain ends. The default is an empty chain."""

    seq: int = 0
    hash: bytes = b""


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """`recorded_at` is UTC, without a zone."""

    format: int
    chain: str
    seq: int
    recorded_at: datetime
    summary: Summary
    payload: Payload
    hash_algorithm: str
    signature_algorithm: str
    signer: str
    previous_hash: bytes
    hash: bytes = b""
    signature: bytes = b""

    @property
    def tip(self) -> Tip:
        return Tip(self.seq, self.hash)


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
        "ciphertext_hash": hashlib.new(record.hash_algorithm, record.payload.ciphertext).hexdigest(),
        "hash_algorithm": record.hash_algorithm,
        "signature_algorithm": record.signature_algorithm,
        "signer": record.signer,
        "previous_hash": record.previous_hash.hex(),
    }


def compute_hash(record: Record) -> bytes:
    return hashlib.new(record.hash_algorithm, _DOMAIN + canonical(hashed_columns(record)).encode()).digest()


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
        hash_algorithm=HASH_ALGORITHM,
        signature_algorithm=signing.ALGORITHM,
        signer=signer.name,
        previous_hash=after.hash,
    )
    digest = compute_hash(unsigned)
    return replace(unsigned, hash=digest, signature=signer.sign(signed_message(digest)))
