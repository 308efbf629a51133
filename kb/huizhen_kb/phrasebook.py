"""The pack's wording as plain phrases: what the student encoder learns from, and is compared with."""

import random
import re
from collections.abc import Iterator, Sequence

from huizhen_kb.pack import Pack
from huizhen_kb.vocabulary import Worded
from huizhen_kb.wording import GAP, expand, fold

_MOST_VARIANTS = 3
_CLAUSE_END = re.compile(r"[,;。]|\.(?!\d)")

# One wording as the pack writes it, spelt out: 胃口(差|不好) is the two phrases 胃口差 and 胃口不好.
Wording = list[str]


def concept_wordings(pack: Pack) -> dict[str, list[Wording]]:
    """For each concept, its Chinese name, its English name, and then its other wordings."""
    entries = pack.entries
    found = {}
    for name, concept in pack.concepts.items():
        written = [concept.name.zh, concept.name.en]
        for table in (entries.findings, entries.conditions, entries.features):
            if entry := table.get(name):
                written += [*entry.zh, *entry.en]
        wordings = [_spelt(each) for each in dict.fromkeys(written)]
        found[name] = [*wordings, *(_composed(name, *concept.cell, pack) if concept.cell else ())]
    return found


def other_wordings(pack: Pack) -> dict[str, list[Wording]]:
    """The same for sites, tests and drugs."""
    entries = pack.entries
    tables: dict[str, Sequence[tuple[str, Worded]]] = {
        "site": list(entries.sites.items()),
        "test": list(entries.tests.items()),
        "drug": list(entries.drugs.items()),
    }
    return {
        f"{kind}:{name}": [_spelt(each) for each in (entry.name.zh, entry.name.en, *entry.zh, *entry.en)]
        for kind, table in tables.items()
        for name, entry in table
    }


def picture_clauses(condition: str, pack: Pack) -> list[str]:
    picture = pack.entries.conditions[condition].picture
    texts = (picture.zh, picture.en) if picture else ()
    return [clause for text in texts for part in _CLAUSE_END.split(fold(text)) if (clause := part.strip())]


def _spelt(wording: str) -> Wording:
    phrases = [fold(phrase).replace(GAP, " " if phrase.isascii() else "") for phrase in expand(wording)]
    return _some(phrases, _MOST_VARIANTS, wording)


def _composed(name: str, site_id: str, feature_id: str, pack: Pack) -> Iterator[Wording]:
    site, feature = pack.entries.sites[site_id], pack.entries.features[feature_id]
    for places, feelings, joint in ((site.zh, feature.zh, ""), (site.en, feature.en, " ")):
        pairs = [place + joint + feeling for place in places for feeling in feelings]
        yield from (_some(_spelt(pair), 1, name) for pair in _some(pairs, 1, name))


def _some(phrases: list[str], count: int, seed: str) -> list[str]:
    if len(phrases) <= count:
        return phrases
    return random.Random(seed).sample(phrases, count)  # noqa: S311 - a repeatable sample
