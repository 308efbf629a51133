"""A glance at a note that has not been read yet: does its wording meet one of the pack's emergency rules?

It orders the queue and nothing else. It reads no measurements or times, so it is far quicker than
extraction, and errs both ways. The urgency in a reply never depends on it.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import accumulate, groupby

from huizhen_kb.lexicon import WIDEST_GAP, Match
from huizhen_kb.pack import Pack
from huizhen_kb.red_flags import DISCOUNTING, DISCOUNTING_AFTER, RESTORING
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue, Section
from huizhen_kb.wording import fold
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.extraction.demographics import read_patient
from huizhen_server.clinical.reasoning.rules import applies_to

GLANCED_CHARACTERS = 1_000  # a complaint comes first, and the glance must stay cheap whatever is sent
_OPENING_CHARACTERS = 80  # where a note gives the age
_SECTIONS = (Section.CHIEF_COMPLAINT, Section.PRESENT_ILLNESS, Section.EXAMINATION)
_CLAUSE_ENDS = frozenset(",;.。!?\n")


def red_flag(note: Note, today: date, pack: Pack) -> str:
    """The id of an emergency rule that the note's wording meets, or an empty string."""
    parts = [text for wanted in _SECTIONS for section, text in note.sections if section is wanted]
    text = "\n".join([*parts[:1], note.text[:GLANCED_CHARACTERS], *parts[1:]])[:GLANCED_CHARACTERS]
    folded = fold(text)
    scan = pack.red_flags.lexicon.scan(text, folded)
    clause = list(accumulate(map(_CLAUSE_ENDS.__contains__, scan.words), initial=0))
    present: set[str] = set()
    for _, matches in groupby(_standing(scan.matches), key=lambda match: clause[match.start]):
        for concept in _concepts(_asserted(list(matches)), pack):
            present |= pack.concepts[concept].lineage
    met = [
        name
        for name, rule in pack.red_flags.rules.items()
        if not any(map(present.isdisjoint, rule.when)) and present.isdisjoint(rule.unless)
    ]
    if not met:
        return ""
    patient = note.patient
    if patient.age_years is None:
        patient = read_patient(folded[:_OPENING_CHARACTERS], today)
    return next((name for name in met if applies_to(pack.entries.rules[name], patient)), "")


def _standing(matches: Sequence[Match]) -> Iterator[Match]:
    """In order, without the cues that lie inside longer wording (无 in 无脉) or what normal wording holds."""
    widest = Match(0, 0, Role.CUE, "")
    for match in sorted(matches, key=lambda match: (match.start, -match.end)):
        if match.end > widest.end:
            widest = match
        inside = match.end - match.start < widest.end - widest.start
        if not inside or (match.role is not Role.CUE and widest.role not in (Role.NORMAL, Role.CUE)):
            yield match


def _asserted(clause: Sequence[Match]) -> list[Match]:
    asserted: list[Match] = []
    discounted, denied_at = False, -1
    for match in clause:
        if match.role is not Role.CUE:
            if not discounted and match.start != denied_at:
                asserted.append(match)
        elif match.id in DISCOUNTING or match.id in RESTORING:
            discounted = match.id in DISCOUNTING
        elif match.id == Cue.DENY_NEXT:
            denied_at = match.end
        elif match.id in DISCOUNTING_AFTER:
            asserted = [each for each in asserted if each.end != match.start]
    return asserted


def _concepts(asserted: Sequence[Match], pack: Pack) -> Iterator[str]:
    sites = [match for match in asserted if match.role is Role.SITE]
    for match in asserted:
        if match.role is Role.CONCEPT:
            yield match.id
        elif match.role in (Role.FEATURE, Role.BOUND_FEATURE):
            for site in sites:
                near = max(match.start - site.end, site.start - match.end) <= WIDEST_GAP
                if near and (concept := pack.red_flags.compositions.get((site.id, match.id))):
                    yield concept
