"""The library's use cases: searching it, opening a clause, and putting a new version into use."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path

from huizhen_kb.errors import LibraryDamaged, LibraryError
from huizhen_kb.library.clause import Clause, Collection, Standing
from huizhen_kb.library.edition import Library, Manifest, current_digest, make_current, open_library
from huizhen_kb.library.search import Hit, Query, Searcher
from huizhen_kb.library.stages import Stage
from huizhen_kb.pack import Pack
from huizhen_server.clinical.case import Case, Note
from huizhen_server.clinical.extraction.extract import extract
from huizhen_server.clinical.reading import Polarity, Subject
from huizhen_server.clinical.reasoning.differential import reason
from huizhen_server.errors import InvalidRequest, LibraryUnusable, NotFound, invalid
from huizhen_server.orchestration.calls import Call, Event, Held
from huizhen_server.orchestration.knowledge import Knowledge, Versions, admit_today
from huizhen_server.orchestration.recorder import Outcome, Recorder

MAX_QUERY_CHARACTERS = 10_000
MAX_HITS = 50
_MOST_CONDITIONS = 8
_switching = threading.Lock()


class Change(StrEnum):
    IMPORT = "import"
    APPROVE = "approve"
    RETIRE = "retire"
    REINDEX = "reindex"


@dataclass(frozen=True, slots=True)
class Asked:
    text: str
    collections: tuple[Collection, ...]
    limit: int


@dataclass(frozen=True, slots=True)
class Found:
    audit_id: str
    versions: Versions
    hits: list[Hit]
    skipped: list[str]


@dataclass(frozen=True, slots=True)
class Opened:
    source: Clause
    standing: Standing
    library_digest: str


@dataclass(frozen=True, slots=True)
class Revision:
    """A version that is written but not yet in use. `files` are the hashes of the files imported."""

    change: Change
    previous: str
    digest: str
    reviewer: str = ""
    reason: str = ""
    files: tuple[str, ...] = ()


@contextmanager
def library_errors() -> Iterator[None]:
    try:
        yield
    except LibraryDamaged as error:
        raise LibraryUnusable(str(error)) from None
    except LibraryError as error:
        raise InvalidRequest(str(error)) from None


def run_search(
    asked: Asked, stages: frozenset[Stage], call: Call, knowledge: Knowledge, recorder: Recorder
) -> Held[Found]:
    """A query may be a patient's note, so it is masked and recorded as one is."""

    def work(audit_id: str) -> Outcome[Found]:
        if not asked.text.strip() or len(asked.text) > MAX_QUERY_CHARACTERS:
            raise invalid("query", f"it must have from 1 to {MAX_QUERY_CHARACTERS:,} characters")
        if asked.limit > MAX_HITS:
            raise invalid("limit", f"it may be at most {MAX_HITS}")
        case = admit_today(Note(text=asked.text), knowledge.pack)
        with library_errors():
            library = open_library(knowledge.library_folder, knowledge.current_library())
            tiers = knowledge.tiers
            searcher = Searcher(library, knowledge.pack, tiers.student, stages, tiers.reranker)
            results = searcher.search(understood(case, asked.collections, knowledge.pack), asked.limit)
        versions = knowledge.versions_with(library)
        return Outcome(
            answer=Found(audit_id, versions, results.hits, results.skipped),
            bundle={
                "query": case.passages[0].text,
                "hits": [(hit.source.id, hit.start, hit.end) for hit in results.hits],
                "skipped": results.skipped,
            },
            sources=tuple(hit.source.id for hit in results.hits),
            versions=asdict(versions),
            labels={"collections": " ".join(asked.collections), "stages": " ".join(sorted(stages))},
        )

    return recorder.answer(Event.LIBRARY_SEARCH, call, work)


def understood(case: Case, collections: tuple[Collection, ...], pack: Pack) -> Query:
    """What a case denies is not searched for, unless it asserts nothing."""
    reading = extract(case, pack)
    own = [each for each in reading.findings if each.subject is Subject.PATIENT]
    asserted = tuple(dict.fromkeys(each.concept for each in own if each.polarity is not Polarity.ABSENT))
    letters = list(case.passages[0].text)
    if not asserted:
        return Query("".join(letters), collections)
    for each in own:
        if each.polarity is Polarity.ABSENT:
            letters[each.start : each.end] = " " * (each.end - each.start)
    likely = reason(reading, "", pack).candidates[:_MOST_CONDITIONS]
    conditions = {each.condition: (each.confidence.low + each.confidence.high) / 2 for each in likely}
    return Query("".join(letters), collections, asserted, conditions)


def open_clause(clause_id: str, digest: str, folder: Path, call: Call, recorder: Recorder) -> Held[Opened]:
    """From the version that a reply named, or else the current one."""

    def work(_: str) -> Outcome[Opened]:
        if digest and not (digest.isalnum() and (folder / "versions" / f"{digest[:64]}.json").is_file()):
            raise NotFound("library_digest: the library has no such version.", "library_digest")
        with library_errors():
            library = open_library(folder, digest or current_digest(folder))
            clause = library.find([clause_id]).get(clause_id)
        if clause is None:
            raise NotFound("id: the library has no such clause. A search gives ids.", "id")
        return Outcome(
            answer=Opened(clause, library.standing(clause_id), library.digest),
            sources=(clause_id,),
            versions={"library_digest": library.digest},
        )

    return recorder.answer(Event.LIBRARY_READ, call, work)


def put_into_use(revision: Revision, folder: Path, caller: str, recorder: Recorder) -> str:
    """The record comes first, so no reply can name a version that the record does not explain."""

    def work(audit_id: str) -> Outcome[str]:
        if current_digest(folder) != revision.previous:
            raise invalid("previous", "the library has changed meanwhile; run the command again")
        with library_errors():
            before, after = (open_library(folder, each) for each in (revision.previous, revision.digest))
        return Outcome(
            answer=audit_id,
            bundle={"reviewer": revision.reviewer, "reason": revision.reason},
            result=revision.change.value,
            items=() if revision.change is Change.IMPORT else _reviewed(before.manifest, after.manifest),
            sources=revision.files,
            versions={"library_digest": revision.digest},
            labels={"previous": revision.previous, **_counts(after)},
        )

    with _switching:
        held: Held[str] = recorder.answer(
            Event.LIBRARY_CHANGED, Call(caller, clinician_id=revision.reviewer), work
        )
        audit_id = held.result()
        make_current(folder, revision.digest)
    return audit_id


def _reviewed(before: Manifest, after: Manifest) -> tuple[str, ...]:
    new = (after.approved.items() - before.approved.items()) | (
        after.retired.items() - before.retired.items()
    )
    return tuple(sorted(name for name, _ in new))


def _counts(library: Library) -> dict[str, str]:
    return {collection.value: str(library.manifest.count(collection)) for collection in Collection}
