"""Key rotation. An outgoing key and its successor sign for each other, so one key vouches for the rest."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from huizhen_audit import signing
from huizhen_audit.errors import Damaged
from huizhen_audit.signing import Signer, TrustedKeys

SUCCESSIONS = "successions"
_DOMAIN = b"huizhen.audit.succession.1\n"


@dataclass(frozen=True, slots=True)
class Lineage:
    """`current` are the keys that the verifier was given and their successors. `ever` adds retired ones.

    A retired key may have leaked, so it is good only for what a current one has signed over.
    """

    current: TrustedKeys
    ever: TrustedKeys


def succession(earlier: Signer, later: Signer) -> str:
    """One line: both public keys, then both signatures over them."""
    message = _DOMAIN + earlier.public_key + later.public_key
    parts = (earlier.public_key, later.public_key, earlier.sign(message), later.sign(message))
    return " ".join(part.hex() for part in parts) + "\n"


def read_successions(folder: Path) -> str:
    path = folder / SUCCESSIONS
    return path.read_text("ascii", "replace") if path.exists() else ""


def trace(public_keys: Iterable[bytes], successions: str) -> Lineage:
    """`successions` are lines, oldest first. They need not come from anyone who is trusted."""
    steps = [_checked(line) for line in successions.splitlines()]
    current = set(public_keys)
    for earlier, later in steps:
        if earlier in current:
            current.add(later)
    ever = set(current)
    for earlier, later in reversed(steps):
        if later in ever:
            ever.add(earlier)
    return Lineage(TrustedKeys(current), TrustedKeys(ever))


def _checked(line: str) -> tuple[bytes, bytes]:
    try:
        earlier, later, *signatures = map(bytes.fromhex, line.split())
        both, message = TrustedKeys([earlier, later]), _DOMAIN + earlier + later
        for key, signature in zip((earlier, later), signatures, strict=True):
            if both.objection(signing.ALGORITHM, signing.key_name(key), message, signature):
                raise Damaged("a change of signing key is not signed by both keys")
    except ValueError:
        raise Damaged("a change of signing key cannot be read") from None
    return earlier, later
