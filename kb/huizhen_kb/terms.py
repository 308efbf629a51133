"""Every phrase that a pack knows, with what it may mean."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from huizhen_kb.schema import Entries
from huizhen_kb.vocabulary import Worded
from huizhen_kb.wording import GAP, expand, words


class Role(StrEnum):
    CONCEPT = "concept"
    NORMAL = "normal"
    SITE = "site"
    FEATURE = "feature"
    BOUND_FEATURE = "bound_feature"
    TEST = "test"
    DRUG = "drug"
    SPECIALTY = "specialty"
    CUE = "cue"


class Sense(NamedTuple):
    """`capitals` marks an abbreviation that would be another word in lower case."""

    role: Role
    id: str
    capitals: bool = False


class Term(NamedTuple):
    """A phrase as words, in several parts if it has gaps."""

    parts: tuple[tuple[str, ...], ...]
    sense: Sense
    phrase: str
    folder: str


def terms_of(entries: Entries) -> Iterator[Term]:
    for name, finding in entries.findings.items():
        yield from _terms(_wording(finding), Role.CONCEPT, name, "findings")
        yield from _terms((*finding.zh_normal, *finding.en_normal), Role.NORMAL, name, "findings")
    for name, condition in entries.conditions.items():
        yield from _terms(_wording(condition), Role.CONCEPT, name, "conditions")
    for name, site in entries.sites.items():
        yield from _terms((*site.zh, *site.en), Role.SITE, name, "sites")
    for name, feature in entries.features.items():
        yield from _terms((*feature.zh, *feature.en), Role.FEATURE, name, "features")
        yield from _terms((*feature.zh_bound, *feature.en_bound), Role.BOUND_FEATURE, name, "features")
    for name, test in entries.tests.items():
        yield from _terms(_wording(test), Role.TEST, name, "tests")
    for name, drug in entries.drugs.items():
        yield from _terms(_wording(drug), Role.DRUG, name, "drugs")
    for name, specialty in entries.specialties.items():
        yield from _terms(_wording(specialty), Role.SPECIALTY, name, "specialties")
    for name, cue in entries.cues.items():
        yield from _terms((*cue.zh, *cue.en), Role.CUE, name, "cues")


def _wording(entry: Worded) -> tuple[str, ...]:
    return (entry.name.zh, entry.name.en, *entry.zh, *entry.en)


def _terms(wordings: Iterable[str], role: Role, name: str, folder: str) -> Iterator[Term]:
    plain, capitals = Sense(role, name), Sense(role, name, capitals=True)
    for wording in wordings:
        for phrase in expand(wording):
            parts = tuple(part for piece in phrase.split(GAP) if (part := words(piece)))
            abbreviation = len(phrase) <= 3 and phrase.isascii() and phrase.isalpha() and phrase.isupper()
            if parts:
                yield Term(parts, capitals if abbreviation else plain, phrase, folder)
