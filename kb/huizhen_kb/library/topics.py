"""Which clauses are about which of the pack's conditions."""

import hashlib
from functools import lru_cache

from huizhen_kb.library.clause import Clause, Collection
from huizhen_kb.library.edition import Library, Place
from huizhen_kb.pack import Pack
from huizhen_kb.wording import GAP, expand, words


@lru_cache(maxsize=2048)
def names_of(condition: str, pack: Pack) -> frozenset[str]:
    """As subjects. A pack's wording also covers neighbours (whiplash, under neck pain) and abbreviations
    that two diseases share, so a wording counts only if most of its words are in the condition's name.
    """
    entry = pack.entries.conditions[condition]
    name = {*words(entry.name.zh), *words(entry.name.en)}
    wordings = (entry.name.zh, entry.name.en, *entry.zh, *entry.en)
    phrases = (words(phrase) for wording in wordings for phrase in expand(wording) if GAP not in phrase)
    return frozenset(" ".join(each) for each in phrases if 2 * sum(word in name for word in each) > len(each))


def is_listed(clause: Clause, condition: str, pack: Pack) -> bool:
    """Whether the pack names this clause for the condition, and the text is the one that the pack read."""
    return (
        clause.id in pack.entries.conditions[condition].sources
        and pack.entries.sources[clause.id].sha256 == hashlib.sha256(clause.text.encode()).hexdigest()
    )


@lru_cache(maxsize=2048)
def places_about(condition: str, library: Library, pack: Pack) -> tuple[Place, ...]:
    """The guideline clauses that the pack lists for the condition, or whose subject is one of its names."""
    keys = [
        *(f"id={name}" for name in pack.entries.conditions[condition].sources),
        *(f"subject={name}" for name in names_of(condition, pack)),
    ]
    guidelines = library.shelves_of([Collection.GUIDELINES])
    places = (place for place in library.places(keys) if place.shelf in guidelines)
    return tuple(place for place in places if place.row not in library.hidden[place.shelf])
