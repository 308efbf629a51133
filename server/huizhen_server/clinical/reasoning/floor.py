"""What no model can take away: the urgency and the must-not-miss directions that the pack alone gives."""

from dataclasses import replace

from huizhen_kb.pack import Pack
from huizhen_kb.vocabulary import Urgency
from huizhen_server.clinical.advice import Placement
from huizhen_server.clinical.reasoning.differential import Differential

_ORDER = list(Urgency)


def keep_floor(informed: Differential, floor: Differential, pack: Pack) -> Differential:
    """`floor` was reasoned with no model's help, and `informed` with it."""
    shown = {each.condition for each in informed.shown()}
    candidates = {each.condition: each for each in informed.candidates}
    for each in floor.shown():
        if pack.entries.conditions[each.condition].must_not_miss and each.condition not in shown:
            now = candidates.get(each.condition)
            # It keeps the pack's own evidence if a model's finding cleared it or took away its support.
            kept = now if now and now.supports and not now.cleared_by else each
            candidates[each.condition] = replace(kept, placement=Placement.RULE_OUT)
    return replace(
        informed,
        candidates=tuple(sorted(candidates.values(), key=lambda each: -each.probability)),
        triage=min(informed.triage, floor.triage, key=lambda each: _ORDER.index(each.urgency)),
    )
