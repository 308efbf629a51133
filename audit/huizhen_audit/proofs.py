"""Proofs that one record is in a chain, or that a chain only grew. Each is JSON and shows no other record."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from huizhen_audit import merkle
from huizhen_audit.chain import Chain
from huizhen_audit.checkpoint import Checkpoint, open_checkpoint
from huizhen_audit.errors import Damaged
from huizhen_audit.hashing import HASHES
from huizhen_audit.lineage import trace
from huizhen_audit.record import Record, hash_of_columns, hashed_columns

Proof = dict[str, Any]


def prove_inclusion(chain: Chain, record: Record, checkpoint: Checkpoint, successions: str) -> Proof:
    subtrees = merkle.inclusion_subtrees(record.seq - 1, checkpoint.size)
    return {"record": hashed_columns(record), **_proof(chain, subtrees, checkpoint, successions)}


def prove_consistency(chain: Chain, earlier: Checkpoint, later: Checkpoint, successions: str) -> Proof:
    if earlier.size > later.size or chain.subtree_root(range(earlier.size)) != earlier.root:
        raise Damaged(f"it does not start with the {earlier.size} records of that checkpoint")
    subtrees = merkle.consistency_subtrees(earlier.size, later.size)
    return {"earlier_checkpoint": earlier.note, **_proof(chain, subtrees, later, successions)}


def check_proof(proof: Mapping[str, Any], public_keys: Iterable[bytes]) -> str:
    """What the proof establishes, as a sentence. Raises `Damaged` if it establishes nothing."""
    try:
        keys = trace(public_keys, proof["successions"])
        checkpoint = open_checkpoint(proof["checkpoint"], keys.current)
        path = [b64decode(node, validate=True) for node in proof["path"]]
        if "record" in proof:
            return _check_inclusion(proof["record"], path, checkpoint)
        return _check_consistency(open_checkpoint(proof["earlier_checkpoint"], keys.ever), path, checkpoint)
    except (KeyError, TypeError, ValueError, AttributeError):
        raise Damaged("it is not laid out as a proof") from None


def _proof(chain: Chain, subtrees: Sequence[range], checkpoint: Checkpoint, successions: str) -> Proof:
    path = [b64encode(chain.subtree_root(subtree)).decode() for subtree in subtrees]
    return {"path": path, "checkpoint": checkpoint.note, "successions": successions}


def _check_inclusion(columns: Mapping[str, Any], path: Sequence[bytes], within: Checkpoint) -> str:
    leaf, seq = hash_of_columns(columns, within.algorithm), columns["seq"]
    if not merkle.includes(HASHES[within.algorithm], leaf, seq - 1, path, within.size, within.root):
        raise Damaged("the record and the path do not lead to the checkpoint's root")
    return f"{columns['audit_id']} is record {seq:,} of the {within.size:,} in chain {within.chain}."


def _check_consistency(earlier: Checkpoint, path: Sequence[bytes], later: Checkpoint) -> str:
    trees = (earlier.size, earlier.root), (later.size, later.root)
    if earlier.chain != later.chain or not merkle.extends(HASHES[later.algorithm], *trees, path):
        raise Damaged("the later checkpoint does not extend the earlier one")
    return f"Chain {later.chain} grew from {earlier.size:,} to {later.size:,} records, and changed none."
