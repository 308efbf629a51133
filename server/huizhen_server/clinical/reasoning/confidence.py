"""From a probability to an interval and a grade."""

import math

from huizhen_server.clinical.advice import Confidence, Grade

_GRADES = ((0.6, Grade.HIGH), (0.25, Grade.MODERATE), (0.05, Grade.LOW), (0.0, Grade.VERY_LOW))
# The pack gives bands, not numbers. These are the half-widths in log odds of a prior's and a finding's.
_PRIOR_SPREAD, _FINDING_SPREAD = 0.7, 0.25
_CEILING = 0.95  # no note is certain


def confidence(probability: float, cautious: float, findings: int) -> Confidence:
    """The interval reaches at least up to the `cautious` share."""
    centre = min(max(probability * _CEILING, 1e-6), _CEILING)
    log_odds = math.log(centre / (1 - centre))
    spread = math.sqrt(_PRIOR_SPREAD**2 + min(findings, 12) * _FINDING_SPREAD**2)
    low, high = (1 / (1 + math.exp(-log_odds - sign * spread)) for sign in (-1, 1))
    grade = next(grade for floor, grade in _GRADES if centre >= floor)
    return Confidence(math.floor(low * 100) / 100, min(math.ceil(max(high, cautious) * 100), 99) / 100, grade)
