"""What an auditor takes away, to check without the appliance: checkpoints, proofs and exports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from huizhen_audit.checkpoint import open_checkpoint
from huizhen_audit.errors import Damaged
from huizhen_audit.lineage import read_successions, trace
from huizhen_audit.proofs import Proof, prove_consistency, prove_inclusion
from huizhen_audit.sealed import sealed_chains
from huizhen_audit.verify import Report, verify_sealed
from huizhen_server.errors import Denied, RecordDamaged, invalid
from huizhen_server.orchestration.archive import Verification, reading
from huizhen_server.orchestration.auditing.destinations import new_folder
from huizhen_server.orchestration.calls import Call, Event
from huizhen_server.orchestration.recorder import Outcome
from huizhen_server.orchestration.state.custody import custody_of
from huizhen_server.orchestration.stores import Stores


@dataclass(frozen=True, slots=True)
class Signed:
    note: str
    public_key: str


@dataclass(frozen=True, slots=True)
class Exported:
    audit_id: str
    unsealed: tuple[str, ...]


def checkpoint(chain_name: str, caller: str, stores: Stores) -> Signed:
    """Of the chain in use, unless another is named."""
    recorder = stores.recorder
    chain = stores.archive.named(chain_name) if chain_name else recorder.chain
    recorder.note(Event.CHECKPOINT, caller, {"chain": chain.name})
    with reading(chain.name):
        signer = recorder.signer
        return Signed(chain.checkpoint(signer).note, signer.public_key.hex())


def prove_record(audit_id: str, caller: str, stores: Stores) -> Proof:
    def work(_: str) -> Outcome[Proof]:
        record = stores.archive.get(audit_id)
        if custody_of(stores.database, record.payload.key_id).restricted:
            raise Denied("Processing of this record is restricted. Lift that first.")
        chain = stores.archive.named(record.chain)
        with reading(chain.name):
            signed = chain.checkpoint(stores.recorder.signer)
            proof = prove_inclusion(chain, record, signed, read_successions(stores.folder.keys))
        return Outcome(answer=proof, about=record)

    return stores.recorder.answer(Event.PROOF, Call(caller), work).result()


def prove_growth(note: str, caller: str, stores: Stores) -> Proof:
    def work(_: str) -> Outcome[Proof]:
        [earlier] = stores.archive.open_checkpoints([note])
        chain = stores.archive.named(earlier.chain)
        with reading(chain.name):
            later = chain.checkpoint(stores.recorder.signer)
            proof = prove_consistency(chain, earlier, later, read_successions(stores.folder.keys))
        return Outcome(answer=proof, labels={"chain": chain.name, "since": str(earlier.size)})

    return stores.recorder.answer(Event.PROOF, Call(caller), work).result()


def export(destination: Path, caller: str, stores: Stores) -> Exported:
    """Every chain's clear columns. The export holds the record of its own making."""
    with new_folder(destination, "folder", stores.folder) as draft:
        audit_id = stores.recorder.note(Event.EXPORT, caller, {})
        return Exported(audit_id, stores.seal(draft))


def verify_export(folder: Path, public_keys: Iterable[bytes], notes: Sequence[str]) -> Verification:
    """Needs no data folder, and trusts nothing in the export that `public_keys` do not vouch for."""
    chains = sealed_chains(folder)
    if not chains:
        raise invalid("export", f"{folder} holds no chain")
    try:
        keys = trace(public_keys, "".join(read_successions(chain) for chain in chains))
        held = [open_checkpoint(note, keys.ever) for note in notes]
    except Damaged as error:
        raise RecordDamaged(f"The export cannot be verified: {error}.") from None
    reports = [verify_sealed(chain, keys, [c for c in held if c.chain == chain.name]) for chain in chains]
    missing = {each.chain for each in held} - {chain.name for chain in chains}
    reports += [Report(name, 0, "", "a checkpoint names it, but it is missing") for name in sorted(missing)]
    return Verification(all(report.intact for report in reports), tuple(reports))
