"""Cutting a clause into sentences. They are offsets, so an excerpt is always the clause's own text."""

import re
from collections.abc import Iterator

Extent = tuple[int, int]

_ITEM = r"(?:[（(]\s*[\d一二三四五六七八九十]+\s*[)）]|\d{1,2}[.．、](?!\d)|[①-⑳])"
# A line break alone ends nothing, because text from a PDF is wrapped. A list stays with its lead-in.
_BREAK = re.compile(
    rf"""
    (?<=[。！？])(?![”’）)])\s*
    | (?<=[.!?])(?<!\b[A-Z]\.)(?<!\d\.)(?<!\b(?:vs|Dr|St|al)\.)(?<!\b(?:e\.g|i\.e)\.)\s+(?=[A-Z"“•-])
    | (?<=[a-z)%\ ]\d\.)\s+(?=[A-Z][a-z])
    | (?<=[^\s：:])[ \t\r]*\n\s*(?={_ITEM})
    | (?<=[^\s：:])(?:[ \t\r]*\n){{2}}\s*+(?![-•*]\s)
    | (?<=[^\s：:])\ {{4,}}+(?![-•*]\s|\s)
    """,
    re.VERBOSE,
)
_PAUSE = re.compile(r".*[；;，,\s]", re.DOTALL)
_WRAP = re.compile(r"(?<=[^\x00-\x7f])\s+|\s+(?=[^\x00-\x7f])")


def sentences(text: str) -> Iterator[Extent]:
    start = len(text) - len(text.lstrip())
    for gap in _BREAK.finditer(text):
        if gap.start() > start:
            yield start, gap.start()
        start = max(start, gap.end())
    if (end := len(text.rstrip())) > start:
        yield start, end


def pieces(text: str, longest: int) -> Iterator[Extent]:
    """The sentences, with any that is too long cut at a pause."""
    for first, end in sentences(text):
        start = first
        while end - start > longest:
            pause = _PAUSE.match(text, start + longest // 2, start + longest)
            cut = pause.end() if pause else start + longest
            yield start, cut
            start = cut
        yield start, end


def passages(text: str, longest: int) -> Iterator[str]:
    """Runs of whole sentences."""
    start, end = -1, -1
    for first, last in pieces(text, longest):
        if start >= 0 and last - start > longest:
            yield text[start:end].strip()
            start = -1
        start, end = (first if start < 0 else start), last
    if start >= 0:
        yield text[start:end].strip()


def unwrapped(text: str) -> str:
    """On one line, with no space inside Chinese. For matching; the offsets do not hold."""
    return _WRAP.sub("", " ".join(text.split()))
