"""The suspicion graph: what supports and contradicts each direction, and which finding pressed it down."""

from dataclasses import dataclass

import numpy as np

from huizhen_kb.pack import Pack
from huizhen_kb.vocabulary import Kind
from huizhen_server.clinical.reasoning.facts import Facts
from huizhen_server.clinical.reasoning.scoring import Scores, softmax

_NOTICEABLE = 0.25  # log ratio
_FAINT = _NOTICEABLE - 0.01  # no rounding makes this noticeable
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
    if risks := [(risk, ratio) for risk, ratio in entry.risks.items() if risk in facts.ever]:
        for name in facts.observed:
            lineage = pack.concepts[name].lineage
            if ratios := [ratio for risk, ratio in risks if risk in lineage]:
                weights[name] += float(np.log(max(ratios)))
    for name, strength in facts.named.items():
        if column in pack.profiles.named.get(name, ()):
            weights[name] = max(weights.get(name, 0.0), 0.0) + strength
    found = [Edge(name, round(weight, 2)) for name, weight in weights.items() if abs(weight) > _FAINT]
    denials = zip(sorted(facts.denied), scores.likelihood.denied[:, column].tolist(), strict=True)
    found += [Edge(name, round(weight, 2), denied=True) for name, weight in denials if abs(weight) > _FAINT]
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
    names = list(facts.observed)
    factors = without / np.maximum(actual, 1e-12)
    contending = without >= np.partition(without, -count, axis=1)[:, -count, None]
    # The least factor that counts is half of `_PRESSED`, once it is rounded.
    for row, column in np.argwhere(contending & (observed < 0) & (factors > _PRESSED / 2 - 0.1)).tolist():
        factor = round(float(factors[row, column]), 1)
        if column in found and factor <= found[column].factor:
            continue
        above = [pack.profiles.row[each] for each in pack.concepts[names[row]].lineage]
        if factor >= (_PRESSED / 2 if pack.profiles.against[above, column].any() else _PRESSED):
            best = leaders[observed[row, leaders].argmax()]
            rival = pack.profiles.conditions[best] if observed[row, best] > 0 else ""
            found[column] = Pressure(names[row], factor, rival)
    fallen = sorted(found, key=lambda column: (-found[column].factor * actual[column], column))
    return {column: found[column] for column in fallen[:_MOST_PRESSED]}
