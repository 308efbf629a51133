"""A signed list of the files in a folder, with the hash of each."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from huizhen_audit import signing
from huizhen_audit.errors import Damaged
from huizhen_audit.files import sync_folder, write_private
from huizhen_audit.record import FORMAT, canonical

MANIFEST = "manifest.json"
_DOMAIN = b"huizhen.audit.manifest.1\n"


def write_manifest(folder: Path, claims: Mapping[str, object], signer: signing.Signer) -> None:
    """It is written last, after all else is on disk, so a folder that has one is complete."""
    for path in folder.rglob("*"):
        if path.is_dir():
            sync_folder(path)
        else:
            with path.open("rb") as file:
                os.fsync(file.fileno())
    claim = {**claims, "format": FORMAT, "signer": signer.name, "files": _hashes(folder)}
    signature = signer.sign(_DOMAIN + canonical(claim).encode())
    write_private(folder / MANIFEST, json.dumps({**claim, "signature": signature.hex()}, indent=1).encode())


def check_manifest(folder: Path, trusted: signing.TrustedKeys) -> dict[str, Any]:
    """Its claims, if the folder holds exactly the files that were signed for."""
    try:
        claim = dict(json.loads((folder / MANIFEST).read_bytes()))
        signature = bytes.fromhex(claim.pop("signature"))
        message = _DOMAIN + canonical(claim).encode()
        objection = trusted.objection(signing.ALGORITHM, claim["signer"], message, signature)
    except (OSError, ValueError, KeyError, TypeError):
        raise Damaged(f"{MANIFEST} is missing or cannot be read") from None
    if objection:
        raise Damaged(f"{MANIFEST} is not valid: {objection}")
    signed, found = claim["files"], _hashes(folder)
    for name in sorted({*signed, *found}):
        if signed.get(name) != found.get(name):
            change = "is missing" if name not in found else "was changed" if name in signed else "was added"
            raise Damaged(f"{name} {change}")
    return claim


def _hashes(folder: Path) -> dict[str, str]:
    hashes = {}
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path != folder / MANIFEST:
            with path.open("rb") as file:
                hashes[path.relative_to(folder).as_posix()] = hashlib.file_digest(file, "sha256").hexdigest()
    return hashes
