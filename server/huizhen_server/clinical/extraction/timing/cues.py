"""Looking for a cue directly before a place in the text."""

import re


class Before:
    """A pattern that must end where asked. Looking back only `reach` characters keeps reading linear."""

    def __init__(self, pattern: str, reach: int = 24, alphabet: str = "") -> None:
        """`alphabet`, if given, has every character that a match can hold. It only saves time."""
        self._alphabet = alphabet
        self._pattern = re.compile(f"(?:{pattern})\\Z", re.ASCII)
        self._reach = reach

    def __call__(self, folded: str, at: int) -> re.Match[str] | None:
        start = max(0, at - self._reach)
        if self._alphabet:
            start += len(folded[start:at].rstrip(self._alphabet))
        return self._pattern.search(folded, start, at)
