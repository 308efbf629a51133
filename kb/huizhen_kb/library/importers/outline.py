"""From a document's paragraphs to clauses under their headings, with what its cover says of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from huizhen_kb.library.clause import HEADING_SEPARATOR, Clause
from huizhen_kb.library.sentences import passages, sentences, unwrapped
from huizhen_kb.library.words import document_words
from huizhen_kb.wording import fold

LONGEST_CLAUSE = 2000
TITLE = 0
# Headings known by their numbering lie within those that the file marks as headings.
_NUMBERED = 10
_LONGEST_HEADING = 40
_COVER_PARAGRAPHS = 12
_CONTENTS_LINE = re.compile(r"(?:[.…·]\s?){6}[\s(（]*[\dIVX]+[)）]?$")


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`level` is set for a heading. Lower levels enclose higher ones."""

    text: str
    level: int | None = None
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Details:
    title: str = ""
    issuer: str = ""
    year: int | None = None
    url: str = ""
    department: str = ""

    def over(self, other: "Details") -> "Details":
        return replace(other, **{name: value for name in self.__slots__ if (value := getattr(self, name))})


def numbered_level(text: str) -> int | None:
    if len(text) > _LONGEST_HEADING or text.endswith(("；", ";", "，", ",")) or "。" in text[:-1]:
        return None
    folded = fold(text)
    levels = (n for n, pattern in enumerate(document_words().headings) if pattern.match(folded))
    return next((_NUMBERED + level for level in levels), None)


def clauses_of(
    paragraphs: Sequence[Paragraph], document: str, given: Details, file_name: str
) -> Iterator[Clause]:
    kept = [each for each in paragraphs if each.text.strip() and not _CONTENTS_LINE.search(each.text[-60:])]
    details = given.over(_cover(kept, file_name))
    parts = (
        (headings, *part)
        for headings, body in _sections(kept)
        for part in _within_length(_recommendations(body))
    )
    for number, (headings, text, page) in enumerate(parts, 1):
        yield Clause(
            id=f"{document}-{number}",
            document=document,
            title=details.title,
            issuer=details.issuer,
            year=details.year,
            clause=HEADING_SEPARATOR.join(headings),
            page=page,
            url=details.url,
            department=details.department,
            strength="; ".join(dict.fromkeys(_strengths(text))),
            text=text,
        )


def _cover(paragraphs: Sequence[Paragraph], file_name: str) -> Details:
    """Only what the opening lines state. A file's own properties are as often a template's or a scanner's."""
    words = document_words()
    cover: list[Paragraph] = []
    for each in paragraphs[:_COVER_PARAGRAPHS]:
        if cover and each.level not in (None, TITLE):
            break
        cover.append(each)
    title = next((each.text for each in cover if each.level == TITLE), file_name)
    lines = [title, *(each.text for each in cover if len(each.text) <= 2 * _LONGEST_HEADING)]
    years = (found[0] for line in lines if (found := words.year.search(fold(line))))
    issuers = (
        line
        for line in lines[1:]
        if words.issuer.fullmatch(fold(unwrapped(line))) or words.issuer.fullmatch(fold(line.split()[0]))
    )
    issuer = re.sub(r"(?i)^(issued|published) by:? |\s*发\s*布$", "", next(issuers, ""))
    return Details(title, issuer, next(map(int, years), None))


def _sections(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[list[str], list[Paragraph]]]:
    """A heading with nothing under it is an item of a list, and is kept as text."""
    path: list[tuple[int, str]] = []
    body: list[Paragraph] = []
    for each, following in zip(paragraphs, (*paragraphs[1:], None), strict=False):
        level = each.level
        if level == TITLE and following:
            continue
        if level is None or not following or (following.level is not None and following.level <= level):
            body.append(each)
            continue
        yield [text for _, text in path], body
        path, body = [*(outer for outer in path if outer[0] < level), (level, each.text)], []
    yield [text for _, text in path], body


def _strengths(text: str) -> list[str]:
    return [text[found.start() : found.end()] for found in document_words().strength.finditer(fold(text))]


def _recommendations(body: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, bool]]:
    """Paragraphs, cut after each stated strength, and whether each states one."""
    for each in body:
        start = 0
        for first, end in sentences(each.text):
            if _strengths(each.text[first:end]):
                yield replace(each, text=each.text[start:end].strip()), True
                start = end
        if rest := each.text[start:].strip():
            yield replace(each, text=rest), False


def _within_length(body: Iterator[tuple[Paragraph, bool]]) -> Iterator[tuple[str, int | None]]:
    """Each graded recommendation is a clause by itself, so that its strength is not lent to other text."""
    held: list[Paragraph] = []
    for each, graded in (*body, (Paragraph(""), True)):
        if held and (graded or sum(len(p.text) + 2 for p in (*held, each)) > LONGEST_CLAUSE):
            joined = "\n\n".join(paragraph.text for paragraph in held)
            yield from ((text, held[0].page) for text in passages(joined, LONGEST_CLAUSE))
            held = []
        if graded:
            yield from ((text, each.page) for text in passages(each.text, LONGEST_CLAUSE))
        else:
            held.append(each)
