"""What each sentence of a clause states, read by the same extractor that reads a note."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from huizhen_kb.library.clause import HEADING_SEPARATOR, Clause
from huizhen_kb.library.sentences import sentences, unwrapped
from huizhen_kb.library.terms import outermost, scan, subject_of, subjects
from huizhen_kb.library.topics import is_listed, names_of
from huizhen_kb.library.words import document_words
from huizhen_kb.pack import Pack
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Kind, Language
from huizhen_kb.wording import fold
from huizhen_server.clinical.case import Case, Passage
from huizhen_server.clinical.explanation.populations import populations_in
from huizhen_server.clinical.extraction.extract import extract
from huizhen_server.clinical.reading import Polarity, Subject

_SHORTEST, _LONGEST = 8, 600
_LONGEST_SUBHEADING = 70
# Presentations and tests open a clause. Past this, reading costs more than it finds.
_MOST_SENTENCES = 40
_ANY_DAY = date(2000, 1, 1)


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence that speaks of the condition. `populations` are those that it or its subheading name."""

    start: int
    end: int
    text: str
    populations: frozenset[str]
    tests: frozenset[str]


@lru_cache(maxsize=4096)
def statements(clause: Clause, condition: str, pack: Pack) -> tuple[Statement, ...]:
    """The sentences that can be trusted to be about this condition, and to state rather than contrast."""
    words, pieces = document_words(), list(sentences(clause.text))[:_MOST_SENTENCES]
    texts = [unwrapped(clause.text[start:end]) for start, end in pieces]
    mentions = [_mentions(text, pack) for text in texts]
    entry = pack.entries.conditions[condition]
    own = {*pack.concepts[condition].lineage, *(name for name, _ in entry.findings.banded())}
    throughout = _is_about(
        clause, condition, [named - own | named & {condition} for named, _ in mentions], pack
    )
    found: list[Statement] = []
    astray, scope = False, frozenset[str]()
    for (start, end), text, (named, tests) in zip(pieces, texts, mentions, strict=True):
        folded = fold(text)
        if len(text) <= _LONGEST_SUBHEADING and text[-1] not in ".:;?!" and text.isascii():
            astray = bool(named - own or words.elsewhere.search(folded))
            scope = populations_in(text)
            continue
        if words.elsewhere.search(folded[:8]):
            break  # what follows a heading such as 鉴别诊断 describes other diseases
        if astray or named - own or not (throughout or condition in named):
            continue
        if text.isascii() and " " not in text:
            continue  # one word states nothing
        if _SHORTEST <= len(text) <= _LONGEST and not words.asides.search(folded) and text[-1] not in ":：":
            found.append(Statement(start, end, text, scope | populations_in(text), tests))
    return tuple(found)


@lru_cache(maxsize=1 << 15)
def findings_in(sentence: str, pack: Pack) -> frozenset[str]:
    """Those that it asserts and nowhere denies."""
    reading = extract(Case((Passage("text", sentence),), Language.EN, _ANY_DAY), pack)
    stated = [each for each in reading.findings if each.subject is Subject.PATIENT]
    denied = {each.concept for each in stated if each.polarity is Polarity.ABSENT}
    return frozenset({each.concept for each in stated} - denied)


def _mentions(text: str, pack: Pack) -> tuple[frozenset[str], frozenset[str]]:
    """The diseases and the tests that a text names."""
    matches = list(outermost(m for m in scan(text, pack).matches if m.role in (Role.CONCEPT, Role.TEST)))
    conditions = (m.id for m in matches if m.role is Role.CONCEPT and _is_disease(m.id, pack))
    return frozenset(conditions), frozenset(m.id for m in matches if m.role is Role.TEST and not m.parts)


def _is_disease(concept: str, pack: Pack) -> bool:
    return concept in pack.entries.conditions or pack.concepts[concept].kind in (Kind.DISEASE, Kind.HISTORY)


def _is_about(clause: Clause, condition: str, named: list[frozenset[str]], pack: Pack) -> bool:
    """Whether the whole clause is. A heading may be misread, so there the text must not contradict it."""
    names, listed = names_of(condition, pack), is_listed(clause, condition, pack)
    if subject_of(clause.title) in names or (listed and _mentions(clause.title, pack)[0] == {condition}):
        return True
    headings = clause.clause.rpartition(HEADING_SEPARATOR)[0]
    if not (subjects(clause) & names or (listed and condition in _mentions(headings, pack)[0])):
        return False
    counts = Counter(name for each in named for name in each)
    return counts[condition] == max(counts.values(), default=0)
