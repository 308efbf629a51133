"""The hashes that a chain can use: SHA-256, or SM3 (GB/T 32905)."""

import hashlib
from collections.abc import Callable

from cryptography.hazmat.primitives import hashes

Hash = Callable[[bytes], bytes]


def _sha256(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


def _sm3(content: bytes) -> bytes:
    # hashlib has SM3 only where the system's OpenSSL does.
    state = hashes.Hash(hashes.SM3())
    state.update(content)
    return state.finalize()


DEFAULT_HASH = "sha256"
HASHES: dict[str, Hash] = {"sha256": _sha256, "sm3": _sm3}
