"""A real chain in a folder. Run as a program, it appends and prints each acknowledged id until killed."""

import sys
from pathlib import Path

import duckdb

from huizhen_audit.chain import DATABASE, HEAD, Chain, create_chain
from huizhen_audit.payload import BundleKey, encrypt
from huizhen_audit.record import Entry, Summary, new_audit_id
from huizhen_audit.signing import Signer, TrustedKeys
from huizhen_audit.verify import verify
from huizhen_audit.writer import Writer

NAME = "0a1b2c3d"
SIGNER = Signer(bytes(range(32)))
KEY = BundleKey("key-1", bytes(32))
BUNDLE = '{"text": "胸痛 𠮷"}'.encode()


def entry(bundle=BUNDLE):
    audit_id = new_audit_id(NAME)
    summary = Summary(audit_id=audit_id, event="consult", caller="test", department="急诊", items=("a", "b"))
    return Entry(summary, encrypt(bundle, KEY, audit_id))


class Log:
    def __init__(self, parent):
        self.folder = Path(parent, NAME)
        self.database = self.folder / DATABASE
        self.wal = self.folder / f"{DATABASE}.wal"
        self.head = self.folder / HEAD
        self.chain = Chain(self.folder, TrustedKeys([SIGNER.public_key]))

    def create(self, algorithm="sha256"):
        create_chain(self.folder, SIGNER, algorithm)

    def append(self, count, signer=SIGNER):
        return self.chain.append([entry() for _ in range(count)], signer)

    def sql(self, statement):
        """Run a statement as someone with the file, and without Huizhen, would."""
        self.chain.close()
        with duckdb.connect(self.database) as connection:
            return connection.execute(statement).fetchall()

    def verify(self):
        self.chain.close()
        return verify(self.chain)


if __name__ == "__main__":
    writer = Writer(Log(sys.argv[1]).chain, SIGNER)
    for _ in range(5000):
        for future in [writer.append(entry()) for _ in range(3)]:
            sys.stdout.write(future.result().summary.audit_id + "\n")
            sys.stdout.flush()
