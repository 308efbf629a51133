"""What is left of a passage's clauses: complaints that nothing matched, and words that assert something."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from huizhen_kb.vocabulary import Cue, Section
from huizhen_server.clinical.case import Passage
from huizhen_server.clinical.extraction.context import Surroundings
from huizhen_server.clinical.extraction.layout import Extent, Layout, Mention
from huizhen_server.clinical.reading import Phrase, Polarity, Subject, Timing

_COMPLAINT_SECTIONS = (None, Section.CHIEF_COMPLAINT, Section.PRESENT_ILLNESS)
_BACKGROUND_SECTIONS = (
    Section.PAST_HISTORY,
    Section.FAMILY_HISTORY,
    Section.PERSONAL_HISTORY,
    Section.DENIED,
)
_LONGEST_PHRASE = 200  # code points; a longer one is returned in pieces


def unrecognised(passage: Passage, around: Surroundings, accounted: Sequence[Extent]) -> Iterator[Phrase]:
    """Asserted items of the complaint that hold unknown words and nothing that was read."""
    layout = around.layout
    read = {position for start, end in accounted for position in range(start, end)}
    for start, end in _items(layout):
        strange = [position for position in range(start, end) if layout.strange(position, position + 1)]
        enough = len(strange) >= 2 or any(len(layout.words[position]) > 3 for position in strange)
        if not enough or not read.isdisjoint(range(start, end)):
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
    for start, end in layout.clauses:
        run = start
        for position in range(start, end + 1):
            if position == end or position in dropped or not _asserts(around, position):
                if position > run and around.places[run].section not in _BACKGROUND_SECTIONS:
                    first, last = layout.offsets(run, position)
                    yield layout.text[first:last]
                run = position + 1


def _asserts(around: Surroundings, position: int) -> bool:
    polarity, timing, subject = around.scopes.at[position]
    return (
        polarity is not Polarity.ABSENT
        and timing in (None, Timing.CURRENT)
        and subject in (None, Subject.PATIENT)
    )


def _items(layout: Layout) -> Iterator[Extent]:
    """Clauses cut at conjunctions, less the marks and joining words at their edges."""
    for start, end in layout.clauses:
        cuts = [
            p for p in range(start + 1, end) if layout.cue_from(p, Cue.AND, Cue.CONTRAST) or _adds(layout, p)
        ]
        for first, last in pairwise((start, *cuts, end)):
            joiner = layout.cue_from(first, Cue.AND, Cue.CONTRAST, Cue.AFFIRM)
            words = [p for p in range(joiner.end if joiner else first, last) if layout.words[p][0].isalnum()]
            if words:
                yield words[0], words[-1] + 1


def _adds(layout: Layout, position: int) -> bool:
    return layout.words[position] in ("伴", "with", ":")
