"""A bundle as it is stored: compressed with zstd, then encrypted with AES-256-GCM."""

import os
from dataclasses import dataclass, field

import zstandard
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from huizhen_audit.errors import Damaged

COMPRESSION = "zstd"
CIPHER = "aes-256-gcm"
_NONCE_BYTES = 12


@dataclass(frozen=True, slots=True)
class BundleKey:
    id: str
    secret: bytes = field(repr=False)

    @property
    def subject(self) -> str:
        """What records call the key's patient. It is random, so once the key is gone nothing leads to it."""
        return f"patient:{self.id}"


@dataclass(frozen=True, slots=True)
class Payload:
    """The default is the payload of an event that has no bundle."""

    key_id: str = ""
    compression: str = "none"
    cipher: str = "none"
    ciphertext: bytes = b""


def encrypt(bundle: bytes, key: BundleKey, audit_id: str) -> Payload:
    """The audit id is authenticated, so a payload moved to another record does not open."""
    nonce = os.urandom(_NONCE_BYTES)
    body = AESGCM(key.secret).encrypt(nonce, zstandard.compress(bundle, 1), audit_id.encode())
    return Payload(key.id, COMPRESSION, CIPHER, nonce + body)


def decrypt(payload: Payload, key: BundleKey, audit_id: str) -> bytes:
    if (payload.compression, payload.cipher) != (COMPRESSION, CIPHER):
        raise Damaged(f"the bundle of {audit_id} is stored in a way that this version does not know")
    nonce, body = payload.ciphertext[:_NONCE_BYTES], payload.ciphertext[_NONCE_BYTES:]
    try:
        return zstandard.decompress(AESGCM(key.secret).decrypt(nonce, body, audit_id.encode()))
    except (InvalidTag, ValueError):
        raise Damaged(f"the bundle of {audit_id} does not open with its key") from None
