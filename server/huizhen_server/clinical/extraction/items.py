"""The things in a passage that a cue can apply to, and whether those parted by commas make one list."""

from collections.abc import Iterable

from huizhen_kb.lexicon import Match
from huizhen_kb.vocabulary import Cue
from huizhen_server.clinical.extraction.layout import Extent, Layout

ASSERTING = (Cue.AFFIRM, Cue.CONTRAST, Cue.PATIENT, Cue.FALSE_CUE, Cue.NOW, Cue.AFFIRM_AFTER)
DENYING = (Cue.DENY, Cue.DENY_LIST, Cue.DENY_NEXT)
LONGEST_ITEM = 6  # words
_LONGEST_LIST = 30  # items
_NEAR_THE_CUE = 8  # words


class Items:
    """`starts` gives, for each place where an item ends, where it starts. Clauses are given by index."""

    def __init__(self, layout: Layout, extents: Iterable[Extent], qualifiers: Iterable[int]) -> None:
        self._layout = layout
        self.starts: dict[int, int] = {}
        for start, end in extents:
            if start < end:
                self.starts[end] = min(start, self.starts.get(end, start))
        valued = (*layout.timed, *layout.measured)
        self._valued = {layout.clause[start] for start, end in valued if end > start}
        self._qualified = {layout.clause[position] for position in qualifiers}

    def any_within(self, start: int, end: int) -> bool:
        return any(position in self.starts for position in range(start + 1, end + 1))

    def continues_denial(self, clause: int, cue: Match) -> bool:
        """无发热，咳嗽 may assert the cough, so only a sure list carries a denial over a comma."""
        layout = self._layout
        chinese = layout.is_chinese(cue.start)
        if cue.id == Cue.DENY_NEXT or self._denies_nothing(cue, layout.clauses[clause][0]):
            return False
        if not self.is_list_item(clause, strict=chinese):
            return False
        if cue.id == Cue.DENY_LIST or (not chinese and self._is_terse(clause, cue)):
            return True
        for later in range(clause, min(clause + _LONGEST_LIST, len(layout.clauses))):
            start, end = layout.clauses[later]
            if layout.sentence[start] != layout.sentence[cue.start]:
                break
            if layout.has_cue(start, min(end, start + LONGEST_ITEM * 2), Cue.OR):
                return not layout.cue_from(start, *DENYING)
            if not self.is_list_item(later, strict=chinese):
                break
        return False

    def is_list_item(self, clause: int, *, strict: bool) -> bool:
        """Whether a clause has no verb, time or value of its own and, if `strict`, no unknown word."""
        layout = self._layout
        start, end = layout.clauses[clause]
        head = next((p for p in range(start, end) if layout.cue_from(p, Cue.OR, Cue.AND)), end)
        if head == start:
            brief = end - start <= 4 and not layout.has_cue(start, end, *ASSERTING)
            return brief or bool(layout.cue_from(start, Cue.OR))
        has_verb = layout.has_cue(start, head if strict else min(head, start + 2), *ASSERTING, *DENYING)
        if has_verb or (clause in self._valued and head == end):
            return False
        return layout.strange(start, head) == 0 if strict else head - start <= LONGEST_ITEM + 1

    def only_names(self, clause: int) -> bool:
        """Whether a Chinese clause is items and their joiners, with no word about them."""
        layout = self._layout
        start, position = layout.clauses[clause]
        position -= not layout.is_chinese(position - 1)
        while position > start:
            joiner = layout.cue_to(position, Cue.AND)
            if position not in self.starts and not joiner:
                return False
            position = min(self.starts.get(position, position), joiner.start if joiner else position)
        return self.is_list_item(clause, strict=True)

    def _is_terse(self, clause: int, cue: Match) -> bool:
        """Such is "rubs" in "no murmurs, rubs", and such is not "severe pain" in "no fever, severe pain"."""
        layout = self._layout
        (start, end), before = layout.clauses[clause], layout.clauses[clause - 1]
        if clause in self._qualified or layout.has_cue(*before, Cue.OR):
            return False
        one_word = end - start <= 2 and before[0] - cue.end <= _NEAR_THE_CUE
        return one_word or self.is_list_item(clause, strict=True)

    def _denies_nothing(self, cue: Match, start: int) -> bool:
        """没有，夜里咳得厉害 opens with an answer, and "it has not eased, the arm aches" is no list."""
        layout = self._layout
        if layout.words[start - 1] != "," or layout.clause[cue.start] != layout.clause[start - 1]:
            return False
        verbal = layout.words[cue.end - 1].endswith(("not", "n't", "never"))
        return cue.end == start - 1 or (verbal and not self.any_within(cue.end, start))
