"""No statement of an auditor's can write, read a file or keep its process alive."""

import json
import subprocess
import sys

import duckdb
import pytest

from huizhen_audit.errors import QueryRefused
from huizhen_audit.query.confined import open_views
from huizhen_audit.query.run import Limits, Statement, run_query
from huizhen_audit.query.vetting import vet
from huizhen_audit.sealed import seal, segments
from tests.audit.log import NAME, SIGNER, Log

VIEWS = (
    'CREATE VIEW audit AS SELECT seq, department FROM "sealed records"; CREATE TABLE kept AS SELECT 1 AS n'
)
# Each of these got past one guard or another that looks sufficient.
FORBIDDEN = [
    "DELETE FROM kept",
    "DROP VIEW audit",
    "WITH d AS (DELETE FROM kept RETURNING *) SELECT * FROM d",
    "SELECT (WITH d AS (INSERT INTO kept VALUES (2) RETURNING n) FROM d)",
    "EXPLAIN ANALYZE DELETE FROM kept",
    "COMMIT; DELETE FROM kept",
    "SELECT 1; SELECT 2",
    "SELECT 1\0; DELETE FROM kept",
    "DETACH memory; ATTACH '{live}' AS w (READ_WRITE); DELETE FROM w.records",
    "ATTACH '{live}'",
    "COPY (SELECT 1) TO '{segment}'",
    "SELECT * FROM read_blob('{live}')",
    "SELECT * FROM read_blob('{segment}')",
    "SELECT (SELECT content FROM main.READ_TEXT('{secret}'))",
    "SELECT * FROM '{segment}'",
    'SELECT * FROM "{secret}"',
    "DESCRIBE '{segment}'",
    "SELECT * FROM glob('{folder}/*')",
    "SELECT * FROM checkpoint()",
    "SELECT * FROM query('FROM read_text(''{secret}'')')",
    "SELECT * FROM duckdb_settings()",
    'SELECT * FROM "sealed records"',
    "SET enable_external_access = true",
    "INSTALL httpfs",
    "LOAD fts",
    "PRAGMA database_list",
    "",
]


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    folder = tmp_path_factory.mktemp("confined")
    log = Log(folder)
    log.create()
    log.append(3)
    seal(log.chain, log.chain.checkpoint(SIGNER), folder / "sealed", "")
    log.chain.close()
    (folder / "secret.csv").write_text("word\nswordfish\n")
    [segment] = segments(folder / "sealed" / NAME)
    return {"folder": folder, "live": log.database, "segment": segment, "secret": folder / "secret.csv"}


@pytest.fixture(scope="module")
def connection(paths):
    with open_views([str(paths["segment"])], VIEWS, 1 << 30) as connection:
        yield connection


def ask(paths, sql, **limits):
    return run_query(Statement(sql), VIEWS, paths["folder"] / "sealed", Limits(**limits))


@pytest.mark.parametrize("statement", FORBIDDEN)
def test_vetting_refuses(connection, paths, statement):
    with pytest.raises(QueryRefused):
        vet(statement.format(**paths), connection)


@pytest.mark.parametrize(
    "statement",
    [
        "FROM audit; -- a comment",
        "WITH RECURSIVE r AS (SELECT 1 AS n UNION ALL SELECT n + 1 FROM r WHERE n < 3) FROM r",
        "SELECT 'DELETE FROM audit' FROM audit, unnest([1]) WHERE department = '急诊'",
        "DESCRIBE audit",
    ],
)
def test_vetting_admits(connection, statement):
    vet(statement, connection)
    assert connection.execute(statement).fetchall()


@pytest.mark.parametrize(
    "statement",
    [
        "WITH d AS (DELETE FROM kept RETURNING *) SELECT * FROM d",
        "FROM read_text('{secret}')",
        "FROM read_blob('{live}')",
        "SET enable_external_access = true",
        "INSTALL httpfs",
    ],
)
def test_duckdb_is_locked_down_even_without_vetting(paths, statement):
    with open_views([str(paths["segment"])], VIEWS, 1 << 30) as unvetted, pytest.raises(duckdb.Error):
        unvetted.execute(statement.format(**paths))


def test_the_system_confines_the_process_even_without_duckdbs_help(paths):
    program = """
import sys
from huizhen_audit.query.sandbox import confine
segment, secret = sys.argv[1:]
landlock = confine([segment], 1 << 28, 100)
def fails(attempt):
    try:
        attempt()
    except (OSError, MemoryError):
        return True
assert open(segment, "rb").read(4) == b"PAR1"
assert fails(lambda: open(segment, "ab", buffering=0).write(b"x"))
assert fails(lambda: bytearray(1 << 29))
assert not landlock or (fails(lambda: open(secret)) and fails(lambda: open(segment, "wb")))
"""
    done = subprocess.run([sys.executable, "-c", program, paths["segment"], paths["secret"]], check=False)
    assert done.returncode == 0


def test_the_process_answers_with_values_as_they_are(paths):
    table = ask(paths, "SELECT count(*) AS n, '007' AS n, any_value(department) AS \"科 室\" FROM audit;")
    assert json.loads(table.rows_json) == [{"n": 3, "n_1": "007", "科 室": "急诊"}]
    assert [column.type for column in table.columns] == ["BIGINT", "VARCHAR", "VARCHAR"]


@pytest.mark.parametrize(
    ("statement", "limits", "complaint"),
    [
        ("WITH d AS (DELETE FROM kept RETURNING *) SELECT * FROM d", {}, "one SELECT"),
        ("FROM range(1000000000000)", {"rows": 2000}, "2,000 rows"),
        ("SELECT sum(hash(range)) FROM range(1000000000000)", {"seconds": 1}, "1 seconds"),
        (
            "SELECT len(list(repeat('x', 5000) || range)) FROM range(1000000)",
            {"memory_bytes": 1 << 28},
            "memory",
        ),
    ],
)
def test_the_process_refuses_past_a_limit(paths, statement, limits, complaint):
    with pytest.raises(QueryRefused, match=complaint):
        ask(paths, statement, **limits)
