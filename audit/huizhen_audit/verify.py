"""Checks a chain from its first record to its signed head. It needs public keys only."""

from dataclasses import dataclass

from huizhen_audit.chain import Chain, cut_tail
from huizhen_audit.errors import Damaged
from huizhen_audit.record import FORMAT, HASH_ALGORITHMS, Record, Tip, compute_hash, signed_message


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


def verify(chain: Chain) -> Report:
    """A chain may be longer than its head: a crash can come between a commit and the moving of the head."""
    tip = Tip()

    def report(problem: str = "", seq: int | None = None, audit_id: str = "") -> Report:
        return Report(chain.name, tip.seq, tip.hash.hex(), problem, seq, audit_id)

    try:
        head, head_problem = chain.head(), ""
    except Damaged as error:
        head, head_problem = Tip(), str(error)
    try:
        rows, last = chain.extent()
        for record in chain.records(last):
            if record.seq > tip.seq + 1:
                return report(f"record {tip.seq + 1} is missing", tip.seq + 1)
            if objection := _objection_in_place(record, chain, tip, head):
                return report(f"record {record.seq} is bad: {objection}", record.seq, record.summary.audit_id)
            tip = record.tip
    except Damaged as error:
        return report(str(error))
    if tip.seq < head.seq:
        return report(cut_tail(tip, head), tip.seq + 1)
    if rows != tip.seq:
        return report(f"the table holds {rows} rows for a chain of {tip.seq} records")
    return report(head_problem)


def objection_to(record: Record, chain: Chain) -> str | None:
    """Why this one record is not what the chain's writer signed, or None if it is."""
    if record.format != FORMAT or record.hash_algorithm not in HASH_ALGORITHMS:
        return "it has a format or hash algorithm that this version does not know"
    if record.chain != chain.name:
        return "it belongs to another chain"
    try:
        if compute_hash(record) != record.hash:
            return "its content does not match its hash"
        message = signed_message(record.hash)
        return chain.trusted.objection(record.signature_algorithm, record.signer, message, record.signature)
    except (TypeError, AttributeError):
        return "a column has the wrong type"


def _objection_in_place(record: Record, chain: Chain, previous: Tip, head: Tip) -> str | None:
    if objection := objection_to(record, chain):
        return objection
    if record.seq != previous.seq + 1 or record.previous_hash != previous.hash:
        return "it does not follow the record before it"
    if record.seq == head.seq and record.hash != head.hash:
        return "it is not the one that the signed head names"
    return None
