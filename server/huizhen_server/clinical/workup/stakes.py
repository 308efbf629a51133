"""How much each open direction matters to the next step: its probability, weighted by its danger."""

import math

from huizhen_kb.pack import Pack
from huizhen_server.clinical.advice import Placement
from huizhen_server.clinical.reasoning.differential import Differential

_DANGER = 3.0
_DANGER_FLOOR = 0.04  # a must-not-miss direction that is shown is worth settling however unlikely
_FOLDED = 0.5


def stakes(differential: Differential, pack: Pack) -> dict[str, float]:
    """Shares that sum to one, in order of likelihood."""
    weights = {}
    for candidate in differential.candidates:
        if candidate.placement is None or candidate.cleared_by:
            continue
        if candidate.placement is Placement.OTHER:
            weights[candidate.condition] = _FOLDED * candidate.probability
        elif candidate.raised_by or pack.entries.conditions[candidate.condition].must_not_miss:
            weights[candidate.condition] = _DANGER * max(candidate.probability, _DANGER_FLOOR)
        else:
            weights[candidate.condition] = candidate.probability
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items() if weight > 0}


def entropy(p: float) -> float:
    """Of a yes-or-no question, in bits."""
    return -(p * math.log2(p) + (1 - p) * math.log2(1 - p)) if 0 < p < 1 else 0.0
