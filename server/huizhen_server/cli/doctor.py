"""`huizhen doctor`."""

from dataclasses import asdict

import typer

from huizhen_server.cli.options import Json
from huizhen_server.cli.output import print_json, print_line, printable


def doctor(as_json: Json = False) -> None:
    """Check this installation. The exit status is 1 if a check fails. Nothing is put on the audit record."""
    from huizhen import __version__
    from huizhen_server.release.installation import Status, examine

    failed, found = False, []
    for check in examine(__version__):
        failed |= check.status is Status.FAILED
        found.append(asdict(check))
        if not as_json:
            print_line(printable(f"{check.status:8} {check.name:16} {check.detail}"))
    if as_json:
        print_json(found)
    raise typer.Exit(failed)
