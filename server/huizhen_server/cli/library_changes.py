"""The commands that change the library.

Each writes the new version itself, so a long import keeps no consult waiting. The desk then records the
version and puts it into use.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from huizhen_kb.library.clause import Collection, Standing
from huizhen_server.cli.connection import connect
from huizhen_server.cli.options import Json, unicode_text
from huizhen_server.cli.output import print_json, print_line, printable
from huizhen_server.errors import invalid

if TYPE_CHECKING:
    from huizhen_kb.library.changes import Indexer
    from huizhen_kb.library.edition import Library


def import_files(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files, or folders of them.")],
    collection: Annotated[
        Collection | None,
        typer.Option(help="Drug labels go to labels and the rest to guidelines, if not given."),
    ] = None,
    title: Annotated[str, typer.Option(help="For one PDF, Word, Markdown or text file.")] = "",
    issuer: Annotated[str, typer.Option(help="For such files, in place of what their covers say.")] = "",
    year: Annotated[int | None, typer.Option(min=1000, max=9999, help="Likewise.")] = None,
    department: Annotated[str, typer.Option(help="Likewise. A children's department limits citing.")] = "",
    as_json: Json = False,
) -> None:
    """Add documents: all of them or, if one cannot be read, none."""
    from huizhen_kb.library.changes import add
    from huizhen_kb.library.importers import Importer
    from huizhen_kb.library.importers.outline import Details
    from huizhen_server.clinical.intake.masking import mask

    unicode_text(title + issuer + department, "options")
    details = Details(title, issuer, year, department=department)
    with _editing() as library:
        indexer = _indexer()
        masked = partial(mask, is_clinical=indexer.pack.lexicon.knows)
        read = Importer(masked, collection, details, _progress).read(paths)
        for path, why in read.passed_over.items():
            typer.echo(printable(f"Passed over {path}: {why}."), err=True)
        done = add(library, read.clauses, indexer)
        audit_id = _record("import", library, done.digest, files=list(read.files.values()))
    counts = {name: count for name, count in asdict(done).items() if name != "digest"}
    summary = ", ".join(f"{count:,} {name}" for name, count in counts.items())
    _report(f"Clauses: {summary}.", done.digest, audit_id, counts, as_json=as_json)


def review(
    context: typer.Context,
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID...")] = None,
    *,
    title: Annotated[
        list[str] | None, typer.Option(help="Every clause of the document with this title.")
    ] = None,
    reviewer: Annotated[str, typer.Option(help="The hospital's id for the reviewer.")],
    reason: str = "",
    as_json: Json = False,
) -> None:
    from huizhen_kb.library import changes

    if not ids and not title:
        raise invalid("ID", "name at least one clause, or a --title")
    change = str(context.info_name)
    standing = Standing.APPROVED if change == "approve" else Standing.RETIRED
    with _editing() as library:
        chosen = changes.chosen(library, ids or (), title or ())
        digest = changes.review(library, chosen, standing, datetime.now().astimezone().date())
        who = {"reviewer": unicode_text(reviewer, "reviewer"), "reason": unicode_text(reason, "reason")}
        audit_id = _record(change, library, digest, **who)
    _report(
        f"Clauses {standing}: {len(chosen):,}.", digest, audit_id, {standing: len(chosen)}, as_json=as_json
    )


def reindex(as_json: Json = False) -> None:
    """Index again what an earlier pack or encoder indexed."""
    from huizhen_kb.library import changes

    with _editing() as library:
        digest = changes.reindex(library, _indexer())
        audit_id = _record("reindex", library, digest)
    _report("The index is up to date.", digest, audit_id, {}, as_json=as_json)


@contextmanager
def _editing() -> Iterator["Library"]:
    from huizhen_kb.library.changes import editing
    from huizhen_server.folder import DataFolder
    from huizhen_server.orchestration.library import library_errors
    from huizhen_server.settings import load_settings

    settings = load_settings()
    with (
        library_errors(),
        editing(DataFolder(settings.data_dir).library, settings.lock_wait_seconds) as library,
    ):
        yield library


def _indexer() -> "Indexer":
    from huizhen import __version__
    from huizhen_kb.library.changes import Indexer
    from huizhen_kb.library.stages import Stage
    from huizhen_server.orchestration.knowledge import open_knowledge
    from huizhen_server.settings import load_settings

    settings = load_settings()
    knowledge = open_knowledge(settings, __version__)
    encoder = knowledge.tiers.student if Stage.DENSE in settings.search_stages else None
    return Indexer(knowledge.pack, encoder, _progress)


def _record(change: str, library: "Library", digest: str, **more: Any) -> str:
    from huizhen.v1 import operator_pb2

    if digest == library.digest:
        return ""
    request = operator_pb2.ChangeLibraryRequest(change=change, previous=library.digest, digest=digest, **more)
    with connect() as desk:
        return desk.change_library(request).audit_id


def _report(summary: str, digest: str, audit_id: str, counts: dict[str, int], *, as_json: bool) -> None:
    if as_json:
        print_json({**counts, "library_digest": digest, "audit_id": audit_id})
    else:
        change = f"Version {digest[:12]} is in use, as record {audit_id}." if audit_id else "Nothing changed."
        print_line(f"{summary} {change}")


def _progress(stage: str, steps: int) -> Callable[[int], None]:
    """A terminal's line is rewritten. A log gets a line now and then."""
    terminal, done, shown = sys.stderr.isatty(), 0, time.monotonic()

    def advance(more: int) -> None:
        nonlocal done, shown
        done += more
        if done == steps or time.monotonic() - shown > (0.2 if terminal else 10):
            shown = time.monotonic()
            line = printable(f"{stage}: {done:,} of {steps:,}")
            typer.echo(f"\r\x1b[K{line}" if terminal else line, nl=done == steps or not terminal, err=True)

    return advance
