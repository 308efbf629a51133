"""Checkpoints, as c2sp.org/tlog-checkpoint and c2sp.org/signed-note specify them."""

import hashlib
import re
from base64 import b64decode, b64encode
from dataclasses import dataclass
from pathlib import Path

from huizhen_audit import signing
from huizhen_audit.errors import Damaged
from huizhen_audit.hashing import HASHES

CHECKPOINT = "checkpoint"
_ED25519 = b"\x01"
_NOTE = re.compile(
    r"(?P<body>(?P<origin>huizhen/(?P<algorithm>\w+)/(?P<chain>[\w-]+))\n"
    r"(?P<size>0|[1-9][0-9]{0,17})\n(?P<root>[A-Za-z0-9+/]{43}=)\n)\n(?P<signatures>(?:— \S+ \S+\n)+)"
)


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """`note` is its signed text."""

    chain: str
    algorithm: str
    size: int
    root: bytes
    note: str


def sign_checkpoint(chain: str, algorithm: str, size: int, root: bytes, signer: signing.Signer) -> Checkpoint:
    origin = f"huizhen/{algorithm}/{chain}"
    body = f"{origin}\n{size}\n{b64encode(root).decode()}\n"
    signature = b64encode(_key_id(origin, signer.public_key) + signer.sign(body.encode())).decode()
    return Checkpoint(chain, algorithm, size, root, f"{body}\n— {origin} {signature}\n")


def open_checkpoint(note: str, trusted: signing.TrustedKeys) -> Checkpoint:
    """Signatures by unknown keys, such as a witness's, are ignored."""
    found = _NOTE.fullmatch(note)
    if not found or found["algorithm"] not in HASHES:
        raise Damaged("it is not a checkpoint of a Huizhen chain")
    origin, signed = found["origin"], False
    known = {_key_id(origin, key): signing.key_name(key) for key in trusted.public_keys}
    for _, name, encoded in map(str.split, found["signatures"].splitlines()):
        try:
            signature = b64decode(encoded, validate=True)
        except ValueError:
            raise Damaged("a signature on the checkpoint cannot be read") from None
        if name == origin and (signer := known.get(signature[:4])):
            if trusted.objection(signing.ALGORITHM, signer, found["body"].encode(), signature[4:]):
                raise Damaged("the checkpoint's signature is wrong")
            signed = True
    if not signed:
        raise Damaged("the checkpoint is not signed by a trusted key")
    return Checkpoint(found["chain"], found["algorithm"], int(found["size"]), b64decode(found["root"]), note)


def stored_checkpoint(folder: Path, trusted: signing.TrustedKeys) -> Checkpoint | None:
    """The checkpoint in a chain's folder, if it has one."""
    try:
        checkpoint = open_checkpoint((folder / CHECKPOINT).read_text("utf-8", "replace"), trusted)
    except FileNotFoundError:
        return None
    if checkpoint.chain != folder.name:
        raise Damaged("the checkpoint belongs to another chain")
    return checkpoint


def _key_id(name: str, public_key: bytes) -> bytes:
    return hashlib.sha256(name.encode() + b"\n" + _ED25519 + public_key).digest()[:4]
