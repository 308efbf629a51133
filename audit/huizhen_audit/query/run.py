"""Starts the confined process for one statement, and kills it at the deadline."""

import json
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from huizhen_audit.errors import QueryRefused
from huizhen_audit.sealed import sealed_chains, segments


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float = 60
    memory_bytes: int = 1 << 30
    rows: int = 100_000
    result_bytes: int = 48 << 20


@dataclass(frozen=True, slots=True)
class Statement:
    """`parameters` fill the `$name` placeholders of `sql`."""

    sql: str
    parameters: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    type: str


@dataclass(frozen=True, slots=True)
class Table:
    """`rows_json` is an array of objects. It stays text, so that the writer's process never parses it."""

    columns: tuple[Column, ...]
    rows_json: str


def run_query(statement: Statement, views: str, sealed: Path, limits: Limits) -> Table:
    """`views` is SQL that defines views over "sealed records", the rows of every chain under `sealed`."""
    # Relative, because DuckDB would read the name of a folder above as a pattern.
    files = [str(path.relative_to(sealed)) for chain in sealed_chains(sealed) for path in segments(chain)]
    job = {**asdict(statement), "views": views, "files": files, "limits": asdict(limits)}
    try:
        done = subprocess.run(  # noqa: S603 - the statement goes in on standard input
            [sys.executable, "-I", "-m", f"{__package__}.confined"],
            input=json.dumps(job).encode(),
            capture_output=True,
            timeout=limits.seconds,
            check=False,
            cwd=sealed,
            env={"TZ": "UTC", "OPENBLAS_NUM_THREADS": "1"},
        )
    except subprocess.TimeoutExpired:
        raise QueryRefused(f"it was stopped at the limit of {limits.seconds:g} seconds") from None
    if done.returncode:
        raise QueryRefused(f"its process ended with status {done.returncode}, perhaps for want of memory")
    heading, _, rows = done.stdout.partition(b"\n")
    reply = json.loads(heading)
    if "refused" in reply:
        raise QueryRefused(reply["refused"])
    return Table(tuple(Column(*column) for column in reply["columns"]), rows.decode())
