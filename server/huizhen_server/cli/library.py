"""`huizhen library`: searching and reading. library_changes.py has the commands that change it."""

from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from huizhen_kb.library.clause import Collection
from huizhen_server.cli import library_changes
from huizhen_server.cli.connection import connect
from huizhen_server.cli.options import Json, Server, unicode_text
from huizhen_server.cli.output import as_dict, print_json, print_line, printable
from huizhen_server.errors import LibraryUnusable

if TYPE_CHECKING:
    from huizhen.v1 import library_pb2
    from huizhen_kb.library.edition import Library

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Import, search and review source documents."
)
app.command("import")(library_changes.import_files)
app.command("approve", help="Approve clauses, or bring retired ones back.")(library_changes.review)
app.command("retire", help="Stop clauses from being found or cited.")(library_changes.review)
app.command()(library_changes.reindex)


@app.command()
def search(
    query: Annotated[str, typer.Argument(metavar="QUERY", help="A few words, or a whole case.")],
    collection: Annotated[
        list[Collection] | None, typer.Option(help="May be repeated. Guidelines and labels, if not given.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=50)] = 10,
    as_json: Json = False,
    server: Server = None,
) -> None:
    """Find clauses, or similar past cases with `--collection cases`."""
    from huizhen.v1 import library_pb2

    request = library_pb2.SearchRequest(
        query=unicode_text(query, "query"),
        collections=[library_pb2.Collection.Value(f"COLLECTION_{each.name}") for each in collection or ()],
        limit=limit,
    )
    with connect(server) as desk:
        reply = desk.search(request)
    if not reply.versions.library_digest:
        typer.echo("The library is empty. `huizhen library import PATH` fills it.", err=True)
    for stage in reply.skipped:
        typer.echo(printable(f"Skipped {stage}"), err=True)
    if as_json:
        print_json([as_dict(hit) for hit in reply.hits])
        return
    for hit in reply.hits:
        print_line(f"{_source(hit)}\n  “{printable(' '.join(hit.excerpt.split()))}”\n  {printable(hit.id)}\n")
    print_line(f"Found: {len(reply.hits)}")


@app.command()
def show(
    clause_id: Annotated[str, typer.Argument(metavar="ID", help="A hit's id, or a citation's source_id.")],
    version: Annotated[str, typer.Option(help="The library_digest of an earlier reply.")] = "",
    as_json: Json = False,
    server: Server = None,
) -> None:
    """Print a whole clause."""
    from huizhen.v1 import library_pb2

    request = library_pb2.GetClauseRequest(
        id=unicode_text(clause_id, "id"), library_digest=unicode_text(version, "library_digest")
    )
    with connect(server) as desk:
        reply = desk.get_clause(request)
    if as_json:
        print_json(as_dict(reply))
    else:
        print_line("\n".join((_source(reply), "", *map(printable, reply.text.splitlines()))))


@app.command()
def status(as_json: Json = False) -> None:
    """Count the clauses, and check every file of the current version against its hash."""
    library = _current()
    manifest = library.manifest
    if damaged := [shelf.folder.name[:12] for shelf in library.shelves if not shelf.is_intact()]:
        raise LibraryUnusable(
            f"Shelf {damaged[0]} does not match its hash. Restore the library from a backup."
        )
    counts = {each.value: manifest.count(each) for each in Collection}
    counts |= {"approved": len(manifest.approved), "retired": len(manifest.retired)}
    if as_json:
        print_json({"library_digest": library.digest, **counts})
        return
    for name, count in counts.items():
        print_line(f"{count:>9,}  {name}")
    print_line(f"Version {library.digest} is intact." if library.digest else "The library is empty.")


@app.command()
def overdue(
    limit: Annotated[int, typer.Option(min=1, help="Lines of text.")] = 50, as_json: Json = False
) -> None:
    """List the clauses that nobody has approved in six months, by document. JSON lists them all."""
    from huizhen_kb.library.overdue import overdue as find_overdue
    from huizhen_server.orchestration.library import library_errors

    with library_errors():
        found = find_overdue(_current(), datetime.now().astimezone().date())
    if as_json:
        print_json([asdict(each) for each in found])
        return
    for each in found[:limit]:
        print_line(printable(f"{each.last_approved or 'never':10}  {len(each.ids):>5,}  {each.title}"))
    print_line(f"Overdue: {sum(len(each.ids) for each in found):,} clauses, in {len(found):,} documents.")


def _current() -> "Library":
    from huizhen_kb.library.edition import current_digest, open_library
    from huizhen_server.folder import DataFolder
    from huizhen_server.orchestration.library import library_errors
    from huizhen_server.settings import load_settings

    folder = DataFolder(load_settings().data_dir).library
    with library_errors():
        return open_library(folder, current_digest(folder))


def _source(found: "library_pb2.Hit | library_pb2.GetClauseResponse") -> str:
    from huizhen.v1 import library_pb2

    year = str(found.year) if found.HasField("year") else "undated"
    page = f"p. {found.page}" if found.page else ""
    standing = library_pb2.Standing.Name(found.standing).removeprefix("STANDING_").lower()
    parts = (found.title, found.issuer, year, found.department, found.clause, page, found.strength, standing)
    return printable(" · ".join(filter(None, parts)))
