"""A text that is being masked, and the questions that every recogniser asks of it."""

from collections.abc import Callable
from functools import cache

Span = tuple[int, int]

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20, 0x2019: 0x27}
_LONGEST_WORD = 12


class Page:
    """`folded` is lower case and simplified; `cased` is half width with its capitals. Offsets hold."""

    def __init__(self, text: str, folded: str, is_clinical: Callable[[str], bool]) -> None:
        self.folded = folded
        self.cased = text.translate(_NARROW)
        self.is_clinical = cache(is_clinical)

    def word_starts_at(self, at: int) -> bool:
        """Whether clinical wording of two characters or more begins here."""
        return self._reaches(at, at + 2)

    def word_overlaps(self, start: int, end: int) -> bool:
        """Whether clinical wording of two characters or more has any of them in this span."""
        return any(
            self._reaches(at, max(at + 2, start + 1)) for at in range(max(0, start - _LONGEST_WORD + 1), end)
        )

    def _reaches(self, start: int, least_end: int) -> bool:
        if not self.folded[start : least_end - 1].isalnum():
            return False
        for end in range(least_end, min(start + _LONGEST_WORD, len(self.folded)) + 1):
            if not self.folded[end - 1].isalnum():
                return False
            if self.is_clinical(self.folded[start:end]):
                return True
        return False
