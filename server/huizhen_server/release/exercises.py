"""Prompts for a generator's distillation, made up from the pack and apart from the qualifying cases."""

import random
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import cycle, islice

from huizhen_kb.meanings import is_complaint
from huizhen_kb.pack import Pack
from huizhen_kb.phrasebook import concept_wordings
from huizhen_kb.vocabulary import Language
from huizhen_server.clinical.case import Case, Passage
from huizhen_server.clinical.reading import Finding, Phrase, Polarity
from huizhen_server.orchestration.models import questions
from huizhen_server.orchestration.models.questions import Task
from huizhen_server.orchestration.models.tiers import Tiers
from huizhen_server.release.trials import Trial

_CANDIDATES = 3
_ATTEMPTS = 10
_CONFLICTS: dict[Language, dict[Polarity, tuple[str, ...]]] = {
    Language.ZH: {
        Polarity.PRESENT: (
            "昨晚{0}，今早已无{0}。",
            "前天无{0}，昨天出现{0}。",
            "{0}时有时无，就诊时无{0}。",
        ),
        Polarity.ABSENT: ("{0}。以上系录入有误，从未{0}。", "初问称{0}，核实后为误解题意，并无{0}。"),
    },
    Language.EN: {
        Polarity.PRESENT: ("{0} last night, no {0} today.", "No {0} at first, then {0} began."),
        Polarity.ABSENT: (
            "{0}. That was entered in error: no {0}.",
            "Said {0} but had misunderstood. No {0}.",
        ),
    },
}


def made_up_trials(tasks: Sequence[Task], count: int, tiers: Tiers, pack: Pack) -> list[Trial]:
    """No two have the same prompt, so those kept back for testing are unseen."""
    author = _Author(tiers, pack)
    makers = {Task.SPANS: author.spans, Task.CONFLICT: author.conflict, Task.OPINION: author.opinion}
    made: dict[str, Trial] = {}
    for task in islice(cycle(tasks), count * _ATTEMPTS):
        if len(made) == count:
            break
        trial = makers[task](author.random.choice(list(Language)))
        made[trial.question.prompt.data] = trial
    return author.random.sample(list(made.values()), len(made))


class _Author:
    def __init__(self, tiers: Tiers, pack: Pack) -> None:
        self.random = random.Random(0)  # noqa: S311 - repeatable exercises
        self._tiers, self._pack = tiers, pack
        self._wordings = concept_wordings(pack)
        self._complaints = [name for name in pack.entries.findings if is_complaint(name, pack)]

    def spans(self, language: Language) -> Trial:
        """One time in four the right finding is not on offer, unless it is a common one."""
        concept = self.random.choice(self._complaints)
        text = self._word(concept, language)
        near = self._tiers.meanings.nearest(self._tiers.student.encode([text]), _CANDIDATES + 1)[0]
        others = [name for name, _ in near if name != concept][:_CANDIDATES]
        expect = self.random.choice((concept, concept, concept, ""))
        offered = sorted([expect, *others[:-1]] if expect else others)
        if concept in questions.common_complaints(self._pack):
            expect = concept
        offers = {Phrase(text, 0, len(text)): offered}
        return Trial(questions.ask_spans(offers, _case(text, language), self._pack), expect, "")

    def conflict(self, language: Language) -> Trial:
        concept, stands = self.random.choice(self._complaints), self.random.choice(list(_CONFLICTS[language]))
        name = self._pack.name_of(concept, language)
        text = self.random.choice(_CONFLICTS[language][stands]).format(name.lower())
        mentions = [Finding(concept, name, name, 0, 0, polarity=each) for each in _CONFLICTS[language]]
        return Trial(questions.ask_conflict(mentions, _case(text, language)), stands.value, "")

    def opinion(self, language: Language) -> Trial:
        """A few of a condition's findings, against the conditions that look most like it."""
        conditions, pictures = self._pack.profiles.conditions, self._tiers.meanings.pictures
        column = self.random.randrange(len(conditions))
        alike = (-(pictures @ pictures[column])).argsort(kind="stable")[:_CANDIDATES]
        text = ", ".join(self._word(name, language) for name in islice(self._findings(conditions[column]), 4))
        candidates = sorted({conditions[each] for each in (column, *alike)})
        return Trial(
            questions.ask_opinion(candidates, _case(text, language), self._pack), conditions[column], ""
        )

    def _findings(self, condition: str) -> Iterator[str]:
        presentation = self._pack.entries.conditions[condition].findings
        for band in ((*presentation.always, *presentation.usual), presentation.often):
            yield from self.random.sample(band, min(len(band), 3))

    def _word(self, concept: str, language: Language) -> str:
        phrases = [
            p for each in self._wordings[concept] for p in each if p.isascii() == (language is Language.EN)
        ]
        return self.random.choice(phrases or [self._pack.name_of(concept, language)])


def _case(text: str, language: Language) -> Case:
    return Case((Passage("text", text),), language, date.min)
