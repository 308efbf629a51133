"""The work-up of a case: questions, tests, and the judgement of the tests that the doctor proposes."""

from dataclasses import dataclass

from huizhen_kb.pack import Pack
from huizhen_server.clinical.advice import Tier, Verdict
from huizhen_server.clinical.case import Intent
from huizhen_server.clinical.reading import Reading
from huizhen_server.clinical.reasoning.differential import Differential
from huizhen_server.clinical.workup.gaps import OpenQuestion, open_questions
from huizhen_server.clinical.workup.investigations import (
    RankedTest,
    cautions_for,
    rank_tests,
    shortlist,
    with_covered,
)
from huizhen_server.clinical.workup.stakes import stakes


@dataclass(frozen=True, slots=True)
class Proposal:
    """`test` is the name as it was sent if the pack does not know it."""

    test: str
    verdict: Verdict
    ranked: RankedTest | None = None
    cautions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Workup:
    questions: tuple[OpenQuestion, ...]
    tests: tuple[RankedTest, ...]
    proposals: tuple[Proposal, ...]


def plan_workup(reading: Reading, differential: Differential, pack: Pack) -> Workup:
    at_stake = stakes(differential, pack)
    done = with_covered(reading.tests_done, pack)
    ranked = rank_tests(differential, at_stake, done, pack)
    by_name = {each.test: each for each in ranked}
    proposed = reading.tests_proposed if reading.intent is Intent.JUDGE_PLAN else ()
    return Workup(
        questions=open_questions(reading.patient, differential, at_stake, pack),
        tests=shortlist(ranked, differential, pack),
        proposals=tuple(_judge(test, by_name, done, differential, pack) for test in proposed),
    )


def _judge(
    test: str, ranked: dict[str, RankedTest], done: set[str], differential: Differential, pack: Pack
) -> Proposal:
    if test not in pack.entries.tests:
        return Proposal(test, Verdict.UNKNOWN_TEST)
    if test in done:
        return Proposal(test, Verdict.ALREADY_DONE)
    cautions = cautions_for(pack.entries.tests[test], differential, pack)
    if test in ranked:
        verdict = Verdict.ADVISED if ranked[test].tier is Tier.FIRST_LINE else Verdict.LATER
        return Proposal(test, verdict, ranked[test], cautions)
    lesser = next((ranked[name] for name in pack.entries.tests[test].covers if name in ranked), None)
    return Proposal(test, Verdict.LATER if lesser else Verdict.NOT_ADVISED, lesser, cautions)
