"""Adding what a model read into phrases that the pack's wording did not match."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from huizhen_kb.pack import Pack
from huizhen_kb.vocabulary import Language
from huizhen_server.clinical.reading import Finding, Origin, Phrase, Polarity, Reading, Subject, Timing


@dataclass(frozen=True, slots=True)
class Inference:
    """`phrase` lies within one of the reading's unrecognised phrases, which all assert something."""

    phrase: Phrase
    concept: str


def with_inferences(
    reading: Reading, inferences: Iterable[Inference], language: Language, pack: Pack
) -> Reading:
    """The note's own words outrank a model: nothing that they state or deny is inferred.

    The phrases stay unrecognised, so that the hospital can still add them to its pack.
    """
    own = [
        each
        for each in reading.findings
        if each.concept and each.subject is Subject.PATIENT and each.timing is Timing.CURRENT
    ]
    denied = {each.concept for each in own if each.polarity is Polarity.ABSENT}
    stated = {
        above for each in own if each.concept not in denied for above in pack.concepts[each.concept].lineage
    }
    added = []
    for inference in inferences:
        name, phrase = inference.concept, inference.phrase
        concept = pack.concepts[name]
        if name not in stated and denied.isdisjoint(concept.lineage):
            stated |= concept.lineage
            where = (phrase.text, phrase.start, phrase.end, phrase.field, concept.kind)
            added.append(
                Finding(name, concept.name[language], *where, origin=Origin.INFERRED, hpo=concept.hpo)
            )
    return replace(reading, findings=(*reading.findings, *added)) if added else reading
