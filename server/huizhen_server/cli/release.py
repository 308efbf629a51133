"""`huizhen release`: fingerprints of the regression cases."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from huizhen_server.cli.kb import Packs
from huizhen_server.cli.output import print_line, printable
from huizhen_server.errors import invalid

if TYPE_CHECKING:
    from huizhen_server.release.fingerprint import Fingerprint

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="See what a change does to the answers.")


@app.command()
def baseline(file: Annotated[Path, typer.Argument(dir_okay=False)], packs: Packs = None) -> None:
    """Write the fingerprints of the regression cases."""
    found = _fingerprints(packs)
    file.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
    print_line(f"The fingerprints of {len(found):,} cases are in {file}.")


@app.command()
def diff(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], packs: Packs = None) -> None:
    """List what differs from a baseline, case by case. The exit status is 1 if anything does."""
    from pydantic import TypeAdapter, ValidationError

    from huizhen_server.release.fingerprint import Fingerprint, differences

    try:
        before = TypeAdapter(dict[str, Fingerprint]).validate_json(file.read_bytes())
    except ValidationError:
        raise invalid("FILE", f"{file} was not written by `huizhen release baseline`") from None
    moved = list(differences(before, _fingerprints(packs)))
    for line in moved or ["Nothing has moved."]:
        print_line(printable(line))
    raise typer.Exit(bool(moved))


def _fingerprints(packs: list[Path] | None) -> dict[str, "Fingerprint"]:
    from huizhen import __version__
    from huizhen_server.orchestration.knowledge import open_knowledge
    from huizhen_server.release.fingerprint import fingerprints
    from huizhen_server.settings import load_settings

    knowledge = open_knowledge(load_settings(overlays=packs or None, triton=""), __version__)
    return fingerprints(knowledge.pack, knowledge.tiers)
