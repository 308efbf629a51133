"""The program that runs one statement. A job comes in on standard input, and the rows go out.

No one guard is enough, so there are three: the statement is vetted, DuckDB is locked down, and the
operating system confines the process.
"""

import json
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import duckdb

from huizhen_audit.errors import QueryRefused
from huizhen_audit.query import sandbox
from huizhen_audit.query.vetting import vet
from huizhen_audit.segment import literal


def main() -> None:
    sandbox.give_way()
    job = json.load(sys.stdin)
    limits = job["limits"]

    try:
        connection = open_views(job["files"], job["views"], limits["memory_bytes"])
        sandbox.confine(job["files"], limits["memory_bytes"], limits["seconds"])
        vet(job["sql"], connection)
        heading, rows = _answer(connection, job["sql"], job["parameters"], limits)
    except (duckdb.OutOfMemoryException, MemoryError):
        heading, rows = (
            {"refused": f"it needs more than the {limits['memory_bytes'] >> 20} MiB of memory allowed"},
            b"",
        )
    except (duckdb.Error, QueryRefused) as error:
        heading, rows = {"refused": str(error).partition("\n")[0][:500].rstrip(".!")}, b""
    sys.stdout.buffer.write(json.dumps(heading).encode() + b"\n" + rows)


def open_views(files: Sequence[str], views: str, memory_bytes: int) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            "threads": 1,
            "memory_limit": f"{memory_bytes // 2}B",
            "temp_directory": "",
        }
    )
    listed = ", ".join(map(literal, files))
    connection.execute(
        f'CREATE VIEW "sealed records" AS FROM read_parquet([{listed}], hive_partitioning = false)'
    )
    connection.execute(views)
    connection.execute("SET allowed_paths = ?", [list(files)])
    connection.execute("SET enable_progress_bar = false; SET TimeZone = 'UTC'")
    connection.execute("SET enable_external_access = false; SET lock_configuration = true")
    connection.execute("BEGIN TRANSACTION READ ONLY")
    return connection


def _answer(
    connection: duckdb.DuckDBPyConnection,
    sql: str,
    parameters: Mapping[str, object],
    limits: Mapping[str, int],
) -> tuple[dict[str, Any], bytes]:
    """A result past a limit is refused, not cut short: an auditor must not take a part for the whole."""
    result = connection.sql(sql, params=parameters or None).set_alias("huizhen_row").project("*")
    columns = [(name, str(kind)) for name, kind in zip(result.columns, result.types, strict=True)]
    as_json = result.set_alias("huizhen_row").project("to_json(huizhen_row)")
    rows = [row.encode() for (row,) in as_json.limit(limits["rows"] + 1).fetchall()]
    if len(rows) > limits["rows"] or sum(map(len, rows)) > limits["result_bytes"]:
        most = f"{limits['rows']:,} rows or {limits['result_bytes'] >> 20} MiB"
        raise QueryRefused(f"its result is more than {most}; narrow it, or use `audit export`")
    return {"columns": columns}, b"[" + b",".join(rows) + b"]"


if __name__ == "__main__":
    main()
