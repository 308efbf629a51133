"""Fetching the clauses that a consult may quote."""

import logging
from collections.abc import Iterable
from functools import lru_cache

from huizhen_kb.errors import LibraryDamaged
from huizhen_kb.library.clause import Clause
from huizhen_kb.library.edition import Library
from huizhen_kb.library.topics import places_about
from huizhen_kb.pack import Pack
from huizhen_server.clinical.explanation.quotations import Holdings

_log = logging.getLogger(__name__)
_MOST_FETCHED = 200


def holdings(conditions: Iterable[str], library: Library | None, pack: Pack) -> Holdings:
    """A damaged library costs a consult its quotations, never its answer."""
    if library is None or not library.digest:
        return Holdings({}, {})
    try:
        clauses = {condition: _about(condition, library, pack) for condition in conditions}
    except LibraryDamaged as error:
        _log.error("Nothing is quoted. %s", error)
        clauses = {}
    return Holdings(clauses, library.manifest.retired)


@lru_cache(maxsize=1024)
def _about(condition: str, library: Library, pack: Pack) -> tuple[Clause, ...]:
    """The latest imported, if there are very many."""
    return tuple(map(library.clause, places_about(condition, library, pack)[-_MOST_FETCHED:]))
