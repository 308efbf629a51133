"""Cues that follow what they speak of: 发热(-), "pneumonia was ruled out", 高血压病史."""

from collections.abc import Iterator
from typing import NamedTuple

from huizhen_kb.lexicon import Match
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue
from huizhen_kb.wording import stem
from huizhen_server.clinical.extraction.items import LONGEST_ITEM, Items
from huizhen_server.clinical.extraction.layout import Layout
from huizhen_server.clinical.reading import Polarity, Subject, Timing

_REACH = 40  # words
_TRAILING = frozenset(",.。;!?)\n了的啊呀呢吧")
_ADJECTIVES = frozenset(map(stem, ("negative", "free")))
_SAYS: dict[str, Polarity | Timing | Subject] = {
    Cue.DENY_AFTER: Polarity.ABSENT,
    Cue.DENY: Polarity.ABSENT,
    Cue.DOUBT_AFTER: Polarity.UNCERTAIN,
    Cue.AFFIRM_AFTER: Polarity.PRESENT,
    Cue.PAST_AFTER: Timing.PAST,
    Cue.RESOLVED: Timing.PAST,
    Cue.RELATIVE: Subject.FAMILY,
}


class Afterword(NamedTuple):
    """A `pointed` one, such as (+), is about one item, and overrules a denial that runs through it."""

    words: range
    says: Polarity | Timing | Subject
    pointed: bool


def afterwords(layout: Layout, items: Items) -> Iterator[Afterword]:
    for cue in layout.matches[Role.CUE]:
        if cue.id in _SAYS and cue.start and _looks_back(cue, layout, items):
            pointed = layout.words[cue.start] in ("(", "-", "?", "吗") or layout.words[cue.start - 1] in ":("
            start = _list_start(cue, layout, items, whole=not pointed)
            yield Afterword(range(start, cue.start), _SAYS[cue.id], pointed)


def is_answer(cue: Match, layout: Layout, items: Items) -> bool:
    """Whether a cue that could open a scope only answers what went before: "Fever: no", 肝脾未触及."""
    start, end = layout.clause_of(cue.start)
    if cue.id == Cue.DENY_NEXT and cue.start in items.starts and layout.cue_from(cue.start, Cue.DENY_AFTER):
        return True
    if layout.words[cue.start] == "none" and layout.words[cue.start - 1] == ":":
        return True
    return cue.start > start and end - cue.end <= 3 and _TRAILING.issuperset(layout.words[cue.end : end])


def _looks_back(cue: Match, layout: Layout, items: Items) -> bool:
    word = layout.words[cue.start]
    if cue.id == Cue.RELATIVE:  # "diabetes in her mother"
        return layout.words[cue.start - 1] == "in"
    if cue.id == Cue.DENY or (word == "-" and cue.end - cue.start == 1):
        return is_answer(cue, layout, items)
    if cue.id == Cue.DENY_AFTER and word in _ADJECTIVES:  # not so in "negative pressure"
        return cue.start in items.starts or cue.end == layout.size or not layout.strange(cue.end, cue.end + 1)
    if cue.id == Cue.DOUBT_AFTER and (twin := layout.cue_from(cue.start, Cue.DOUBT)):  # 头痛可能是偏头痛
        return twin.end != cue.end or is_answer(cue, layout, items)
    return True


def _list_start(cue: Match, layout: Layout, items: Items, *, whole: bool) -> int:
    """Where the item before a cue begins or, with `whole`, the list that the item ends."""
    floor = max(layout.clause_of(cue.start)[0], cue.start - _REACH)
    start = position = cue.start
    while position > floor and layout.strange(position, start) <= 2:
        if position in items.starts:
            start = position = max(items.starts[position], floor)
            joiner = layout.cue_to(position, Cue.AND, Cue.OR)
            if not (whole and joiner):
                break
            start = position = joiner.start
        elif layout.cue_to(position, Cue.CONTRAST, Cue.AND) or start - position > LONGEST_ITEM:
            break
        else:
            position -= 1
    return start
