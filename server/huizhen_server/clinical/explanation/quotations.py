"""Quoting the library under each direction and test. In doubt, nothing is quoted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from huizhen_kb.library.clause import HEADING_SEPARATOR, Clause
from huizhen_kb.library.topics import is_listed
from huizhen_kb.library.words import Pattern, document_words
from huizhen_kb.pack import Pack
from huizhen_kb.vocabulary import Kind, Language
from huizhen_kb.wording import fold
from huizhen_server.clinical.advice import Advice, Citation, CitationKind, Direction, Placement, SuggestedTest
from huizhen_server.clinical.case import Patient
from huizhen_server.clinical.explanation.citations import cite_entry
from huizhen_server.clinical.explanation.populations import belongs, populations_in
from huizhen_server.clinical.explanation.statements import Statement, findings_in, statements

_MOST_QUOTED = 2
_MOST_READ = 4  # clauses for one direction or test
_BACKGROUND = (Kind.HISTORY, Kind.EXPOSURE, Kind.DISEASE)
# One finding in common must be a telling one (as a log ratio) before a sentence counts as support.
_TELLING = 1.5


@dataclass(frozen=True, slots=True)
class Holdings:
    """What the library has for one consult: clauses by condition, and the ids of retired ones."""

    clauses: Mapping[str, Sequence[Clause]]
    retired: Mapping[str, str]


def conditions_to_quote(advice: Advice) -> set[str]:
    """Directions that are folded away keep their references."""
    shown = {each.condition for each in advice.directions if each.placement is not Placement.OTHER}
    return shown | {condition for test in advice.tests for condition in test.tells_apart[:1]}


@dataclass(frozen=True, slots=True)
class Quoter:
    holdings: Holdings
    patient: Patient
    language: Language
    pack: Pack

    def quote(self, advice: Advice) -> Advice:
        return replace(
            advice,
            directions=tuple(
                replace(each, citations=self._for_direction(each)) for each in advice.directions
            ),
            tests=tuple(replace(each, citations=self._for_test(each)) for each in advice.tests),
        )

    def _for_direction(self, direction: Direction) -> tuple[Citation, ...]:
        condition, best = direction.condition, []
        if direction.placement is not Placement.OTHER:
            for clause, said in self._readable(condition, document_words().presentation):
                judged = [(self._support(direction, each), each) for each in said]
                backed, statement = max(judged, key=lambda each: round(sum(each[0].values()), 2))
                if backed:
                    best.append(_citation(clause, statement, tuple(backed)))
                if len(best) == _MOST_QUOTED:
                    break
        quoted = {each.source_id for each in best}
        rest = [c for c in direction.citations if c.source_id not in quoted and self._stands(c, condition)]
        return (*best, *rest) or (cite_entry(condition, self.language, self.pack),)

    def _for_test(self, test: SuggestedTest) -> tuple[Citation, ...]:
        """A sentence that names the test, in a clause on diagnosing the condition that it is chiefly for."""
        words = document_words()
        for condition in test.tells_apart[:1]:
            for clause, said in self._readable(condition, words.investigation, words.presentation):
                headed = words.investigation.search(_heading(clause))
                for each in said:
                    if test.test in each.tests and (headed or words.testing.search(fold(each.text))):
                        return (_citation(clause, each, (condition,)),)
        return test.citations

    def _stands(self, citation: Citation, condition: str) -> bool:
        """A reference goes if its clause is retired, or is written for other patients."""
        if citation.kind is not CitationKind.REFERENCED:
            return True
        source = self.pack.entries.sources[citation.source_id]
        addressed = populations_in(f"{source.title} {source.clause} {source.department}")
        return citation.source_id not in self.holdings.retired and self._fits(addressed, condition)

    def _fits(self, populations: frozenset[str], condition: str) -> bool:
        return belongs(self.patient, populations, self.pack.entries.conditions[condition].prior)

    def _readable(self, condition: str, *headed: Pattern) -> Iterator[tuple[Clause, list[Statement]]]:
        """Clauses for this patient under such a heading: those in the reply's language, then the pack's."""
        suitable = [
            clause
            for clause in self.holdings.clauses.get(condition, ())
            if self._is_headed(clause, headed, condition)
            and self._fits(
                populations_in(f"{clause.title} {clause.clause} {clause.department} {clause.issuer}"),
                condition,
            )
        ]
        suitable.sort(
            key=lambda clause: (
                clause.title.isascii() is (self.language is Language.ZH),
                -(clause.year or 0),
                clause.id not in self.pack.entries.conditions[condition].sources,
                clause.id,
            )
        )
        for clause in suitable[:_MOST_READ]:
            said = statements(clause, condition, self.pack)
            if fitting := [each for each in said if self._fits(each.populations, condition)]:
                yield clause, fitting

    def _is_headed(self, clause: Clause, headed: Sequence[Pattern], condition: str) -> bool:
        heading = _heading(clause)
        fitting = any(each.search(heading) for each in headed)
        return (fitting and not document_words().elsewhere.search(heading)) or is_listed(
            clause, condition, self.pack
        )

    def _support(self, direction: Direction, statement: Statement) -> dict[str, float]:
        """What the sentence states that this patient has and that counts for the direction, with weights.

        The sentence may be more general ("chest pain" for pain behind the breastbone) only in words that
        the pack itself uses of the condition.
        """
        concepts, entry = self.pack.concepts, self.pack.entries.conditions[direction.condition]
        stated = findings_in(statement.text, self.pack)
        general = stated.intersection(name for name, _ in entry.findings.banded())
        backed: dict[str, float] = {}
        telling = False
        for each in direction.supports:
            concept = concepts.get(each.concept)
            if each.denied or not concept or concept.kind in _BACKGROUND:
                continue
            if each.concept in stated:
                backed[each.concept] = each.weight
                telling |= each.weight >= _TELLING and concept.kind is not Kind.QUALIFIER
            elif broader := (general & concept.lineage) - backed.keys():
                nearest = max(sorted(broader), key=lambda name: len(concepts[name].lineage))
                backed[nearest] = each.weight / 2
        return backed if telling or len(backed) >= 2 else {}


def _heading(clause: Clause) -> str:
    return fold(clause.clause.rpartition(HEADING_SEPARATOR)[2])


def _citation(clause: Clause, statement: Statement, supports: tuple[str, ...]) -> Citation:
    """A strength that the clause states for another of its sentences is not lent to this one."""
    excerpt = clause.text[statement.start : statement.end]
    own = clause.strength in excerpt or not any(each in clause.text for each in clause.strength.split("; "))
    return Citation(
        kind=CitationKind.QUOTED,
        source_id=clause.id,
        title=clause.title,
        issuer=clause.issuer,
        year=clause.year,
        clause=clause.clause,
        url=clause.url,
        excerpt=excerpt,
        start=statement.start,
        end=statement.end,
        page=clause.page,
        strength=clause.strength if own else "",
        supports=supports,
    )
