"""How well each condition's presentation accounts for the findings.

A finding counts at the most specific level that a condition's profile reaches, once however many findings lie
under that level. What the profile leaves unexplained costs. `PlainReasoner` in the tests does it in loops.
"""

import math
from dataclasses import dataclass

import numpy as np

from huizhen_kb.pack import Pack
from huizhen_kb.profiles import BAND_MIDDLE, HALLMARK, Flags, Floats
from huizhen_kb.vocabulary import Kind
from huizhen_server.clinical.reasoning.facts import Facts
from huizhen_server.clinical.reasoning.weights import Weights

DENIAL_TRUST = 0.85  # a denial can be wrong, so it never drives a condition to zero
# With this many findings of a kind stated, the note is taken to be half complete in that kind.
HALF_COMPLETE = {Kind.SYMPTOM: 3.0, Kind.QUALIFIER: 6.0, Kind.SIGN: 8.0, Kind.LAB: 12.0, Kind.IMAGING: 6.0}


@dataclass(frozen=True, slots=True, eq=False)
class Likelihood:
    """Log ratios against the background: a row for each observed or denied finding, a column a condition."""

    observed: Floats
    denied: Floats
    unmentioned: Floats

    def total(self) -> Floats:
        total: Floats = self.observed.sum(axis=0) + self.denied.sum(axis=0) + self.unmentioned
        return total


def likelihood(facts: Facts, pack: Pack, weights: Weights) -> Likelihood:
    damping = independent_share(facts, weights)
    return Likelihood(
        observed=damping * _observed(facts, pack, weights),
        denied=damping * _denied(facts, pack, weights),
        unmentioned=damping * _unmentioned(facts, pack, weights),
    )


def explains_complaint(facts: Facts, fit: Likelihood) -> Flags:
    """Which conditions account for a chief complaint. All do, if there is none."""
    chief = [row for row, seen in enumerate(facts.observed.values()) if seen.chief]
    explains: Flags = fit.observed[chief].max(axis=0, initial=0) > 0
    return explains | (not chief)


def independent_share(facts: Facts, weights: Weights) -> float:
    """Findings are not independent, so the more there are, the less each counts."""
    return math.pow(max(len(facts.complaints()) / 2, 1), -weights.redundancy)


def kind_weight(kind: Kind, weights: Weights) -> float:
    if kind is Kind.QUALIFIER:
        return weights.qualifier
    return weights.sign if kind is Kind.SIGN else 1.0


def _observed(facts: Facts, pack: Pack, weights: Weights) -> Floats:
    profiles, concepts = pack.profiles, pack.concepts
    nodes = sorted(facts.ever)
    place = {name: index for index, name in enumerate(nodes)}
    rows = [profiles.row[name] for name in nodes]
    under = np.zeros((len(nodes), len(nodes)), np.float32)  # under[a, b]: b is a or lies under it
    for index, name in enumerate(nodes):
        under[[place[above] for above in concepts[name].lineage], index] = 1
    leaves = [place[name] for name in facts.observed]

    band = profiles.band[rows]
    matched = band > 0
    counted = matched & (under @ matched.astype(np.float32) < 2)
    background = profiles.background[rows] + weights.background_rate
    ratios = np.log1p(BAND_MIDDLE / background[:, None])
    # A wrist pain and a profile's elbow pain meet only at "joint pain", which is a near miss.
    direct = profiles.listed[rows]
    direct[leaves] = True
    closeness = np.where(direct, 1.0, weights.near_miss_share)
    gain = np.take_along_axis(ratios, band.astype(np.intp), axis=1) * counted * closeness

    seen = facts.observed.values()
    weight = np.array(
        [
            each.strength
            * kind_weight(concepts[name].kind, weights)
            * (weights.chief_complaint if each.chief else 1)
            for name, each in facts.observed.items()
        ]
    )
    # A node earns the weight of its weightiest finding, which those findings then share.
    claims = under[:, leaves] * weight
    shares = claims / claims.sum(axis=1, keepdims=True) * claims.max(axis=1, keepdims=True, initial=0)
    scores: Floats = shares.T @ gain

    information = -np.log(background)
    reached = matched * closeness * information[:, None]
    against = profiles.against[rows]
    for index, (leaf, each) in enumerate(zip(leaves, seen, strict=True)):
        above = np.flatnonzero(under[:, leaf])
        explained = np.where(matched[leaf], 1.0, reached[above].max(axis=0) / information[leaf])
        scores[index] -= weight[index] * each.owed * weights.unexplained * (1 - np.minimum(explained, 1))
        scores[index] -= each.strength * weights.against * (against[above].any(axis=0) & ~matched[leaf])
    return scores


def _denied(facts: Facts, pack: Pack, weights: Weights) -> Floats:
    rows = [pack.profiles.row[name] for name in sorted(facts.denied)]
    ratios: Floats = np.log1p(-DENIAL_TRUST * BAND_MIDDLE)[pack.profiles.band[rows]]
    return weights.denied * ratios


def _unmentioned(facts: Facts, pack: Pack, weights: Weights) -> Floats:
    profiles = pack.profiles
    total = np.zeros(len(profiles.conditions))
    for kind, half in HALF_COMPLETE.items():
        stated = sum(pack.concepts[name].kind is kind for name in (*facts.observed, *facts.denied))
        rows = [
            profiles.row[name]
            for name in sorted(facts.ever | facts.denied)
            if pack.concepts[name].kind is kind
        ]
        if stated:
            mentioned = (HALLMARK[profiles.band[rows]] * profiles.listed[rows]).sum(axis=0)
            total -= stated / (stated + half) * (profiles.expected[kind] - mentioned)
    return weights.unmentioned * total
