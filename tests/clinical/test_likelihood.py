"""The array reasoner agrees with the plain one, and both keep the promises of the design."""

import random

import pytest

from huizhen_server.clinical.case import Patient
from huizhen_server.clinical.reading import Finding, Polarity, Reading, Timing
from huizhen_server.clinical.reasoning.facts import gather
from huizhen_server.clinical.reasoning.likelihood import likelihood
from huizhen_server.clinical.reasoning.weights import FITTED
from tests.clinical.plain_reasoner import PlainReasoner


def facts_of(pack, stated):
    findings = [
        Finding(name, name, name, n, n + 1, kind=pack.concepts[name].kind, polarity=polarity, timing=timing)
        for n, (name, polarity, timing) in enumerate(stated)
    ]
    return gather(Reading(Patient(), tuple(findings)), pack, FITTED)


def fit(pack, condition, present=(), absent=()):
    stated = [(name, Polarity.PRESENT, Timing.CURRENT) for name in present]
    stated += [(name, Polarity.ABSENT, Timing.CURRENT) for name in absent]
    return likelihood(facts_of(pack, stated), pack, FITTED).total()[pack.profiles.column[condition]]


@pytest.mark.parametrize("seed", range(40))
def test_the_arrays_agree_with_plain_loops(pack, seed):
    dice = random.Random(seed)
    conditions = dice.sample(pack.profiles.conditions, 4)
    presentations = [pack.entries.conditions[name].findings for name in conditions[:3]]
    pool = [finding for each in presentations for finding in (*dict(each.banded()), *each.against)]
    pool += dice.sample(sorted(pack.concepts), 15)
    stated = [
        (name, dice.choice([*Polarity, Polarity.PRESENT]), dice.choice([Timing.CURRENT] * 4 + [Timing.PAST]))
        for name in dice.sample(pool, dice.randint(0, 25))
    ]
    facts = facts_of(pack, stated)
    total = likelihood(facts, pack, FITTED).total()
    for name in conditions:
        plain = PlainReasoner(name, facts, pack, FITTED).likelihood()
        assert total[pack.profiles.column[name]] == pytest.approx(plain, abs=1e-4)


def test_a_finding_and_its_parent_count_once(pack):
    alone = fit(pack, "acute_appendicitis", ["rlq_pain"])
    assert fit(pack, "acute_appendicitis", ["rlq_pain", "abdomen_pain"]) == pytest.approx(alone)


def test_a_denied_parent_denies_its_children(pack):
    assert fit(pack, "acute_appendicitis", ["fever"], ["abdomen_pain"]) < fit(
        pack, "acute_appendicitis", ["fever"]
    )


def test_a_stated_child_outranks_a_denied_parent(pack):
    alone = fit(pack, "acute_appendicitis", ["rlq_pain"])
    assert fit(pack, "acute_appendicitis", ["rlq_pain"], ["abdomen_pain"]) == pytest.approx(alone)


def test_not_mentioned_is_weaker_than_denied(pack):
    assert fit(pack, "acute_pyelonephritis", ["flank_pain"], ["fever"]) < fit(
        pack, "acute_pyelonephritis", ["flank_pain"], ["tinnitus"]
    )


def test_an_unexplained_finding_costs(pack):
    assert fit(pack, "gout", ["big_toe_pain", "haemoptysis"]) < fit(pack, "gout", ["big_toe_pain"])
