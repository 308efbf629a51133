"""The tree against a plain reading of RFC 6962, section 2.1, and checkpoints against the C2SP layout."""

import hashlib
from base64 import b64decode

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from huizhen_audit import merkle
from huizhen_audit.checkpoint import open_checkpoint
from huizhen_audit.errors import Damaged
from huizhen_audit.hashing import HASHES
from huizhen_audit.lineage import succession, trace
from huizhen_audit.proofs import check_proof, prove_consistency, prove_inclusion
from huizhen_audit.signing import Signer
from tests.audit.log import NAME, SIGNER, Log

H = HASHES["sha256"]
LEAVES = [bytes([n]) for n in range(35)]
WRONG = bytes(32)


def cut(n):
    return max(k for k in (1, 2, 4, 8, 16, 32) if k < n)


def root(leaves):
    if len(leaves) < 2:
        return H(b"\0" + leaves[0] if leaves else b"")
    k = cut(len(leaves))
    return H(b"\1" + root(leaves[:k]) + root(leaves[k:]))


def audit_path(m, leaves):
    if len(leaves) == 1:
        return []
    left, right = leaves[: cut(len(leaves))], leaves[cut(len(leaves)) :]
    if m < len(left):
        return [*audit_path(m, left), root(right)]
    return [*audit_path(m - len(left), right), root(left)]


def subproof(m, leaves, whole=True):
    if m == len(leaves):
        return [] if whole else [root(leaves)]
    left, right = leaves[: cut(len(leaves))], leaves[cut(len(leaves)) :]
    if m <= len(left):
        return [*subproof(m, left, whole), root(right)]
    return [*subproof(m - len(left), right, False), root(left)]


def roots(subtrees):
    return [merkle.Tree(H, (LEAVES[n] for n in subtree)).root() for subtree in subtrees]


def spoilt(path):
    yield [*path, WRONG]
    for n in range(len(path)):
        yield [*path[:n], WRONG, *path[n + 1 :]]


def test_every_root_and_proof_of_small_trees():
    assert merkle.Tree(H).root() == root([])
    for size in range(1, len(LEAVES) + 1):
        leaves, top = LEAVES[:size], root(LEAVES[:size])
        assert merkle.Tree(H, leaves).root() == top
        for n, leaf in enumerate(leaves):
            path = roots(merkle.inclusion_subtrees(n, size))
            assert path == audit_path(n, leaves)
            assert merkle.includes(H, leaf, n, path, size, top)
            assert not merkle.includes(H, b"other", n, path, size, top)
            assert not any(merkle.includes(H, leaf, n, bad, size, top) for bad in spoilt(path))

            earlier, path = (n + 1, root(leaves[: n + 1])), roots(merkle.consistency_subtrees(n + 1, size))
            assert path == subproof(n + 1, leaves)
            assert merkle.extends(H, earlier, (size, top), path)
            assert not merkle.extends(H, (n + 1, WRONG), (size, top), path)
            assert not any(merkle.extends(H, earlier, (size, top), bad) for bad in spoilt(path))


def test_a_checkpoint_can_be_checked_from_the_specification_alone(log):
    records = log.append(5)
    body, signatures = log.chain.checkpoint(SIGNER).note.split("\n\n")
    origin, size, top = body.split("\n")
    assert (origin, size, b64decode(top)) == (f"huizhen/sha256/{NAME}", "5", root([r.hash for r in records]))
    dash, name, encoded = signatures.removesuffix("\n").split(" ")
    signature = b64decode(encoded)
    assert (dash, name) == ("\u2014", origin)
    assert signature[:4] == hashlib.sha256(origin.encode() + b"\n\1" + SIGNER.public_key).digest()[:4]
    Ed25519PublicKey.from_public_bytes(SIGNER.public_key).verify(signature[4:], body.encode() + b"\n")


def test_a_witness_may_add_a_signature_but_nobody_may_change_the_text(log):
    log.append(5)
    note, trusted = log.chain.checkpoint(SIGNER).note, log.chain.trusted
    assert open_checkpoint(note + "\u2014 witness.example AAAAAAAA\n", trusted).size == 5
    for bad in (note.replace("\n5\n", "\n4\n"), note.replace("\n5\n", "\n05\n"), note.split("\u2014")[0], ""):
        with pytest.raises(Damaged):
            open_checkpoint(bad, trusted)


@pytest.mark.parametrize("algorithm", HASHES)
def test_proofs_hold_with_the_public_key_alone(tmp_path, algorithm):
    log = Log(tmp_path)
    log.create(algorithm)
    record = log.append(5)[2]
    earlier = log.chain.checkpoint(SIGNER)
    log.append(6)
    later = log.chain.checkpoint(SIGNER)
    included = prove_inclusion(log.chain, record, later, "")
    grown = prove_consistency(log.chain, earlier, later, "")
    assert (record.hash_algorithm, log.verify().intact) == (algorithm, True)
    log.chain.close()

    assert "record 3 of the 11" in check_proof(included, [SIGNER.public_key])
    assert "from 5 to 11" in check_proof(grown, [SIGNER.public_key])
    for bad in (
        included | {"record": included["record"] | {"caller": "another"}},
        included | {"checkpoint": earlier.note},
        grown | {"path": grown["path"][::-1]},
        {"path": 7},
    ):
        with pytest.raises(Damaged):
            check_proof(bad, [SIGNER.public_key])
    with pytest.raises(Damaged, match="trusted key"):
        check_proof(included, [Signer(bytes(32)).public_key])


def test_one_key_vouches_for_its_line_and_for_no_stranger():
    first, second, third, stranger = (Signer(bytes([n]) * 32) for n in range(4))
    lines = succession(first, second) + succession(second, third)
    keys = trace([second.public_key], lines)
    assert set(keys.current.public_keys) == {second.public_key, third.public_key}
    assert set(keys.ever.public_keys) == {first.public_key, second.public_key, third.public_key}
    with pytest.raises(Damaged):
        trace(
            [third.public_key],
            succession(first, stranger).replace(first.public_key.hex(), third.public_key.hex()),
        )
