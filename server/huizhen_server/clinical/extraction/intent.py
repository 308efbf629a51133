"""What the doctor asks for, and which tests are done or only proposed."""

from collections.abc import Iterator, Sequence

from huizhen_kb.pack import Pack
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue, Kind, Section
from huizhen_server.clinical.case import Case, Intent
from huizhen_server.clinical.extraction.context import Surroundings
from huizhen_server.clinical.extraction.layout import Layout, Mention
from huizhen_server.clinical.reading import Polarity, Subject, Timing

_REACH = 40  # words


def mentioned_tests(around: Surroundings) -> Iterator[tuple[str, bool]]:
    """Each test that the note reports or proposes, and whether it is proposed."""
    layout = around.layout
    for match in layout.matches[Role.TEST]:
        context = around.judge(Mention(match.id, match.start, match.end, (match.start,)), Kind.LAB)
        start, end = layout.clause_of(match.start)
        before = range(match.start, max(match.start - _REACH, 0), -1)
        sentence = layout.sentence[match.start]
        proposed = (
            context.section is Section.PLAN
            or context.timing is Timing.HYPOTHETICAL
            or any(
                layout.sentence[p - 1] == sentence and layout.cue_to(p, Cue.PLANNED, Cue.JUDGE_PLAN)
                for p in before
            )
            or layout.has_cue(match.end, min(end, match.end + _REACH), Cue.JUDGE_PLAN)
        )
        refused = layout.has_cue(max(start, match.start - 4), match.start, Cue.DENY, Cue.FALSE_CUE)
        facts = (context.subject, context.timing) == (Subject.PATIENT, Timing.CURRENT)
        if proposed or (facts and not refused and context.polarity is not Polarity.UNCERTAIN):
            yield match.id, proposed


def read_intent(
    case: Case, layouts: Sequence[Layout], proposed: Sequence[str], pack: Pack
) -> tuple[Intent, tuple[str, ...]]:
    """The intent, and the conditions to tell apart. A name that the pack lacks stays as it was sent."""
    compare = [_condition(name, pack) for name in case.compare]
    compare = compare or [name for layout in layouts for name in _compared(layout, pack)]
    pair = tuple(dict.fromkeys(compare))
    if case.intent:
        return case.intent, pair
    if len(pair) >= 2 or case.compare:
        return Intent.DIFFERENTIATE, pair
    asked = any(cue.id == Cue.JUDGE_PLAN for layout in layouts for cue in layout.matches[Role.CUE])
    return (Intent.JUDGE_PLAN if case.proposed_tests or (asked and proposed) else Intent.ANALYSE), ()


def named_tests(names: Sequence[str], pack: Pack) -> list[str]:
    """A name that the pack lacks stays as it was sent."""
    known = pack.entries.tests
    return [
        name if name in known else next(iter(pack.lexicon.lookup(name, Role.TEST)), name) for name in names
    ]


def _condition(name: str, pack: Pack) -> str:
    return next(_conditions([name, *pack.lexicon.lookup(name, Role.CONCEPT)], pack), name)


def _conditions(concepts: Sequence[str], pack: Pack) -> Iterator[str]:
    return (concept for concept in concepts if concept in pack.entries.conditions)


def _compared(layout: Layout, pack: Pack) -> Iterator[str]:
    """The conditions named in the last sentence that asks to tell them apart."""
    asking = [layout.sentence[cue.start] for cue in layout.matches[Role.CUE] if cue.id == Cue.COMPARE]
    if asking:
        named = [m.id for m in layout.matches[Role.CONCEPT] if layout.sentence[m.start] == asking[-1]]
        yield from list(_conditions(named, pack))[-2:]
