"""Judging one mention from its scopes and its section: is it so, when, and of whom?"""

from dataclasses import dataclass

from huizhen_kb.vocabulary import Cue, Kind, Section
from huizhen_server.clinical.extraction.layout import Layout, Mention
from huizhen_server.clinical.extraction.scopes import Scopes
from huizhen_server.clinical.extraction.sections import Place
from huizhen_server.clinical.reading import Duration, Polarity, Subject, Timing

_STANDING = frozenset({Kind.DISEASE, Kind.HISTORY, Kind.EXPOSURE})
_COMPLAINTS = frozenset({Kind.SYMPTOM, Kind.QUALIFIER, Kind.SIGN})
_RECENT_MINUTES = 31 * 24 * 60


@dataclass(frozen=True, slots=True)
class Context:
    polarity: Polarity
    subject: Subject
    timing: Timing
    section: Section | None


@dataclass(frozen=True, slots=True)
class Surroundings:
    layout: Layout
    scopes: Scopes
    places: list[Place]

    def judge(self, mention: Mention, kind: Kind, duration: Duration | None = None) -> Context:
        anchor = mention.anchors[-1]
        scope, place = self.scopes.at[anchor], self.places[anchor]
        # A complaint that follows a history section with no heading of its own is still a complaint.
        section = place.section if place.opening or kind in _STANDING or not _is_history(place) else None
        subject = scope.subject or (Subject.FAMILY if section is Section.FAMILY_HISTORY else Subject.PATIENT)
        timing = scope.timing or (Timing.PAST if section is Section.PAST_HISTORY else Timing.CURRENT)
        recent = duration is not None and duration.max_minutes <= _RECENT_MINUTES
        if timing is Timing.PAST and kind in _COMPLAINTS and recent and not self._is_over(mention):
            timing = Timing.CURRENT  # "a history of chest pain for two hours"
        return Context(self._polarity(mention, section), subject, timing, section)

    def _polarity(self, mention: Mention, section: Section | None) -> Polarity:
        said = [self.scopes.at[anchor].polarity for anchor in mention.anchors]
        if mention.normal:  # 颈不软 and 双肺呼吸音欠清 stop short of normal
            inside = self.layout.has_cue(mention.start, mention.end, Cue.DENY_NEXT, Cue.DENY)
            doubted = inside or self.layout.cue_to(mention.start, Cue.DENY_NEXT) or Polarity.UNCERTAIN in said
            return Polarity.UNCERTAIN if doubted else Polarity.ABSENT
        for polarity in (Polarity.ABSENT, Polarity.UNCERTAIN, Polarity.PRESENT):
            if polarity in said:
                return polarity
        return Polarity.ABSENT if section is Section.DENIED else Polarity.PRESENT

    def _is_over(self, mention: Mention) -> bool:
        return self.layout.has_cue(mention.end, self.layout.clause_of(mention.start)[1], Cue.RESOLVED)


def _is_history(place: Place) -> bool:
    return place.section in (Section.PAST_HISTORY, Section.FAMILY_HISTORY)
