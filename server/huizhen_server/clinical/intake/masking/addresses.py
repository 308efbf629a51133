"""Street addresses. A province or city by itself stays, since travel and residence are clinical facts."""

import re
from collections.abc import Iterator

from huizhen_kb.wording import is_han
from huizhen_server.clinical.intake.masking import words
from huizhen_server.clinical.intake.masking.page import Page, Span

_PART_END = re.compile(
    rf"(?P<ordinary>{words.NOT_A_PLACE})"
    rf"|(?P<door>(?:[a-z]?\d{{1,5}}(?:-\d{{1,4}}){{0,2}}|[a-z]|[一二三四五六七八九十]{{1,3}})"
    rf"(?:{words.DOOR})(?:\d{{3,4}}(?![\d.年室岁-]))?"
    r"|(?<![\d-])\d{1,2}-\d{1,2}-(?!19|20)\d{3,4}(?!\d))"
    rf"|(?P<locality>{words.LOCALITY})|(?P<district>{words.DISTRICT})",
    re.ASCII,
)
_LABEL = re.compile(rf"(?:{words.ADDRESS_LABEL})(?=[^\W\d]{{1,10}}\Z)")
_CAPITALISED = r"[A-Z][a-z'-]{1,20}"
_LATIN = re.compile(
    rf"(?:{words.LATIN_FLAT},? )?(?<![\w./])\d{{1,5}}[A-Za-z]?,? (?:[NSEW]\.? )?"
    rf"(?:(?:{_CAPITALISED}|\d{{1,3}}(?:st|nd|rd|th)) ){{1,4}}"
    rf"(?:{words.LATIN_STREET})\b(?:\.?,? {words.LATIN_FLAT})?(?P<town>"
    rf"(?:\.?, {_CAPITALISED}(?: {_CAPITALISED})?){{0,3}})"
    r"(?:,? [A-Z]{2},? \d{5}(?:-\d{4})?|,? [A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|,? \d{5,6})?"
    r"|(?i:address: ?|(?:lives|living|resides) at (?=\d))(?P<labelled>"
    rf"(?:(?:{_CAPITALISED}|[A-Z]{{2}}|\d[\w-]{{0,9}})\b(?!:),? ?){{2,12}})",
    re.ASCII,
)
_LATIN_HINT = re.compile(rf" (?:{words.LATIN_STREET})\b|(?i:ddress:)| at \d")
_LONGEST_NAME = 8


def addresses(page: Page) -> Iterator[Span]:
    for parts in _chains(page.folded):
        if span := _address(page, parts):
            yield span
    if _LATIN_HINT.search(page.cased):
        yield from (_latin_span(page, match) for match in _LATIN.finditer(page.cased))


def _chains(folded: str) -> Iterator[list[re.Match[str]]]:
    """Runs of address endings with nothing but a short name between each and the next."""
    chain: list[re.Match[str]] = []
    for part in _PART_END.finditer(folded):
        if chain:
            between = folded[chain[-1].end() : part.start()].strip(" ")
            if len(between) > _LONGEST_NAME or not all(map(is_han, between)):
                yield chain
                chain = []
        chain.append(part)
    if chain:
        yield chain


def _address(page: Page, parts: list[re.Match[str]]) -> Span | None:
    while parts and _is_prose(page, parts):
        parts.pop()
    first = next((index for index, part in enumerate(parts) if part.lastgroup != "ordinary"), len(parts))
    parts = parts[first:]
    if not parts or (len(parts) == 1 and parts[0].lastgroup == "door" and "-" not in parts[0][0]):
        return None
    at = parts[0].start()
    kinds = [part.lastgroup for part in parts]
    label = _LABEL.search(page.folded, max(0, at - 18), at)
    is_precise = ("locality" in kinds) + ("door" in kinds) + (kinds.count("district") >= 2) >= 2
    if label and not page.word_overlaps(label.end(), at) and (len(parts) > 1 or len(label[0]) > 1):
        return label.end(), parts[-1].end()
    if is_precise or kinds.count("door") >= 3 or kinds.count("district") >= 4:
        return _name_start(page, at), parts[-1].end()
    return None


def _is_prose(page: Page, parts: list[re.Match[str]]) -> bool:
    """Whether the last part belongs to what follows the address: 家住朝阳区肝区疼痛."""
    last = parts[-1]
    if last.lastgroup == "ordinary" or len(parts) == 1:
        return last.lastgroup == "ordinary"
    start = parts[-2].end()
    if last[0] == "区" and parts[-2][0] == "市" and last.start() - start == 2:  # 南山区 holds 山区
        return page.word_starts_at(start)
    return last.start() > start and page.word_overlaps(start, last.start())


def _name_start(page: Page, at: int) -> int:
    start = at
    while start > max(0, at - 4) and is_han(char := page.folded[start - 1]):
        if char in words.ADDRESS_STARTS_AFTER or (at - start >= 2 and page.word_overlaps(start - 1, start)):
            break
        start -= 1
    return start


def _latin_span(page: Page, match: re.Match[str]) -> Span:
    """A capitalised symptom after an address is not its town."""
    group = "labelled" if match["labelled"] else "town"
    start, end = match.span("labelled") if match["labelled"] else match.span()
    at = match.start(group)
    for piece in match[group].split(","):
        if at > start and piece.strip(". ") and page.is_clinical(piece.strip().lower()):
            return start, at - 1
        at += len(piece) + 1
    return start, start + len(page.cased[start:end].rstrip(", "))
