"""The library's use cases, from request message to reply message."""

from pathlib import Path

from huizhen.v1 import consult_pb2, library_pb2, operator_pb2
from huizhen_kb.library.clause import Collection
from huizhen_kb.library.stages import Stage
from huizhen_server.access.mirror import mirror
from huizhen_server.access.requests import to_id
from huizhen_server.errors import invalid
from huizhen_server.orchestration import library
from huizhen_server.orchestration.calls import Call
from huizhen_server.orchestration.knowledge import Knowledge
from huizhen_server.orchestration.recorder import Recorder

_MAX_REASON_CHARACTERS = 4000
_COLLECTIONS = {library_pb2.Collection.Value(f"COLLECTION_{each.name}"): each for each in Collection}


def search(
    request: library_pb2.SearchRequest,
    caller: str,
    stages: frozenset[Stage],
    knowledge: Knowledge,
    recorder: Recorder,
) -> library_pb2.SearchResponse:
    if not _COLLECTIONS.keys() >= set(request.collections):
        raise invalid("collections", "each must be guidelines, labels or cases")
    collections = tuple(each for number, each in _COLLECTIONS.items() if number in request.collections)
    call = Call(caller, to_id(request.patient_id, "patient_id"), to_id(request.clinician_id, "clinician_id"))
    asked = library.Asked(
        request.query, collections or (Collection.GUIDELINES, Collection.LABELS), request.limit or 10
    )
    found = library.run_search(asked, stages, call, knowledge, recorder).result()
    return library_pb2.SearchResponse(
        audit_id=found.audit_id,
        versions=mirror(consult_pb2.Versions, found.versions),
        hits=[mirror(library_pb2.Hit, hit.source, hit) for hit in found.hits],
        skipped=found.skipped,
    )


def get_clause(
    request: library_pb2.GetClauseRequest, caller: str, folder: Path, recorder: Recorder
) -> library_pb2.GetClauseResponse:
    call = Call(caller, clinician_id=to_id(request.clinician_id, "clinician_id"))
    wanted = to_id(request.id, "id", required=True), to_id(request.library_digest, "library_digest")
    opened = library.open_clause(*wanted, folder, call, recorder).result()
    return mirror(library_pb2.GetClauseResponse, opened.source, opened)


def change(
    request: operator_pb2.ChangeLibraryRequest, caller: str, folder: Path, recorder: Recorder
) -> operator_pb2.ChangeLibraryResponse:
    if request.change not in list(library.Change):
        raise invalid("change", f"it must be one of {', '.join(library.Change)}")
    if len(request.reason) > _MAX_REASON_CHARACTERS:
        raise invalid("reason", f"it may have at most {_MAX_REASON_CHARACTERS:,} characters")
    kind = library.Change(request.change)
    reviews = kind in (library.Change.APPROVE, library.Change.RETIRE)
    revision = library.Revision(
        kind,
        request.previous,
        to_id(request.digest, "digest", required=True),
        to_id(request.reviewer, "reviewer", required=reviews),
        request.reason,
        tuple(request.files),
    )
    return operator_pb2.ChangeLibraryResponse(
        audit_id=library.put_into_use(revision, folder, caller, recorder)
    )
