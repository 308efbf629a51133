"""The Merkle tree of RFC 6962, section 2.1. A leaf's input is a record's hash. Positions count from 0."""

from collections.abc import Iterable, Sequence

from huizhen_audit.hashing import Hash


class Tree:
    """Keeps only the roots of its perfect subtrees, so memory grows with the logarithm of its size."""

    def __init__(self, hash_of: Hash, leaves: Iterable[bytes] = ()) -> None:
        self._hash = hash_of
        self._peaks: list[bytes] = []
        self.size = 0
        for leaf in leaves:
            self.add(leaf)

    def add(self, leaf: bytes) -> None:
        node, carry = self._hash(b"\x00" + leaf), self.size
        while carry & 1:
            node, carry = _parent(self._hash, self._peaks.pop(), node), carry >> 1
        self._peaks.append(node)
        self.size += 1

    def root(self) -> bytes:
        if not self._peaks:
            return self._hash(b"")
        node = self._peaks[-1]
        for peak in reversed(self._peaks[:-1]):
            node = _parent(self._hash, peak, node)
        return node


def inclusion_subtrees(index: int, size: int) -> list[range]:
    """The subtrees whose roots are the audit path of leaf `index`, from the leaf upwards."""
    within, siblings = range(size), []
    while len(within) > 1:
        left, right = _split(within)
        within, sibling = (left, right) if index in left else (right, left)
        siblings.append(sibling)
    return siblings[::-1]


def consistency_subtrees(earlier: int, later: int) -> list[range]:
    """The subtrees whose roots prove that the tree of `earlier` leaves starts the tree of `later`."""
    within, needed = range(later), []
    while earlier and within.stop != earlier:
        left, right = _split(within)
        within, sibling = (left, right) if earlier <= left.stop else (right, left)
        needed.append(sibling)
    # A subtree that starts at 0 is the whole earlier tree, whose root the verifier has.
    if within.start:
        needed.append(within)
    return needed[::-1]


def includes(hash_of: Hash, leaf: bytes, index: int, path: Sequence[bytes], size: int, root: bytes) -> bool:
    if not 0 <= index < size or len(path) != len(subtrees := inclusion_subtrees(index, size)):
        return False
    node = Tree(hash_of, [leaf]).root()
    for subtree, sibling in zip(subtrees, path, strict=True):
        node = _parent(hash_of, sibling, node) if subtree.stop <= index else _parent(hash_of, node, sibling)
    return node == root


def extends(
    hash_of: Hash, earlier: tuple[int, bytes], later: tuple[int, bytes], path: Sequence[bytes]
) -> bool:
    """Each tree is given as its size and its root."""
    (size, root), (later_size, later_root) = earlier, later
    if size > later_size or len(path) != len(subtrees := consistency_subtrees(size, later_size)):
        return False
    if not size:
        return root == hash_of(b"")
    steps = list(zip(subtrees, path, strict=True))
    old = new = steps.pop(0)[1] if steps and steps[0][0].stop == size else root
    for subtree, sibling in steps:
        if subtree.stop < size:
            old, new = _parent(hash_of, sibling, old), _parent(hash_of, sibling, new)
        else:
            new = _parent(hash_of, new, sibling)
    return (old, new) == (root, later_root)


def _parent(hash_of: Hash, left: bytes, right: bytes) -> bytes:
    return hash_of(b"\x01" + left + right)


def _split(leaves: range) -> tuple[range, range]:
    """The left part is the largest power of two that leaves something over."""
    middle = 1 << (len(leaves) - 1).bit_length() - 1
    return leaves[:middle], leaves[middle:]
