"""Admits exactly one SELECT that reads only views. It judges DuckDB's own parse, not the text."""

import json
from collections.abc import Iterator
from typing import Any

import duckdb

from huizhen_audit.errors import QueryRefused

_ONLY_SELECT = "only one SELECT statement is allowed"
# A DELETE inside a WITH is typed as a SELECT, so every node is looked at.
_READING_NODES = {"SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE"}
_TABLE_FUNCTIONS = ("generate_series", "json_each", "json_tree", "range", "unnest")


def vet(sql: str, connection: duckdb.DuckDBPyConnection) -> None:
    [(serialised,)] = connection.execute("SELECT json_serialize_sql(?)", [sql]).fetchall()
    try:
        parsed = json.loads(serialised)
        nodes = list(_nodes(parsed))
    except RecursionError:
        raise QueryRefused("it is nested too deeply") from None
    if parsed["error"] and parsed["error_type"] == "parser":
        raise QueryRefused(parsed["error_message"])
    if "\0" in sql or parsed["error"] or len(parsed["statements"]) != 1:
        raise QueryRefused(_ONLY_SELECT)
    for node in nodes:
        kind = str(node.get("type"))
        if kind.endswith("_NODE") and kind not in _READING_NODES:
            raise QueryRefused(_ONLY_SELECT)
        if kind == "TABLE_FUNCTION" and node["function"].get("function_name") not in _TABLE_FUNCTIONS:
            raise QueryRefused(f"the only table functions allowed are {', '.join(_TABLE_FUNCTIONS)}")
        # DuckDB reads a table whose name looks like a path as that file.
        if kind == "BASE_TABLE" and not all(part.isidentifier() for part in node["qualified_name"]["path"]):
            raise QueryRefused("only views can be read, not files")


def _nodes(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from _nodes(member)
