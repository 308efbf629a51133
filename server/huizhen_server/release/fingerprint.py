"""The clinical meaning of a reply, with no id, time or wording in it, and how two sets of them differ."""

from collections.abc import Iterator, Mapping

from huizhen_kb.pack import Pack
from huizhen_server.clinical.advice import Placement
from huizhen_server.orchestration.models.tiers import Tiers
from huizhen_server.orchestration.pipeline import Stages
from huizhen_server.release.regression import regression_cases

# Each aspect is a line of words, so that a stored set reads well in a diff.
Fingerprint = dict[str, str]


def fingerprint(stages: Stages) -> Fingerprint:
    advice = stages.advice
    findings = {
        f"{each.concept}:{each.polarity}:{each.subject}:{each.timing}".removesuffix(":patient:current")
        for each in stages.reading.findings
        if not each.superseded
    }
    shown = [each for each in advice.directions if each.placement is not Placement.OTHER]
    return {
        "findings": " ".join(sorted(findings)),
        "directions": " ".join(
            f"{each.condition}:{each.placement}:{each.confidence.grade}" for each in shown
        ),
        "urgency": advice.urgency.value,
        "tests": " ".join(f"{each.test}:{each.tier}" for each in advice.tests),
    }


def fingerprints(pack: Pack, tiers: Tiers) -> dict[str, Fingerprint]:
    return {name: fingerprint(case.run(pack, tiers)) for name, case in regression_cases().items()}


def differences(before: Mapping[str, Fingerprint], after: Mapping[str, Fingerprint]) -> Iterator[str]:
    for name in sorted({*before, *after}):
        if name not in before or name not in after:
            yield f"{name}: case {'added' if name in after else 'removed'}"
            continue
        for aspect, line in after[name].items():
            old, new = before[name].get(aspect, "").split(), line.split()
            changes = [f"-{word}" for word in old if word not in new]
            changes += [f"+{word}" for word in new if word not in old]
            if old != new:
                yield f"{name}: {aspect}: {' '.join(changes) or 'reordered'}"
