"""Every audit chain of the data folder: which exist, whether they are intact, and what they hold."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import insert, select

from huizhen_audit.chain import Chain, create_chain
from huizhen_audit.errors import AuditError, Damaged
from huizhen_audit.payload import decrypt
from huizhen_audit.record import Record, chain_of, new_chain_name
from huizhen_audit.signing import Signer
from huizhen_audit.verify import Report, objection_to, verify
from huizhen_server.errors import NotFound, RecordDamaged, Unavailable
from huizhen_server.folder import DataFolder
from huizhen_server.orchestration.keys import load_trusted_keys
from huizhen_server.orchestration.state.database import Database
from huizhen_server.orchestration.state.keyring import Keyring
from huizhen_server.orchestration.state.tables import chains

Bundle = dict[str, Any]

_UNREGISTERED = "it is not registered in state.sqlite, which was lost or replaced"


@dataclass(frozen=True, slots=True)
class Verification:
    intact: bool
    chains: tuple[Report, ...]


@contextmanager
def reading(chain: str) -> Iterator[None]:
    """Words the audit package's errors for an operator."""
    try:
        yield
    except Damaged as error:
        raise _damaged(chain, str(error)) from error
    except AuditError as error:
        raise Unavailable(f"Audit chain {chain} cannot be used: {error}.") from error


def _damaged(chain: str, problem: str) -> RecordDamaged:
    return RecordDamaged(
        f"Audit chain {chain} is damaged: {problem}. Restore the data folder, "
        "or keep it as evidence and carry on with `huizhen audit start-chain`."
    )


class Archive:
    def __init__(self, folder: DataFolder, database: Database) -> None:
        self._folder = folder
        self._database = database
        self._trusted = load_trusted_keys(folder)
        self._turn = threading.Lock()
        self._open: dict[str, Chain] = {}

    def registered(self) -> list[str]:
        with self._database.transaction() as connection:
            return list(connection.scalars(select(chains.c.name).order_by(chains.c.number)))

    def names(self) -> list[str]:
        registered = self.registered()
        return [name for name in self._folder.chains_on_disk() if name not in registered] + registered

    def current(self, signer: Signer) -> Chain:
        """The chain to write to. The first is started on first use."""
        if registered := self.registered():
            return self._chain(registered[-1])
        if broken := next((report for report in self.verify().chains if not report.intact), None):
            raise _damaged(broken.chain, broken.problem)
        return self.start_chain(signer)

    def start_chain(self, signer: Signer) -> Chain:
        name = new_chain_name()
        with reading(name):
            create_chain(self._folder.audit / name, signer)
        with self._database.transaction() as connection:
            connection.execute(insert(chains).values(name=name))
        return self._chain(name)

    def verify(self) -> Verification:
        registered, reports = self.registered(), []
        for name in self.names():
            with reading(name):
                report = verify(self._chain(name))
            # An empty one is what a crash leaves between creating a chain and registering it.
            if report.intact and report.records and name not in registered:
                report = replace(report, problem=_UNREGISTERED)
            reports.append(report)
        return Verification(all(report.intact for report in reports), tuple(reports))

    def find(self, audit_id: str) -> Record | None:
        """The record, once its hash and signature have been checked."""
        name = chain_of(audit_id)
        if name not in self.names():
            return None
        with reading(name):
            record = self._chain(name).find(audit_id)
            if record and (objection := objection_to(record, self._chain(name))):
                raise Damaged(f"record {record.seq} is bad: {objection}")
        return record

    def get(self, audit_id: str) -> Record:
        if record := self.find(audit_id):
            return record
        raise NotFound("audit_id: no record has this id. Check it, and the data folder.", "audit_id")

    def records(self) -> Iterator[Record]:
        for name in self.names():
            with reading(name):
                yield from self._chain(name).records()

    def close(self) -> None:
        for chain in self._open.values():
            chain.close()

    def _chain(self, name: str) -> Chain:
        with self._turn:
            if name not in self._open:
                self._open[name] = Chain(self._folder.audit / name, self._trusted)
            return self._open[name]


def open_bundle(record: Record, keyring: Keyring) -> Bundle | None:
    """None if the record has no bundle, or its key no longer exists."""
    key = keyring.find(record.payload.key_id)
    if key is None:
        return None
    with reading(record.chain):
        bundle: Bundle = json.loads(decrypt(record.payload, key, record.summary.audit_id))
    return bundle
