"""The reasoner's global weights. They hold no fact about any one disease. docs/results.md says how they are fitted."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    """Unless named a rate or a share, each multiplies a term of a condition's log score."""

    prevalence: float = 0.7
    age: float = 1.0
    risk: float = 0.7
    requirement: float = 2.5
    course: float = 0.8
    named: float = 4.0
    known: float = 1.0

    background_rate: float = 0.004
    chief_complaint: float = 1.5
    qualifier: float = 0.6
    result: float = 1.0
    unexplained: float = 1.0
    near_miss_share: float = 0.5
    denied: float = 0.6
    unmentioned: float = 0.3
    against: float = 1.0
    # Findings are not independent, so n of them count as n ** (1 - redundancy).
    redundancy: float = 0.2
    resemblance: float = 0.6

    sharpness: float = 0.7


FITTED = Weights()
