"""`huizhen unrecognised`."""

from typing import Annotated

import typer

from huizhen_server.cli.connection import connect
from huizhen_server.cli.options import Json, Server
from huizhen_server.cli.output import as_dict, print_json, print_line, printable


def unrecognised(
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="How many phrases to list.")] = 50,
    as_json: Json = False,
    server: Server = None,
) -> None:
    """List the phrases that most often went unrecognised, from the audit record. The read is recorded."""
    from huizhen.v1 import operator_pb2

    with connect(server) as desk:
        reply = desk.list_unrecognised(operator_pb2.ListUnrecognisedRequest(limit=limit))
    if as_json:
        print_json(as_dict(reply))
        return
    for phrase in reply.phrases:
        print_line(f"{phrase.notes:>7,}  {printable(phrase.text)}")
    print_line(f"Notes read: {reply.notes_read:,}. This read is recorded as {reply.audit_id}.")
