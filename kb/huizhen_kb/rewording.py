"""English wording in any order: "a decrease in urine output" holds the words of "urine output decreased"."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from huizhen_kb.concepts import Concept
from huizhen_kb.terms import Role, Term
from huizhen_kb.vocabulary import Cue, Kind

_SIZES = (2, 3, 4)
_STRAY_WORDS = 1
_KINDS = (Kind.SYMPTOM, Kind.SIGN, Kind.LAB, Kind.ECG, Kind.IMAGING)


class Rewordings:
    def __init__(self, terms: Sequence[Term], concepts: Mapping[str, Concept]) -> None:
        self.glue = frozenset(
            t.parts[0][0] for t in terms if t.sense.id == Cue.GLUE and t.sense.role is Role.CUE
        )
        owners: dict[frozenset[str], set[str]] = {}
        for term in terms:
            plain = term.sense.role is Role.CONCEPT and len(term.parts) == 1 and term.phrase.isascii()
            if plain and concepts[term.sense.id].kind in _KINDS:
                bag = frozenset(term.parts[0]) - self.glue
                if (
                    len(bag) in _SIZES
                    and len(term.parts[0]) - len(bag) < 2
                    and all(len(word) > 1 and word.isalpha() for word in bag)
                ):
                    owners.setdefault(bag, set()).add(term.sense.id)
        self._concepts = {" ".join(sorted(bag)): min(ids) for bag, ids in owners.items() if len(ids) == 1}
        partners: dict[str, set[str]] = {}
        for bag in owners:
            for word in bag:
                partners.setdefault(word, set()).update(map(sys.intern, bag - {word}))
        self._partners = partners

    def find(self, words: Sequence[str], start: int, end: int) -> Iterator[tuple[str, tuple[int, ...]]]:
        """Each concept whose words stand close together in this stretch, with their positions."""
        content = [position for position in range(start, end) if words[position] not in self.glue]
        for index, first in enumerate(content):
            partners = self._partners.get(words[first], ())
            window = enumerate(content[index + 1 : index + _SIZES[-1] + _STRAY_WORDS], start=1)
            near = {position: step for step, position in window if words[position] in partners}
            for size in _SIZES[: len(near)]:
                for rest in combinations(near, size - 1):
                    if near[rest[-1]] < size + _STRAY_WORDS:
                        key = " ".join(sorted([words[position] for position in (first, *rest)]))
                        if key in self._concepts:
                            yield self._concepts[key], (first, *rest)
