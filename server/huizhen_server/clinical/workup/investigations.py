"""Which tests to suggest: expected information against cost, radiation and invasiveness."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from huizhen_kb.pack import Pack
from huizhen_kb.schema import Investigation
from huizhen_kb.vocabulary import Urgency
from huizhen_server.clinical.advice import Tier
from huizhen_server.clinical.reasoning.differential import Differential
from huizhen_server.clinical.workup.stakes import entropy

_MOST = {Tier.FIRST_LINE: 6, Tier.ADVANCED: 3}
_DECISIVE, _HELPFUL = 0.9, 0.4  # the share of the doubt about a direction that a test removes
_MOST_IF_MINOR = {Tier.FIRST_LINE: 2}
_DECIDED = 3  # a danger among this many likeliest directions gets a test that decides it
_DOMINANT = 0.5
_SOMETHING_ELSE = 0.3
_PLAIN_FILM = 1  # the radiation of a plain film is worth a caution, but not a change of test


@dataclass(frozen=True, slots=True)
class RankedTest:
    """`cautions` are ids in the pack. `replaces` is the test that a caution ruled against."""

    test: str
    tier: Tier
    worth: float
    tells_apart: tuple[str, ...]
    decides: tuple[str, ...]
    cautions: tuple[str, ...] = ()
    replaces: str = ""


def with_covered(tests: Iterable[str], pack: Pack) -> set[str]:
    return {each for test in tests for each in (test, *pack.entries.tests[test].covers)}


def rank_tests(
    differential: Differential, stakes: Mapping[str, float], done: set[str], pack: Pack
) -> list[RankedTest]:
    """Every test that bears on a shown direction and is not done: first-line ones first, then by worth."""
    shown = [candidate.condition for candidate in differential.shown()] or list(stakes)[:3]
    uses: dict[str, list[str]] = defaultdict(list)
    for name in shown:
        workup = pack.entries.conditions[name].workup
        for test in dict.fromkeys((*workup.first_line, *workup.advanced, *workup.decisive)):
            if test not in done and name in stakes:
                uses[test].append(name)
    ranked = {test: _rank(test, names, stakes, differential, pack) for test, names in uses.items()}
    for listed in list(ranked.values()):
        ranked |= {each.test: each for each in _gentler_first(listed, ranked, differential, done, pack)}
    return sorted(ranked.values(), key=lambda each: (each.tier is Tier.ADVANCED, -each.worth, each.test))


def shortlist(ranked: Sequence[RankedTest], differential: Differential, pack: Pack) -> tuple[RankedTest, ...]:
    """The best of each tier, and whatever else it takes for each must-not-miss direction to have a test."""
    limits = _MOST_IF_MINOR if differential.triage.urgency is Urgency.SELF_CARE else _MOST
    chosen = {
        each.test for tier, most in limits.items() for each in [t for t in ranked if t.tier is tier][:most]
    }
    for place, candidate in enumerate(differential.shown()):
        if candidate.raised_by or pack.entries.conditions[candidate.condition].must_not_miss:
            deciding = [
                each.test for each in ranked if place < _DECIDED and candidate.condition in each.decides
            ]
            useful = deciding or [each.test for each in ranked if candidate.condition in each.tells_apart]
            if chosen.isdisjoint(useful):
                chosen.update(useful[:1])
    chosen |= {each.test for each in ranked if each.replaces in chosen}
    return tuple(each for each in ranked if each.test in chosen)


def cautions_for(test: Investigation, differential: Differential, pack: Pack) -> tuple[str, ...]:
    hazards = {test.contrast, "radiation" if test.radiation else None}
    return tuple(
        name
        for name, caution in pack.entries.cautions.items()
        if caution.hazard in hazards and not set(caution.when).isdisjoint(differential.present)
    )


def _burden(test: Investigation) -> float:
    return 1 + 0.3 * (test.cost - 1) + 0.3 * test.radiation + 0.5 * test.invasiveness


def _rank(
    test: str, names: Sequence[str], stakes: Mapping[str, float], differential: Differential, pack: Pack
) -> RankedTest:
    workups = {name: pack.entries.conditions[name].workup for name in names}
    decides = tuple(name for name in names if test in workups[name].decisive)
    bits = sum(
        (_DECISIVE if name in decides else _HELPFUL) * entropy(min((1 - _SOMETHING_ELSE) * stakes[name], 0.5))
        for name in names
    )
    early = sum(stakes[name] for name in names if test in workups[name].first_line)
    late = sum(stakes[name] for name in names) - early
    entry = pack.entries.tests[test]
    # A burdensome test comes first only for a direction that is really likely.
    heavy = entry.radiation > _PLAIN_FILM or entry.invasiveness > 1
    tier = Tier.FIRST_LINE if early >= late and not (heavy and early < 0.25) else Tier.ADVANCED
    if any(_cannot_wait(name, stakes, pack) for name in decides):
        tier = Tier.FIRST_LINE
    cautions = cautions_for(entry, differential, pack)
    return RankedTest(test, tier, round(bits / _burden(entry), 4), tuple(names), decides, cautions)


def _cannot_wait(name: str, stakes: Mapping[str, float], pack: Pack) -> bool:
    """Whether an emergency dominates the list, and none of its first-line tests can decide it."""
    condition = pack.entries.conditions[name]
    undecided = set(condition.workup.decisive).isdisjoint(condition.workup.first_line)
    pressing = condition.must_not_miss and condition.urgency is Urgency.EMERGENCY
    return pressing and undecided and stakes[name] >= _DOMINANT


def _gentler_first(
    test: RankedTest, ranked: Mapping[str, RankedTest], differential: Differential, done: set[str], pack: Pack
) -> Iterator[RankedTest]:
    """A test steps back for a gentler one when a caution applies, or there is time to try that first."""
    entry = pack.entries.tests[test.test]
    safe = [name for name in entry.instead if not cautions_for(pack.entries.tests[name], differential, pack)]
    options = [name for name in safe if name not in done]
    if test.cautions and options and (entry.contrast or entry.radiation > _PLAIN_FILM):
        yield replace(test, tier=Tier.ADVANCED, worth=test.worth / 2)
        if options[0] not in ranked:
            yield replace(test, test=options[0], decides=(), cautions=(), replaces=test.test)
        elif test.tier is Tier.FIRST_LINE:
            yield replace(ranked[options[0]], tier=Tier.FIRST_LINE)
    elif differential.triage.urgency is not Urgency.EMERGENCY and any(
        name in ranked and _burden(pack.entries.tests[name]) < _burden(entry) for name in options
    ):
        yield replace(test, tier=Tier.ADVANCED)
