"""The signed head: a file beside the database that says how long the chain was at its last commit.

A chain cannot show that its tail was cut, and DuckDB opens half a write-ahead log without complaint.
"""

import json
import os
from pathlib import Path

from huizhen_audit import signing
from huizhen_audit.errors import Damaged
from huizhen_audit.record import FORMAT, Tip, canonical

# Not a record's domain, or any earlier record's signature would make a head for a shortened chain.
_DOMAIN = b"huizhen.audit.head.1\n"
# One sector, overwritten in place: the write is not torn, and needs no space on a full disk.
_SIZE = 512


def encode_head(chain: str, tip: Tip, signer: signing.Signer) -> bytes:
    claim = {
        "format": FORMAT,
        "chain": chain,
        "seq": tip.seq,
        "hash": tip.hash.hex(),
        "hash_algorithm": tip.hash_algorithm,
        "signature_algorithm": signing.ALGORITHM,
        "signer": signer.name,
    }
    signature = signer.sign(_DOMAIN + canonical(claim).encode())
    return canonical({**claim, "signature": signature.hex()}).encode().ljust(_SIZE - 1) + b"\n"


def overwrite_head(path: Path, head: bytes) -> None:
    with path.open("r+b") as file:
        file.write(head)
        file.flush()
        os.fsync(file.fileno())


def read_head(path: Path, chain: str, trusted: signing.TrustedKeys) -> Tip:
    try:
        claim = dict(json.loads(path.read_bytes()))
        signature = bytes.fromhex(claim.pop("signature"))
        tip = Tip(int(claim["seq"]), bytes.fromhex(claim["hash"]), claim["hash_algorithm"])
        message = _DOMAIN + canonical(claim).encode()
        objection = trusted.objection(claim["signature_algorithm"], claim["signer"], message, signature)
    except FileNotFoundError:
        raise Damaged("the signed head is missing") from None
    except (OSError, ValueError, KeyError, TypeError):
        raise Damaged("the signed head cannot be read") from None
    if objection:
        raise Damaged(f"the signed head is not valid: {objection}")
    if claim["chain"] != chain:
        raise Damaged("the signed head belongs to another chain")
    return tip
