"""What is left of a passage's clauses: complaints that nothing matched, and words that assert something."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from huizhen_kb.vocabulary import Cue, Section
from huizhen_server.clinical.case import Passage
from huizhen_server.clinical.extraction.context import Surroundings
from huizhen_server.clinical.extraction.layout import Extent, Layout, Mention
from huizhen_server.clinical.extraction.scopes import Scope
from huizhen_server.clinical.reading import Phrase, Polarity, Subject, Timing

_COMPLAINT_SECTIONS = (None, Section.CHIEF_COMPLAINT, Section.PRESENT_ILLNESS)
_BACKGROUND_SECTIONS = (
    Section.PAST_HISTORY,
    Section.FAMILY_HISTORY,
    Section.PERSONAL_HISTORY,
    Section.DENIED,
)
_CUTTING = (Cue.AND, Cue.CONTRAST)
_ADDING = ("伴", "with", ":")
_LONGEST_PHRASE = 200  # code points; a longer one is returned in pieces


def unrecognised(passage: Passage, around: Surroundings, accounted: Sequence[Extent]) -> Iterator[Phrase]:
    """Asserted items of the complaint that hold unknown words and nothing that was read."""
    layout = around.layout
    read = {position for start, end in accounted for position in range(start, end)}
    for start, end in _items(layout):
        if not read.isdisjoint(range(start, end)):
            continue
        strange = [position for position in range(start, end) if layout.strange(position, position + 1)]
        if len(strange) < 2 and all(len(layout.words[position]) <= 3 for position in strange):
            continue
        if around.places[strange[0]].section in _COMPLAINT_SECTIONS and _asserts(around, strange[-1]):
            first, last = layout.offsets(start, end)
            for cut in range(first, last, _LONGEST_PHRASE):
                stop = min(cut + _LONGEST_PHRASE, last)
                yield Phrase(passage.text[cut:stop], cut, stop, passage.field)


def affirmed(around: Surroundings, mentions: Sequence[Mention]) -> Iterator[str]:
    """Runs of words that assert something of the patient now. Denials and normal findings are left out."""
    layout = around.layout
    dropped = {
        p for m in mentions if m.normal or not _asserts(around, m.anchors[-1]) for p in range(m.start, m.end)
    }
    dropped.update(
        position for start, end in (*layout.measured, *layout.timed) for position in range(start, end)
    )
    silent = {scope for scope in set(around.scopes) if not _is_assertion(scope)}
    dropped.update(position for position, scope in enumerate(around.scopes) if scope in silent)
    for start, end in layout.clauses:
        run = start
        for position in (*(p for p in range(start, end) if p in dropped), end):
            if position > run and around.places[run].section not in _BACKGROUND_SECTIONS:
                first, last = layout.offsets(run, position)
                yield layout.text[first:last]
            run = position + 1


def _asserts(around: Surroundings, position: int) -> bool:
    return _is_assertion(around.scopes[position])


def _is_assertion(scope: Scope) -> bool:
    polarity, timing, subject = scope
    return (
        polarity is not Polarity.ABSENT
        and timing in (None, Timing.CURRENT)
        and subject in (None, Subject.PATIENT)
    )


def _items(layout: Layout) -> Iterator[Extent]:
    """Clauses with unknown words, cut at conjunctions, less the marks and joining words at their edges."""
    for start, end in layout.clauses:
        if not layout.strange(start, end):
            continue
        cuts = [
            p
            for p in range(start + 1, end)
            if layout.words[p] in _ADDING or (p in layout.cues_from and layout.cue_from(p, *_CUTTING))
        ]
        for first, last in pairwise((start, *cuts, end)):
            joiner = layout.cue_from(first, *_CUTTING, Cue.AFFIRM, Cue.AT)
            words = [p for p in range(joiner.end if joiner else first, last) if layout.words[p][0].isalnum()]
            if words:
                yield words[0], words[-1] + 1
