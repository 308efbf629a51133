"""The pack's names and sentences in one language."""

from collections.abc import Iterable
from dataclasses import dataclass

from huizhen_kb.pack import Pack
from huizhen_kb.vocabulary import Language
from huizhen_server.clinical.advice import Evidence
from huizhen_server.clinical.reasoning.graph import Edge


@dataclass(frozen=True, slots=True)
class Voice:
    pack: Pack
    language: Language

    def say(self, phrase: str, **slots: str) -> str:
        return self.pack.say(phrase, self.language, **slots)

    def join(self, sentences: Iterable[str]) -> str:
        return self.say("sentence_separator").join(filter(None, sentences))

    def finding(self, concept: str) -> str:
        return self.pack.name_of(concept, self.language)

    def condition(self, name: str) -> str:
        return self.pack.entries.conditions[name].name[self.language]

    def conditions(self, names: Iterable[str]) -> str:
        return self.say("list_separator").join(map(self.condition, names))

    def test(self, name: str) -> str:
        return self.pack.entries.tests[name].name[self.language]

    def rule(self, name: str) -> str:
        return self.pack.entries.rules[name].reason[self.language]

    def cautions(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.pack.entries.cautions[name].reason[self.language] for name in names)

    def evidence(self, edges: Iterable[Edge]) -> tuple[Evidence, ...]:
        return tuple(
            Evidence(edge.concept, self.finding(edge.concept), edge.weight, edge.denied) for edge in edges
        )
