"""Checks a chain, or its sealed copy, from the first record on. It needs public keys only."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from huizhen_audit.chain import Chain, cut_tail
from huizhen_audit.checkpoint import Checkpoint, stored_checkpoint
from huizhen_audit.errors import Damaged
from huizhen_audit.hashing import HASHES
from huizhen_audit.lineage import Lineage
from huizhen_audit.merkle import Tree
from huizhen_audit.record import FORMAT, Record, Tip, compute_hash, signed_message
from huizhen_audit.sealed import sealed_records
from huizhen_audit.signing import TrustedKeys

# Called for each record. It may raise, to give up.
Pulse = Callable[[], None]


@dataclass(frozen=True, slots=True)
class Report:
    """`records` counts the sound ones before the first problem. `tip_hash` is the last one's hash."""

    chain: str
    records: int
    tip_hash: str
    problem: str = ""
    first_bad_seq: int | None = None
    first_bad_audit_id: str = ""

    @property
    def intact(self) -> bool:
        return not self.problem


def verify(chain: Chain, held: Sequence[Checkpoint] = (), pulse: Pulse = lambda: None) -> Report:
    """`held` are checkpoints of this chain that were kept elsewhere.

    A chain may be longer than its head: a crash can come between a commit and the moving of the head.
    """
    head, own, claim_problem = Tip(), None, ""
    try:
        head = chain.head()
        own = stored_checkpoint(chain.folder, chain.trusted)
    except Damaged as error:
        claim_problem = str(error)
    walk = _Walk(chain.name, chain.trusted, [*held, own] if own else held, head)
    try:
        chain.forget_cache()
        rows, last = chain.extent()
    except Damaged as error:
        return walk.report(str(error))
    if not (report := walk.through(chain.records(last), pulse)).intact:
        return report
    if rows != walk.tip.seq:
        return walk.report(f"the table holds {rows} rows for a chain of {walk.tip.seq} records")
    return walk.report(claim_problem)


def verify_sealed(
    folder: Path,
    keys: Lineage,
    held: Sequence[Checkpoint] = (),
    pulse: Pulse = lambda: None,
    *,
    growing: bool = False,
) -> Report:
    """A copy that is still `growing` may be a little ahead of its checkpoint. An export may not."""
    try:
        own = stored_checkpoint(folder, keys.current)
    except Damaged as error:
        return Report(folder.name, 0, "", str(error))
    walk = _Walk(folder.name, keys.ever, [*held, own] if own else held, Tip())
    if not (report := walk.through(sealed_records(folder), pulse)).intact or growing:
        return report
    if own is None:
        return walk.report("its checkpoint is missing")
    if own.size < walk.tip.seq:
        return walk.report(f"its checkpoint covers only {own.size} records", own.size + 1)
    return report


def objection_to(record: Record, chain: str, trusted: TrustedKeys) -> str | None:
    """Why this one record is not what the chain's writer signed, or None if it is."""
    if record.format != FORMAT or record.hash_algorithm not in HASHES:
        return "it has a format or hash algorithm that this version does not know"
    if record.chain != chain:
        return "it belongs to another chain"
    try:
        if compute_hash(record) != record.hash:
            return "its content does not match its hash"
        bundle = record.payload.ciphertext
        if not record.detached and HASHES[record.hash_algorithm](bundle) != record.ciphertext_hash:
            return "its bundle does not match its hash"
        message = signed_message(record.hash)
        return trusted.objection(record.signature_algorithm, record.signer, message, record.signature)
    except (TypeError, AttributeError):
        return "a column has the wrong type"


class _Walk:
    def __init__(
        self, chain: str, trusted: TrustedKeys, checkpoints: Iterable[Checkpoint], head: Tip
    ) -> None:
        self.tip = Tip()
        self._chain = chain
        self._trusted = trusted
        self._head = head
        self._ahead = sorted((each for each in checkpoints if each.size), key=lambda each: -each.size)
        self._confirmed = Tip()
        self._signers: list[str] = []

    def report(self, problem: str = "", seq: int | None = None, audit_id: str = "") -> Report:
        return Report(self._chain, self.tip.seq, self.tip.hash.hex(), problem, seq, audit_id)

    def through(self, records: Iterable[Record], pulse: Pulse) -> Report:
        tree = None
        try:
            for record in records:
                pulse()
                seq = self.tip.seq + 1
                if isinstance(record.seq, int) and record.seq > seq:
                    return self.report(f"record {seq} is missing", seq)
                if objection := objection_to(record, self._chain, self._trusted) or self._misplaced(record):
                    return self.report(f"record {seq} is bad: {objection}", seq, str(record.summary.audit_id))
                self.tip = record.tip
                tree = tree or Tree(HASHES[record.hash_algorithm])
                tree.add(record.hash)
                if rewritten := self._against_checkpoints(tree):
                    return rewritten
        except Damaged as error:
            return self.report(str(error))
        if self.tip.seq < self._head.seq:
            return self.report(cut_tail(self.tip, self._head), self.tip.seq + 1)
        if self._ahead:
            ends = f"the chain ends at record {self.tip.seq} but a checkpoint covers {self._ahead[0].size}"
            return self.report(f"{ends}: the tail was cut, or an older copy put back", self.tip.seq + 1)
        return self.report()

    def _misplaced(self, record: Record) -> str | None:
        if record.seq != self.tip.seq + 1 or record.previous_hash != self.tip.hash:
            return "it does not follow the record before it"
        if record.seq == self._head.seq and record.hash != self._head.hash:
            return "it is not the one that the signed head names"
        if record.signer in self._signers[:-1]:
            return "it is signed by a key that had been retired"
        if record.signer not in self._signers:
            self._signers.append(record.signer)
        return None

    def _against_checkpoints(self, tree: Tree) -> Report | None:
        """A root cannot say which leaf changed, so the fault lies anywhere after the last root that held."""
        while self._ahead and self._ahead[-1].size == tree.size:
            if self._ahead.pop().root != tree.root():
                self.tip, first = self._confirmed, self._confirmed.seq + 1
                problem = f"records {first} to {tree.size} do not match a checkpoint: they were rewritten"
                return self.report(f"{problem} and signed again", first)
            self._confirmed = self.tip
        return None
