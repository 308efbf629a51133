"""Settling a case's findings against each other: what qualifies what, and which of two statements stands."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from huizhen_kb.vocabulary import Kind
from huizhen_server.clinical.reading import Finding, Polarity, Subject, Timing

# Given the conflicting mentions of one concept in order, and the polarity that the rules chose, an arbiter
# returns the polarity that stands.
Arbiter = Callable[[Sequence[Finding], Polarity], Polarity]

_CORRECTION_REACH = 30  # code points after the cue


def by_rule(_mentions: Sequence[Finding], chosen: Polarity) -> Polarity:
    return chosen


def resolve(
    findings: Sequence[Finding], corrections: Mapping[str, Sequence[int]], arbiter: Arbiter = by_rule
) -> tuple[Finding, ...]:
    """`findings` are in reading order. None is removed: an overruled one is marked superseded."""
    resolved = list(findings)
    statements: dict[str, list[int]] = defaultdict(list)
    for index, finding in enumerate(findings):
        if finding.concept and finding.subject is Subject.PATIENT and finding.timing is Timing.CURRENT:
            statements[finding.concept].append(index)
    for indexes in statements.values():
        mentions = [findings[index] for index in indexes]
        if len({mention.polarity for mention in mentions}) > 1:
            stands = arbiter(mentions, _choose(mentions, corrections))
            for index in indexes:
                resolved[index] = replace(findings[index], superseded=findings[index].polarity is not stands)
    for index, target in _qualified(findings).items():
        resolved[index] = replace(resolved[index], qualifies=target)
    return tuple(resolved)


def _choose(mentions: Sequence[Finding], corrections: Mapping[str, Sequence[int]]) -> Polarity:
    """Pain that has eased, or a fever that is down, still happened. Only a correction undoes it."""
    last = mentions[-1]
    if any(0 <= last.start - offset <= _CORRECTION_REACH for offset in corrections.get(last.field, ())):
        return last.polarity
    if any(mention.polarity is Polarity.PRESENT for mention in mentions):
        return Polarity.PRESENT
    return last.polarity


def _qualified(findings: Sequence[Finding]) -> dict[int, int]:
    """For each qualifier, the complaint that it touches or, failing that, the last one before it."""
    links: dict[int, int] = {}
    waiting: list[int] = []
    last: int | None = None
    for index, finding in enumerate(findings):
        if finding.kind is Kind.QUALIFIER:
            waiting.append(index)
            if last is not None and findings[last].field == finding.field:
                links[index] = last
        elif finding.kind in (Kind.SYMPTOM, Kind.SIGN) and finding.polarity is not Polarity.ABSENT:
            edge = finding.start
            for qualifier in reversed(waiting):
                before = findings[qualifier]
                inside_last = qualifier in links and before.start <= findings[links[qualifier]].end
                if before.field != finding.field or edge - before.end > 1 or inside_last:
                    break
                links[qualifier], edge = index, before.start
            waiting, last = [], index
    return links
