"""English wording in any order: "a decrease in urine output" holds the words of "urine output decreased"."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from huizhen_kb.terms import Role, Term
from huizhen_kb.vocabulary import Cue

_SIZES = (2, 3, 4)
_STRAY_WORDS = 1


class Rewordings:
    def __init__(self, terms: Sequence[Term]) -> None:
        self.glue = frozenset(
            t.parts[0][0] for t in terms if t.sense.id == Cue.GLUE and t.sense.role is Role.CUE
        )
        owners: dict[frozenset[str], set[str]] = {}
        for term in terms:
            if term.sense.role is Role.CONCEPT and term.phrase.isascii():
                bag = frozenset(word for part in term.parts for word in part) - self.glue
                if len(bag) in _SIZES and all(len(word) > 1 and word.isalpha() for word in bag):
                    owners.setdefault(bag, set()).add(term.sense.id)
        self._concepts = {" ".join(sorted(bag)): min(ids) for bag, ids in owners.items() if len(ids) == 1}
        self._words = frozenset(word for bag in owners for word in bag)

    def find(self, words: Sequence[str], start: int, end: int) -> Iterator[tuple[str, tuple[int, ...]]]:
        """Each concept whose words stand close together in this stretch, with their positions."""
        content = [position for position in range(start, end) if words[position] not in self.glue]
        for index, first in enumerate(content):
            if words[first] not in self._words:
                continue
            for size in _SIZES:
                near = [
                    p for p in content[index + 1 : index + size + _STRAY_WORDS] if words[p] in self._words
                ]
                for rest in combinations(near, size - 1):
                    if concept := self._concepts.get(" ".join(sorted(words[p] for p in (first, *rest)))):
                        yield concept, (first, *rest)
