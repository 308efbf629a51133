"""A candidate as a direction that a doctor reads, alone or set against another."""

from collections.abc import Iterator

import numpy as np

from huizhen_kb.pack import Pack
from huizhen_kb.profiles import BAND_MIDDLE
from huizhen_server.clinical.advice import Contrast, Direction, Placement
from huizhen_server.clinical.explanation.citations import cite_condition
from huizhen_server.clinical.explanation.voice import Voice
from huizhen_server.clinical.reasoning.differential import Candidate, Differential
from huizhen_server.clinical.reasoning.graph import Edge
from huizhen_server.clinical.workup.gaps import is_open

_TO_CONFIRM, _WOULD_FAVOUR = 4, 6
_UNLISTED = 0.02
_TELLING = 0.5  # log ratio


def direction(
    candidate: Candidate, placement: Placement, differential: Differential, voice: Voice
) -> Direction:
    entry = voice.pack.entries.conditions[candidate.condition]
    return Direction(
        condition=candidate.condition,
        name=voice.condition(candidate.condition),
        icd10=entry.icd10,
        must_not_miss=entry.must_not_miss,
        placement=placement,
        confidence=candidate.confidence,
        supports=voice.evidence(candidate.supports),
        contradicts=voice.evidence(candidate.contradicts),
        needs_confirming=voice.evidence(_to_confirm(candidate.condition, differential, voice.pack)),
        reasons=tuple(_reasons(candidate, voice)),
        citations=cite_condition(candidate.condition, voice.language, voice.pack),
    )


def contrast(this: Candidate, other: Candidate, differential: Differential, voice: Voice) -> Contrast:
    """What in the note tells for this condition against the other, and what would."""
    pack = voice.pack
    weights: dict[tuple[str, bool], float] = {}
    for sign, candidate in ((1, this), (-1, other)):
        for edge in (*candidate.supports, *candidate.contradicts):
            if edge.concept not in (this.condition, other.condition):
                key = (edge.concept, edge.denied)
                weights[key] = weights.get(key, 0.0) + sign * edge.weight
    favoured = [Edge(concept, round(weight, 2), denied) for (concept, denied), weight in weights.items()]
    would = [
        Edge(
            concept,
            round(
                float(
                    np.log(_chance(concept, this.condition, pack) / _chance(concept, other.condition, pack))
                ),
                2,
            ),
        )
        for concept, _ in pack.entries.conditions[this.condition].findings.banded()
        if is_open(concept, differential, pack)
    ]
    return Contrast(
        condition=this.condition,
        name=voice.condition(this.condition),
        favoured_by=voice.evidence(_telling(favoured)),
        would_favour=voice.evidence(_telling(would)[:_WOULD_FAVOUR]),
    )


def _telling(edges: list[Edge]) -> list[Edge]:
    return sorted(
        (edge for edge in edges if edge.weight >= _TELLING), key=lambda edge: (-edge.weight, edge.concept)
    )


def _chance(concept: str, condition: str, pack: Pack) -> float:
    profiles = pack.profiles
    return float(BAND_MIDDLE[profiles.band[profiles.row[concept], profiles.column[condition]]]) or _UNLISTED


def _to_confirm(condition: str, differential: Differential, pack: Pack) -> list[Edge]:
    entry = pack.entries.conditions[condition]
    asked = [concept for concept in entry.ask if _chance(concept, condition, pack) > _UNLISTED]
    wanted = dict.fromkeys((*entry.findings.always, *asked, *entry.findings.usual))
    still_open = [concept for concept in wanted if is_open(concept, differential, pack)][:_TO_CONFIRM]
    background = pack.profiles.background
    return [
        Edge(
            name,
            round(
                float(
                    np.log1p(
                        _chance(name, condition, pack) / (background[pack.profiles.row[name]] + _UNLISTED)
                    )
                ),
                2,
            ),
        )
        for name in still_open
    ]


def _reasons(candidate: Candidate, voice: Voice) -> Iterator[str]:
    yield from map(voice.rule, candidate.cleared_by or candidate.raised_by)
    if candidate.named and not candidate.cleared_by:
        yield voice.say("reason_named")
    if pressure := candidate.pressure:
        finding = voice.finding(pressure.concept)
        if pressure.rival and pressure.rival != candidate.condition:
            yield voice.say("reason_pressed_down", finding=finding, rival=voice.condition(pressure.rival))
        else:
            yield voice.say("reason_pressed_down_alone", finding=finding)
