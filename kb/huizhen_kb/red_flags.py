"""The part of a pack's wording that bears on its emergency rules. It is small, and so quick to scan for."""

from collections.abc import Iterable, Mapping

from huizhen_kb.concepts import Cell, Concept
from huizhen_kb.lexicon import Lexicon
from huizhen_kb.schema import Rule
from huizhen_kb.terms import Role, Term
from huizhen_kb.vocabulary import Cue, Urgency

# Cues after which, and before which, a finding is not the patient's present complaint.
DISCOUNTING = frozenset({Cue.DENY, Cue.DENY_LIST, Cue.PAST, Cue.SUPPOSE, Cue.RELATIVE})
DISCOUNTING_AFTER = frozenset({Cue.DENY_AFTER, Cue.PAST_AFTER, Cue.RESOLVED})
RESTORING = frozenset({Cue.AFFIRM, Cue.CONTRAST, Cue.NOW, Cue.PATIENT})
_CUES = DISCOUNTING | DISCOUNTING_AFTER | RESTORING | {Cue.DENY_NEXT, Cue.FALSE_CUE, Cue.INSERTED}


class RedFlags:
    """`rules` are the emergency rules, less those that turn on something having been denied."""

    def __init__(
        self,
        rules: Mapping[str, Rule],
        concepts: Mapping[str, Concept],
        compositions: Mapping[Cell, str],
        terms: Iterable[Term],
    ) -> None:
        self.rules = {
            name: rule
            for name, rule in rules.items()
            if rule.urgency is Urgency.EMERGENCY and not rule.denied
        }
        named = {
            each for rule in self.rules.values() for group in (*rule.when, rule.unless) for each in group
        }
        wanted = {name for name, concept in concepts.items() if not named.isdisjoint(concept.lineage)}
        self.compositions = {cell: name for cell, name in compositions.items() if name in wanted}
        features = {feature for _, feature in self.compositions}
        kept: dict[Role, Iterable[str]] = {
            Role.CONCEPT: wanted,
            Role.NORMAL: wanted,
            Role.SITE: {site for site, _ in self.compositions},
            Role.FEATURE: features,
            Role.BOUND_FEATURE: features,
            Role.CUE: _CUES,
        }
        self.lexicon = Lexicon(term for term in terms if term.sense.id in kept.get(term.sense.role, ()))
