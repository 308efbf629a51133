"""The likelihood of one condition in plain loops over the pack's entries, to check the arrays against."""

import math

from huizhen_kb.schema import BANDS
from huizhen_server.clinical.reasoning.likelihood import DENIAL_TRUST, HALF_COMPLETE, kind_weight


class PlainReasoner:
    def __init__(self, condition, facts, pack, weights):
        self.facts, self.pack, self.weights = facts, pack, weights
        self.presentation = pack.entries.conditions[condition].findings
        self.listed = {finding: sum(BANDS[band]) / 2 for finding, band in self.presentation.banded()}
        self.matched = [name for name in facts.ever if self.chance(name)]

    def lineage(self, name):
        return self.pack.concepts[name].lineage

    def chance(self, name):
        return max((p for finding, p in self.listed.items() if name in self.lineage(finding)), default=0)

    def background(self, name):
        return self.pack.profiles.background[self.pack.profiles.row[name]] + self.weights.background_rate

    def weight(self, name):
        seen = self.facts.observed[name]
        chief = self.weights.chief_complaint if seen.chief else 1
        return seen.strength * kind_weight(self.pack.concepts[name].kind, self.weights) * chief

    def closeness(self, name):
        return 1 if name in self.listed or name in self.facts.observed else self.weights.near_miss_share

    def gains(self):
        for name in self.matched:
            if not any(other != name and name in self.lineage(other) for other in self.matched):
                heaviest = max(
                    self.weight(leaf) for leaf in self.facts.observed if name in self.lineage(leaf)
                )
                yield heaviest * self.closeness(name) * math.log1p(self.chance(name) / self.background(name))

    def costs(self):
        for leaf, seen in self.facts.observed.items():
            if leaf in self.matched:
                continue
            reached = [
                math.log(self.background(name)) * self.closeness(name)
                for name in self.lineage(leaf)
                if name in self.matched
            ]
            explained = min(min(reached, default=0) / math.log(self.background(leaf)), 1)
            yield -self.weight(leaf) * seen.owed * self.weights.unexplained * (1 - explained)
            if self.lineage(leaf) & set(self.presentation.against):
                yield -seen.strength * self.weights.against

    def denials(self):
        for name in self.facts.denied:
            yield self.weights.denied * math.log1p(-DENIAL_TRUST * self.chance(name))

    def silences(self):
        stated = [self.pack.concepts[name].kind for name in (*self.facts.observed, *self.facts.denied)]
        for name in self.listed:
            kind = self.pack.concepts[name].kind
            if kind in HALF_COMPLETE and name not in self.facts.ever and name not in self.facts.denied:
                complete = stated.count(kind) / (stated.count(kind) + HALF_COMPLETE[kind])
                yield self.weights.unmentioned * complete * math.log1p(-0.7 * self.chance(name))

    def likelihood(self):
        total = sum((*self.gains(), *self.costs(), *self.denials(), *self.silences()))
        return total * max(len(self.facts.complaints()) / 2, 1) ** -self.weights.redundancy
