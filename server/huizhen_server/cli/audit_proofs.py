"""`huizhen audit checkpoint`, `public-key`, `prove`, `check-proof` and `export`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from huizhen_server.cli.connection import connect
from huizhen_server.cli.options import Server, absolute, unicode_text
from huizhen_server.cli.output import print_json, print_line, printable
from huizhen_server.errors import RecordDamaged, invalid

app = typer.Typer()

_KEY_BYTES = 32
_LARGEST_FILE = 1 << 20


@app.command()
def checkpoint(
    chain: Annotated[str, typer.Option(help="Default: the chain in use.")] = "", server: Server = None
) -> None:
    """Print a signed checkpoint. Keep it off the appliance, for `audit verify --checkpoint`."""
    from huizhen.v1 import audit_pb2

    with connect(server) as desk:
        reply = desk.audit.sign_checkpoint(
            audit_pb2.SignCheckpointRequest(chain=unicode_text(chain, "chain"))
        )
    print_line(reply.note.removesuffix("\n"))


@app.command()
def public_key(server: Server = None) -> None:
    """Print the key that checks exports and proofs. It stays good through later rotations."""
    from huizhen.v1 import audit_pb2

    with connect(server) as desk:
        print_line(desk.audit.sign_checkpoint(audit_pb2.SignCheckpointRequest()).public_key)


@app.command()
def prove(
    audit_id: Annotated[str, typer.Argument(metavar="[ID]")] = "",
    since: Annotated[Path | None, typer.Option(metavar="FILE", help="An earlier checkpoint.")] = None,
    server: Server = None,
) -> None:
    """Print a proof that a record is in its chain, or that the chain only grew --since a checkpoint."""
    from huizhen.v1 import audit_pb2

    if bool(audit_id) == bool(since):
        raise invalid("audit_id", "give either an id or --since")
    request = audit_pb2.ProveRequest(audit_id=unicode_text(audit_id, "audit_id"))
    if since:
        request.earlier_checkpoint = read_small(since)
    with connect(server) as desk:
        print_json(json.loads(desk.audit.prove(request).proof_json), indent=2)


@app.command()
def check_proof(
    proof: Path, key: Annotated[list[Path], typer.Option(metavar="FILE", help="From `audit public-key`.")]
) -> None:
    """Check a proof with nothing but a public key. Exits 0 only if it holds."""
    from huizhen_audit import proofs
    from huizhen_audit.errors import Damaged

    try:
        print_line(printable(proofs.check_proof(json.loads(read_small(proof)), map(read_public_key, key))))
    except (Damaged, json.JSONDecodeError) as error:
        raise RecordDamaged(f"The proof does not hold: {error}.") from None


@app.command()
def export(folder: Path) -> None:
    """Write every chain, without its bundles, as Parquet that `audit verify --export` checks offline."""
    from huizhen.v1 import audit_pb2

    with connect() as desk:
        reply = desk.audit.export(audit_pb2.ExportRequest(folder=absolute(folder, "folder")))
    if reply.unsealed:
        raise RecordDamaged("\n".join([f"The export in {folder} is not complete.", *reply.unsealed]))
    print_line(printable(f"Exported to {folder}, as record {reply.audit_id}."))


def read_small(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_LARGEST_FILE)


def read_public_key(path: Path) -> bytes:
    try:
        key = bytes.fromhex(read_small(path))
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES:
        raise invalid("key", f"{path} is not what `huizhen audit public-key` prints")
    return key
