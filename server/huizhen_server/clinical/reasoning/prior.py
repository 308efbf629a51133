"""What speaks for each condition beside its presentation: who the patient is, and the time course."""

from bisect import bisect_right
from collections.abc import Iterator

import numpy as np

from huizhen_kb.pack import Pack
from huizhen_kb.profiles import Floats, Profiles
from huizhen_kb.schema import Course
from huizhen_kb.vocabulary import Sex
from huizhen_server.clinical.case import Patient
from huizhen_server.clinical.reasoning.facts import Facts
from huizhen_server.clinical.reasoning.weights import Weights

_HOUR, _DAY = 60, 24 * 60
_COURSE_STARTS = (_HOUR, _DAY, 10 * _DAY, 45 * _DAY, 365 * _DAY)  # of hours, days, weeks, months, years
_ASSUMED_AGE = 35.0
_AGE_CAP, _OUT_OF_AGE = 4.0, 6.0
_RISK_CAP = float(np.log(60))
_OWN_DISEASE_IN_FAMILY = float(np.log(2.5))
_DEPARTMENT = float(np.log(3))
_WIDEST_NAME = 12  # "cancer" names too many conditions to speak for any


def log_prior(facts: Facts, specialties: list[str], pack: Pack, weights: Weights) -> Floats:
    profiles = pack.profiles
    score = weights.prevalence * profiles.log_prevalence + _sex(facts.patient, profiles)
    score += weights.age * _age(facts.patient.age_years, profiles)
    score += weights.risk * _risks(facts, profiles)
    score -= weights.course * _course_distance(facts.minutes, profiles)
    score[[column for column, needs in profiles.requires.items() if needs.isdisjoint(facts.ever)]] -= (
        weights.requirement
    )
    score += weights.named * naming(facts.named, profiles)
    score += weights.known * naming(dict.fromkeys(facts.known, 1.0), profiles)
    if wards := [profiles.specialties[name] for name in specialties if name in profiles.specialties]:
        score += _DEPARTMENT * np.any(wards, axis=0)
    return score


def naming(strengths: dict[str, float], profiles: Profiles) -> Floats:
    """How strongly the note names each condition, outright or by a term that covers it."""
    named = np.zeros(len(profiles.conditions))
    for name, strength in strengths.items():
        for column, share in _columns_named(name, profiles):
            named[column] = max(named[column], strength * share)
    return named


def _columns_named(name: str, profiles: Profiles) -> Iterator[tuple[int, float]]:
    covered = profiles.named.get(name, [])
    if len(covered) <= _WIDEST_NAME:
        yield from ((column, 0.6) for column in covered)
    if name in profiles.column:
        yield profiles.column[name], 1.0


def _sex(patient: Patient, profiles: Profiles) -> Floats:
    if patient.sex:
        return profiles.log_sex[patient.sex]
    either: Floats = np.logaddexp(profiles.log_sex[Sex.FEMALE], profiles.log_sex[Sex.MALE]) - np.log(2)
    return either


def _age(years: float | None, profiles: Profiles) -> Floats:
    """Distances are between square roots: a year matters more to a child."""
    age = np.sqrt(_ASSUMED_AGE if years is None else years)

    def distance(ranges: Floats) -> Floats:
        roots = np.sqrt(ranges)
        beyond: Floats = np.maximum(0, np.maximum(roots[:, 0] - age, age - roots[:, 1]))
        return beyond

    penalty = np.minimum(distance(profiles.peak_age), _AGE_CAP)
    penalty += _OUT_OF_AGE * np.minimum(distance(profiles.ages), 1)
    return -penalty * (0.3 if years is None else 1)


def _risks(facts: Facts, profiles: Profiles) -> Floats:
    total = np.zeros(len(profiles.conditions))
    for names, table in ((facts.ever, profiles.risks), (facts.family, profiles.family)):
        for name in sorted(names & table.keys()):
            columns, ratios = table[name]
            total[columns] += ratios
    total[[profiles.column[name] for name in facts.family if name in profiles.column]] += (
        _OWN_DISEASE_IN_FAMILY
    )
    return np.minimum(total, _RISK_CAP)


def _course_distance(minutes: tuple[float, ...], profiles: Profiles) -> Floats:
    """How many steps, from sudden to years, part the note's durations from each condition's."""
    total = np.zeros(len(profiles.conditions))
    for duration in minutes:
        steps = np.abs(np.arange(len(Course)) - bisect_right(_COURSE_STARTS, duration))
        total += np.where(profiles.course, steps[:, None], len(Course)).min(axis=0) / len(minutes)
    return total
