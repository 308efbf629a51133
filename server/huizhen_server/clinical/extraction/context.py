"""Judging one mention from its scopes and its section: is it so, when, and of whom?"""

from dataclasses import dataclass

from huizhen_kb.vocabulary import Cue, Kind, Section
from huizhen_server.clinical.extraction.layout import Layout, Mention
from huizhen_server.clinical.extraction.scopes import Scope
from huizhen_server.clinical.extraction.sections import Place
from huizhen_server.clinical.reading import Duration, Polarity, Subject, Timing

_STANDING = frozenset({Kind.DISEASE, Kind.HISTORY, Kind.EXPOSURE})
_COMPLAINTS = frozenset({Kind.SYMPTOM, Kind.QUALIFIER, Kind.SIGN})
_OVER_REACH = 12  # words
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
    scopes: list[Scope]
    places: list[Place]

    def judge(self, mention: Mention, kind: Kind, duration: Duration | None = None) -> Context:
        anchor = mention.anchors[-1]
        scope, place = self.scopes[anchor], self.places[anchor]
        # A complaint that follows a history section with no heading of its own is still a complaint.
        section = place.section if place.opening or kind in _STANDING or not _is_history(place) else None
        subject = scope.subject or (Subject.FAMILY if section is Section.FAMILY_HISTORY else Subject.PATIENT)
        historical = section is Section.PAST_HISTORY or self.layout.cue_to(mention.end, Cue.PAST_AFTER)
        timing = scope.timing or (Timing.PAST if historical else Timing.CURRENT)
        if (
            kind is Kind.DISEASE
            and scope.polarity is None
            and self.layout.cue_from(mention.end, Cue.NAMED_ONLY)
        ):
            timing = Timing.HYPOTHETICAL
        recent = duration is not None and duration.max_minutes <= _RECENT_MINUTES
        if timing is Timing.PAST and kind in _COMPLAINTS and recent and not self.is_over(mention):
            timing = Timing.CURRENT  # "a history of chest pain for two hours"
        polarity = self._polarity(mention, section)
        if polarity is Polarity.UNCERTAIN and kind is Kind.SYMPTOM and self._is_asked_about(mention):
            polarity = Polarity.PRESENT
        return Context(polarity, subject, timing, section)

    def _is_asked_about(self, mention: Mention) -> bool:
        """咳嗽能吃梨吗 asks about a cough that is there; 咳嗽？ doubts it."""
        start, end = self.layout.clause_of(mention.start)
        asks = (
            self.layout.has_cue(mention.end + 1, end, Cue.DOUBT_AFTER)
            and self.layout.words[end - 1] in "?吗,。"
        )
        return asks and not self.layout.has_cue(start, end, Cue.DOUBT) and not mention.normal

    def _polarity(self, mention: Mention, section: Section | None) -> Polarity:
        said = [self.scopes[anchor].polarity for anchor in mention.anchors]
        if mention.normal:
            return Polarity.ABSENT
        for polarity in (Polarity.ABSENT, Polarity.UNCERTAIN, Polarity.PRESENT):
            if polarity in said:
                return polarity
        return Polarity.ABSENT if section is Section.DENIED else Polarity.PRESENT

    def is_over(self, mention: Mention) -> bool:
        """Whether the note says that it has gone: 皮疹已消退."""
        end = min(self.layout.clause_of(mention.start)[1], mention.end + _OVER_REACH)
        past = self.scopes[mention.anchors[-1]].timing is Timing.PAST
        return past and self.layout.has_cue(mention.end, end, Cue.RESOLVED)


def _is_history(place: Place) -> bool:
    return place.section in (Section.PAST_HISTORY, Section.FAMILY_HISTORY)
