"""Which clauses have not been reviewed in six months."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from huizhen_kb.library.clause import Collection
from huizhen_kb.library.edition import Library

REVIEW_INTERVAL = timedelta(days=183)


@dataclass(frozen=True, slots=True)
class Overdue:
    """The overdue clauses of one document that were last approved on one day, or never."""

    collection: Collection
    title: str
    issuer: str
    last_approved: str
    ids: tuple[str, ...]


def overdue(library: Library, today: date) -> list[Overdue]:
    """Lapsed approvals come first, oldest first. Retired clauses need no review."""
    recent = (today - REVIEW_INTERVAL).isoformat()
    groups: dict[tuple[Collection, str, str, str], list[str]] = defaultdict(list)
    for clause in library.clauses():
        approved = library.manifest.approved.get(clause.id, "")
        if approved < recent and clause.id not in library.manifest.retired:
            groups[clause.collection, clause.title, clause.issuer, approved].append(clause.id)
    found = [Overdue(*key, tuple(ids)) for key, ids in groups.items()]
    return sorted(found, key=lambda each: (not each.last_approved, each.last_approved, each.title))
