"""Ed25519 signatures (RFC 8032). Verifying needs only the public keys."""

import hashlib
from collections.abc import Iterable

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

ALGORITHM = "ed25519"


def key_name(public_key: bytes) -> str:
    """What a record calls the key that signed it, so that a chain can outlast a key."""
    return hashlib.sha256(public_key).hexdigest()[:16]


class Signer:
    def __init__(self, seed: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self.public_key = self._key.public_key().public_bytes_raw()
        self.name = key_name(self.public_key)

    def sign(self, message: bytes) -> bytes:
        return self._key.sign(message)


class TrustedKeys:
    def __init__(self, public_keys: Iterable[bytes]) -> None:
        self._keys: dict[str, Ed25519PublicKey] = {}
        self.public_keys: list[bytes] = []
        for key in public_keys:
            self.add(key)

    def add(self, public_key: bytes) -> None:
        self._keys[key_name(public_key)] = Ed25519PublicKey.from_public_bytes(public_key)
        self.public_keys.append(public_key)

    def objection(self, algorithm: str, signer: str, message: bytes, signature: bytes) -> str | None:
        """Why the signature cannot be accepted, or None if it can."""
        if algorithm != ALGORITHM:
            return "it is signed with an algorithm that this version does not know"
        if signer not in self._keys:
            return "it is signed by a key that is not trusted"
        try:
            self._keys[signer].verify(signature, message)
        except InvalidSignature:
            return "its signature is wrong"
        return None
