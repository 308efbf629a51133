"""Records as rows: in the one DuckDB file that is written to, and in Parquet copies of it."""

import glob
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import duckdb

from huizhen_audit.errors import Damaged
from huizhen_audit.payload import Payload
from huizhen_audit.record import SUMMARY_COLUMNS, Record, Summary, Tip

_CONFIG: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "threads": 1,
    "memory_limit": "256MB",
}
# With DuckDB's default row groups and compression, a checkpoint rewrites so much ciphertext that
# commits stall for seconds.
_ROW_GROUP_SIZE = 2048
_TABLE = """
CREATE TABLE records (
    format INTEGER NOT NULL,
    chain VARCHAR NOT NULL,
    seq BIGINT PRIMARY KEY,
    recorded_at TIMESTAMP NOT NULL,
    audit_id VARCHAR NOT NULL UNIQUE,
    event VARCHAR NOT NULL,
    caller VARCHAR NOT NULL,
    success BOOLEAN NOT NULL,
    failure VARCHAR NOT NULL,
    actor VARCHAR NOT NULL,
    subject VARCHAR NOT NULL,
    department VARCHAR NOT NULL,
    priority VARCHAR NOT NULL,
    request_key VARCHAR NOT NULL,
    refers_to VARCHAR NOT NULL,
    outcome VARCHAR NOT NULL,
    items VARCHAR[] NOT NULL,
    sources VARCHAR[] NOT NULL,
    versions VARCHAR NOT NULL,
    labels VARCHAR NOT NULL,
    key_id VARCHAR NOT NULL,
    compression VARCHAR NOT NULL,
    cipher VARCHAR NOT NULL,
    ciphertext BLOB NOT NULL USING COMPRESSION uncompressed,
    ciphertext_hash BLOB NOT NULL,
    hash_algorithm VARCHAR NOT NULL,
    signature_algorithm VARCHAR NOT NULL,
    signer VARCHAR NOT NULL,
    previous_hash BLOB NOT NULL,
    hash BLOB NOT NULL,
    signature BLOB NOT NULL
)
"""
_PAYLOAD_COLUMNS = ("key_id", "compression", "cipher", "ciphertext")
_LINK_COLUMNS = (
    *("format", "chain", "seq", "recorded_at", "ciphertext_hash"),
    *("hash_algorithm", "signature_algorithm", "signer", "previous_hash", "hash", "signature"),
)
_COLUMNS = (*_LINK_COLUMNS, *SUMMARY_COLUMNS, *_PAYLOAD_COLUMNS)
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM records"  # noqa: S608 - the names are constants
_INSERT = f"INSERT INTO records ({', '.join(_COLUMNS)}) VALUES "  # noqa: S608
_PLACEHOLDERS = f"({', '.join('?' * len(_COLUMNS))})"


class Segment:
    """Not safe to share between threads. Raises `duckdb.Error` as DuckDB does."""

    def __init__(self, path: Path) -> None:
        self._connection = duckdb.connect(config=_CONFIG)
        try:
            self._run(f"ATTACH {literal(path)} AS segment (TYPE duckdb, ROW_GROUP_SIZE {_ROW_GROUP_SIZE})")
            self._run("USE segment")
        except duckdb.Error:
            self._connection.close()
            raise

    def create_table(self) -> None:
        self._run(_TABLE)
        self._run("CHECKPOINT")

    def insert(self, records: Sequence[Record]) -> None:
        """One statement, so one transaction and one sync."""
        values = [value for record in records for value in _to_row(record)]
        self._run(_INSERT + ", ".join([_PLACEHOLDERS] * len(records)), values)

    def tip(self) -> Tip:
        [(last,)] = self._run("SELECT max(seq) FROM records")
        return Tip() if last is None else self.page(last, 1)[0].tip

    def count(self) -> int:
        [(count,)] = self._run("SELECT count(*) FROM records")
        return int(count)

    def page(self, start: int, size: int) -> list[Record]:
        """The next records from position `start`. A range, not LIMIT, so that one row group is read."""
        query = f"{_SELECT} WHERE seq >= ? AND seq < ? ORDER BY seq"
        rows = self._run(query, [start, start + size])
        if not rows:
            [(after_gap,)] = self._run("SELECT min(seq) FROM records WHERE seq >= ?", [start])
            rows = [] if after_gap is None else self._run(query, [after_gap, after_gap + size])
        return [_from_row(row) for row in rows]

    def find(self, audit_id: str) -> Record | None:
        rows = self._run(f"{_SELECT} WHERE audit_id = ?", [audit_id])
        return _from_row(rows[0]) if rows else None

    def hashes(self, first: int, last: int) -> list[bytes]:
        query = "SELECT hash FROM records WHERE seq BETWEEN ? AND ? ORDER BY seq"
        return [digest for (digest,) in self._run(query, [first, last])]

    def copy(self, first: int, last: int, path: Path, *, bundles: bool) -> None:
        columns = "*" if bundles else "* EXCLUDE (ciphertext)"
        rows = f"SELECT {columns} FROM records WHERE seq BETWEEN {first} AND {last} ORDER BY seq"  # noqa: S608
        self._run(f"COPY ({rows}) TO {literal(path)} (FORMAT parquet, USE_TMP_FILE false)")

    def load(self, path: Path) -> None:
        self._run(
            "INSERT INTO records BY NAME FROM read_parquet(?, hive_partitioning = false)", [exact(path)]
        )

    def close(self) -> None:
        self._connection.close()

    def _run(self, statement: str, values: Sequence[object] = ()) -> list[tuple[Any, ...]]:
        # A result that is not drained makes the connection refuse the next write.
        return self._connection.execute(statement, values).fetchall()


def read_parquet(path: Path) -> list[Record]:
    with duckdb.connect(config=_CONFIG) as connection:
        result = connection.execute("FROM read_parquet(?, hive_partitioning = false)", [exact(path)])
        columns = [column[0] for column in result.description]
        return [_from_row(row, columns) for row in result.fetchall()]


def literal(text: object) -> str:
    """For the places where SQL takes no parameter."""
    return "'" + str(text).replace("'", "''") + "'"


def exact(path: Path) -> str:
    """DuckDB reads a path as a pattern."""
    return glob.escape(str(path))


def _to_row(record: Record) -> list[object]:
    return [
        *(getattr(record, name) for name in _LINK_COLUMNS),
        *(getattr(record.summary, name) for name in SUMMARY_COLUMNS),
        *(getattr(record.payload, name) for name in _PAYLOAD_COLUMNS),
    ]


def _from_row(row: tuple[Any, ...], columns: Sequence[str] = _COLUMNS) -> Record:
    cells = {"ciphertext": b"", **dict(zip(columns, row, strict=True))}
    if None in row:
        raise Damaged(f"record {cells['seq']} has an empty column")
    cells.update(items=tuple(cells["items"]), sources=tuple(cells["sources"]))
    return Record(
        summary=Summary(**{name: cells[name] for name in SUMMARY_COLUMNS}),
        payload=Payload(**{name: cells[name] for name in _PAYLOAD_COLUMNS}),
        detached="ciphertext" not in columns,
        **{name: cells[name] for name in _LINK_COLUMNS},
    )
