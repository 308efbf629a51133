"""The reasoner's global weights. None is about any one disease. docs/results.md says how they were set."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    """Unless named a rate or a share, each multiplies a term of a condition's log score."""

    prevalence: float = 0.45
    age: float = 1.5
    risk: float = 1.6
    requirement: float = 2.7
    course: float = 1.2
    named: float = 3.7
    known: float = 0.5

    background_rate: float = 0.002
    chief_complaint: float = 1.5
    past: float = 0.8
    qualifier: float = 0.65
    sign: float = 0.7
    unexplained: float = 1.1
    # Patients list many symptoms that have nothing to do with the illness.
    stray_symptom_share: float = 0.35
    near_miss_share: float = 0.5
    denied: float = 1.2
    unmentioned: float = 0.75
    against: float = 1.4
    missed_complaint: float = 1.0
    redundancy: float = 0.4
    resemblance: float = 0.75

    sharpness: float = 0.72


FITTED = Weights()
