"""`huizhen audit`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from huizhen_server.cli import audit_proofs, audit_queries, custody
from huizhen_server.cli.audit_proofs import read_public_key, read_small
from huizhen_server.cli.connection import connect
from huizhen_server.cli.options import Json, Server, unicode_text
from huizhen_server.cli.output import as_dict, print_json, print_line, printable
from huizhen_server.errors import RecordDamaged, invalid

app = typer.Typer(no_args_is_help=True, help="Verify and read the audit record of the data folder.")
app.add_typer(audit_queries.app)
app.add_typer(audit_proofs.app)
app.command()(custody.rotate_key)


@app.command()
def verify(
    *,
    checkpoint: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="One that you kept. Repeatable.")
    ] = None,
    export: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Check this export, offline.")] = None,
    key: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="The public key, for --export.")
    ] = None,
    as_json: Json = False,
    server: Server = None,
) -> None:
    """Check every record's hash, link and signature. Exits 0 only if all are intact."""
    from huizhen.v1 import operator_pb2

    notes = [read_small(path) for path in checkpoint or ()]
    if bool(export) != bool(key):
        raise invalid("key", "--export and --key go together")
    if export and key:
        from huizhen_server.access.mirror import mirror
        from huizhen_server.orchestration.auditing.attestation import verify_export

        reply = mirror(
            operator_pb2.VerifyAuditResponse, verify_export(export, map(read_public_key, key), notes)
        )
    else:
        with connect(server) as desk:
            reply = desk.verify_audit(operator_pb2.VerifyAuditRequest(checkpoints=notes))
    if as_json:
        print_json(as_dict(reply))
    elif not reply.chains:
        print_line("Nothing has been recorded in this data folder.")
    else:
        for chain in reply.chains:
            records = f"{chain.records:,} record{'' if chain.records == 1 else 's'}"
            verdict = f"DAMAGED after {records}" if chain.problem else f"intact, {records}"
            print_line(printable(f"Chain {chain.chain}: {verdict}, last hash {chain.tip_hash or 'none'}"))
    if not reply.intact:
        problems = (
            f"Audit chain {chain.chain} is damaged: {chain.problem}"
            + (f" (audit id {chain.first_bad_audit_id})." if chain.first_bad_audit_id else ".")
            for chain in reply.chains
            if chain.problem
        )
        raise RecordDamaged("\n".join(problems))


@app.command()
def show(
    audit_id: Annotated[str, typer.Argument(metavar="ID")], as_json: Json = False, server: Server = None
) -> None:
    """Check one record and print it with its decrypted bundle. The read is recorded."""
    from huizhen.v1 import operator_pb2

    with connect(server) as desk:
        reply = desk.show_record(operator_pb2.ShowRecordRequest(audit_id=unicode_text(audit_id, "audit_id")))
    print_json(json.loads(reply.record_json), indent=None if as_json else 2)


@app.command()
def start_chain() -> None:
    """Write to a new chain from now on, as after damage. Earlier chains are kept, and still verified."""
    from huizhen_server.app import open_appliance
    from huizhen_server.settings import load_settings

    with open_appliance(load_settings()) as desk:
        print_line(f"New records go to chain {desk.stores.start_chain(desk.caller)}.")
