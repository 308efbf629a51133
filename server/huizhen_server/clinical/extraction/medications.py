"""Drugs that the patient takes, has stopped or is to be given, and allergies."""

from collections.abc import Iterator

from huizhen_kb.lexicon import Match
from huizhen_kb.pack import Pack
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue, Kind, Language, Section
from huizhen_server.clinical.case import Case, MedicationStatus, Passage
from huizhen_server.clinical.extraction.context import Surroundings
from huizhen_server.clinical.extraction.layout import Layout, Mention
from huizhen_server.clinical.reading import Allergy, Medication, Polarity, Subject, Timing

_REACH = 24  # words
_STATUSES = {
    Cue.PLANNED: MedicationStatus.PLANNED,
    Cue.STOPPED: MedicationStatus.STOPPED,
    Cue.TAKING: MedicationStatus.CURRENT,
}


def read_drugs(
    passage: Passage, around: Surroundings, language: Language, pack: Pack
) -> Iterator[Medication | Allergy]:
    layout = around.layout
    for match in layout.matches[Role.DRUG]:
        entry = pack.entries.drugs[match.id]
        start, end = layout.offsets(match.start, match.end)
        named = (match.id, entry.name[language], passage.text[start:end], start, end)
        allergy = _allergy_cue(layout, match)
        anchors = (match.start, allergy.start) if allergy else (match.start,)
        context = around.judge(Mention(match.id, match.start, match.end, anchors), Kind.EXPOSURE)
        if context.subject is not Subject.PATIENT:
            continue
        if allergy or (context.section is Section.ALLERGIES and around.places[match.start].opening):
            if context.timing is not Timing.HYPOTHETICAL:
                yield Allergy(*named, context.polarity, passage.field)
        elif entry.medicine:
            said = _status(layout, match)
            if context.polarity is Polarity.ABSENT and said is not MedicationStatus.STOPPED:
                continue
            if context.timing is Timing.HYPOTHETICAL or (not said and context.section is Section.PLAN):
                said = MedicationStatus.PLANNED
            yield Medication(*named, said or MedicationStatus.CURRENT, passage.field)


def structured_drugs(case: Case, pack: Pack) -> Iterator[Medication | Allergy]:
    """What the pack does not know is kept, with an empty id."""

    def named(text: str) -> list[tuple[str, str, str, int, int]]:
        drugs = pack.lexicon.lookup(text, Role.DRUG)
        pairs = [(drug, pack.entries.drugs[drug].name[case.language]) for drug in drugs] or [("", text)]
        return [(drug, name, text, 0, len(text)) for drug, name in pairs]

    for n, item in enumerate(case.medications):
        yield from (Medication(*each, item.status, f"medications[{n}]") for each in named(item.name))
    for n, text in enumerate(case.allergies):
        yield from (Allergy(*each, field=f"allergies[{n}]") for each in named(text))


def _allergy_cue(layout: Layout, drug: Match) -> Match | None:
    """青霉素、头孢过敏 has its cue after the list; "allergic to penicillin, sulfa" before."""
    start, end = layout.clause_of(drug.start)
    for position in range(drug.end, min(end, drug.end + _REACH)):
        if cue := layout.cue_from(position, Cue.ALLERGY):
            leads_on = layout.words[cue.end - 1] == "to"
            return None if leads_on or layout.strange(drug.end, position) > 4 else cue
        if layout.cue_from(position, *_STATUSES, Cue.CONTRAST):
            break
    for position in range(drug.start, max(drug.start - _REACH, 0), -1):
        if layout.cue_to(position, *_STATUSES, Cue.CONTRAST, Cue.AT) and not layout.cue_to(
            position, Cue.ALLERGY
        ):
            return None
        if cue := layout.cue_to(position, Cue.ALLERGY):
            same_sentence = layout.sentence[cue.start] == layout.sentence[drug.start]
            opens_list = layout.words[cue.end - 1] == "to" or layout.words[cue.end] == ":"
            return cue if same_sentence and opens_list else None
        if position <= start and layout.strange(position - 1, position):
            return None
    return None


def _status(layout: Layout, drug: Match) -> MedicationStatus | None:
    start, end = layout.clause_of(drug.start)
    later_drug = False
    for position in range(drug.end, min(end + 1, drug.end + 8, layout.size)):
        cue = layout.cue_from(position, Cue.STOPPED_AFTER)
        if cue and not later_drug and layout.clause_of(cue.start)[1] - cue.end <= 4:
            return MedicationStatus.STOPPED
        later_drug = later_drug or bool(layout.cue_from(position, *_STATUSES))
    said = None
    for position in range(drug.start, max(start, drug.start - _REACH), -1):
        if cue := layout.cue_to(position, *_STATUSES):
            status = _STATUSES[Cue(cue.id)]
            if status is not MedicationStatus.CURRENT:
                return status
            if not layout.has_cue(max(cue.start - 3, start), cue.start, Cue.PLANNED, Cue.STOPPED):
                return status
            said = status
    return said
