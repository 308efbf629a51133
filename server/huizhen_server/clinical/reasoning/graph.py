"""The suspicion graph: what supports and contradicts each direction, and which finding pressed it down."""

from dataclasses import dataclass

import numpy as np

from huizhen_kb.pack import Pack
from huizhen_kb.vocabulary import Kind
from huizhen_server.clinical.reasoning.facts import Facts
from huizhen_server.clinical.reasoning.scoring import Scores, softmax

_NOTICEABLE = 0.25  # log ratio
_MOST_EDGES = 8
_CONTENDERS = 12  # a direction is pressed down only if it would otherwise be among these
_MOST_PRESSED = 3
_PRESSED = 4.0  # times less likely


@dataclass(frozen=True, slots=True)
class Edge:
    concept: str
    weight: float
    denied: bool = False


@dataclass(frozen=True, slots=True)
class Pressure:
    """Without `concept`, the direction would be `factor` times as likely. `rival` gains most from it."""

    concept: str
    factor: float
    rival: str


def edges(column: int, facts: Facts, scores: Scores, pack: Pack) -> tuple[tuple[Edge, ...], tuple[Edge, ...]]:
    """The edges for and against one condition, strongest first."""
    entry = pack.entries.conditions[pack.profiles.conditions[column]]
    weights = dict(zip(facts.observed, scores.likelihood.observed[:, column].tolist(), strict=True))
    for name in facts.observed:
        lineage = pack.concepts[name].lineage
        ratios = [ratio for risk, ratio in entry.risks.items() if risk in lineage]
        weights[name] += float(np.log(max(ratios))) if ratios else 0.0
    for name, strength in facts.named.items():
        if column in pack.profiles.named.get(name, ()):
            weights[name] = max(weights.get(name, 0.0), 0.0) + strength
    found = [Edge(name, round(weight, 2)) for name, weight in weights.items()]
    denials = zip(sorted(facts.denied), scores.likelihood.denied[:, column].tolist(), strict=True)
    found += [Edge(name, round(weight, 2), denied=True) for name, weight in denials]
    found.sort(key=lambda edge: (-abs(edge.weight), edge.concept))
    supports = tuple(edge for edge in found if edge.weight >= _NOTICEABLE)
    contradicts = tuple(edge for edge in found if edge.weight <= -_NOTICEABLE)
    return supports[:_MOST_EDGES], contradicts[:_MOST_EDGES]


def is_supported(supports: tuple[Edge, ...], facts: Facts, pack: Pack) -> bool:
    """Background alone, or a qualifier alone, is no reason to show a direction."""
    return any(
        edge.concept in facts.named
        or (facts.observed[edge.concept].owed > 0 and pack.concepts[edge.concept].kind is not Kind.QUALIFIER)
        for edge in supports
    )


def pressures(facts: Facts, scores: Scores, pack: Pack) -> dict[int, Pressure]:
    """Scores the case again without each finding, to see which contenders that finding alone holds down."""
    observed = scores.likelihood.observed
    if len(observed) < 2:
        return {}
    actual = softmax(scores.sharpness * scores.log)
    without = softmax(scores.sharpness * (scores.log - observed))
    leaders = np.argsort(-scores.log, kind="stable")[:3]
    count = min(_CONTENDERS, len(actual) - 1)
    found: dict[int, Pressure] = {}
    for row, name in enumerate(facts.observed):
        best = leaders[observed[row, leaders].argmax()]
        rival = pack.profiles.conditions[best] if observed[row, best] > 0 else ""
        above = [pack.profiles.row[each] for each in pack.concepts[name].lineage]
        threshold = np.partition(without[row], -count)[-count]
        for column in np.flatnonzero((without[row] >= threshold) & (observed[row] < 0)).tolist():
            factor = round(float(without[row, column] / max(actual[column], 1e-12)), 1)
            contradicted = pack.profiles.against[above, column].any()
            stronger = column not in found or factor > found[column].factor
            if stronger and factor >= (_PRESSED / 2 if contradicted else _PRESSED):
                found[column] = Pressure(name, factor, rival)
    fallen = sorted(found, key=lambda column: (-found[column].factor * actual[column], column))
    return {column: found[column] for column in fallen[:_MOST_PRESSED]}
