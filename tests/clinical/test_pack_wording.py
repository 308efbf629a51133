"""No rule of reading may hide the pack's own wording, above all wording with a denial in it."""

from huizhen_kb.terms import Role, terms_of
from huizhen_kb.wording import GAP


def test_wording_that_holds_a_denial_reads_as_its_own_concept(pack, read):
    terms = {
        term.sense.id: term.phrase
        for term in terms_of(pack.entries)
        if term.sense.role is Role.CONCEPT and GAP not in term.phrase and set(term.phrase) & set("不无未没")
    }
    assert len(terms) > 200
    misread = [
        phrase
        for concept, phrase in terms.items()
        if not any(
            concept in pack.concepts[f.concept].lineage and f.polarity != "absent"
            for f in read(phrase).findings
        )
    ]
    assert misread == []
