"""Which section of a note each word lies in."""

from dataclasses import dataclass

from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Section
from huizhen_server.clinical.extraction.layout import Layout

_HEADINGS = {f"heading_{section}": section for section in Section}
_CLOSERS = frozenset(":】]\n")
_OPENERS = frozenset("【[#*)")
# Common words as well as headings, so they need their colon.
_NEED_COLON = frozenset(
    {Section.PRESENT_ILLNESS, Section.DENIED, Section.ASSESSMENT, Section.PLAN, Section.MEDICATIONS}
)


@dataclass(frozen=True, slots=True)
class Place:
    """`opening` holds for the heading's own line or sentence, and throughout a section sent as a field."""

    section: Section | None
    opening: bool


def read_sections(layout: Layout, sent_as: Section | None) -> list[Place]:
    lasting = Place(sent_as, opening=True)
    current, begun = lasting, 0
    headed = {cue.start: cue for cue in layout.matches[Role.CUE] if cue.id in _HEADINGS}
    if not headed:
        return [lasting] * layout.size
    places = []
    for position, word in enumerate(layout.words):
        if cue := headed.get(position):
            section = _HEADINGS[cue.id]
            closed = cue.end < layout.size and layout.words[cue.end] in _CLOSERS
            opens = position == layout.clause_of(position)[0] or layout.words[position - 1] in _OPENERS
            if closed and (opens or layout.words[cue.end] == ":"):
                current, lasting, begun = Place(section, opening=True), Place(section, opening=False), cue.end
            elif opens and section not in _NEED_COLON:
                current, begun = Place(section, opening=True), cue.end
        places.append(current)
        if word in (".", "。", "\n") and position > begun + 1 and not layout.words[position - 1].isdigit():
            if word == "\n" and lasting.section is Section.DENIED:
                lasting = Place(sent_as, opening=True)
            current = lasting
    return places
