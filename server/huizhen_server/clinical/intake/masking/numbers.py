"""Identifiers with a shape or a label: id, phone and record numbers, e-mail addresses and birth dates."""

import re
from collections.abc import Iterator

from huizhen_server.clinical.intake.masking import words
from huizhen_server.clinical.intake.masking.page import Page, Span

_DATE = (
    r"(?:19|20)\d\d ?[-/.年] ?\d{1,2}(?: ?[-/.月] ?\d{1,2}(?: ?[日号])?|月)?"
    r"|\d{1,2}[-/.]\d{1,2}[-/.](?:19|20)?\d\d|(?:19|20)\d{6}"
    rf"|\d{{1,2}}(?:st|nd|rd|th)?[ -](?:of )?{words.MONTH},?[ -]\d{{4}}"
    rf"|{words.MONTH} \d{{1,2}}(?:st|nd|rd|th)?,? \d{{4}}"
)
_BETWEEN = r"(?:[ :#.为是(]|is|was){0,5}"
# A later group is not taken if it starts a measurement, as in 住院号123456T38.5.
_CODE = (
    r"[a-z]{0,5}[-_ ]?\d{1,24}+(?:[-/]?[a-z]{0,2}\d{1,24}+(?![.%℃岁天次]\d?(?<![.])|\.\d)){0,4}"
    r"(?:[a-z](?![a-z\d]))?"
)

# A check digit is not tested: a mistyped id still identifies its owner.
_SHAPED = re.compile(
    r"(?=[\d(+])(?<![\d.])(?:"
    r"[1-9]\d{5}[ -]?(?:19|20)\d\d[ -]?[01]\d[ -]?[0-3]\d[ -]?\d{3}[\dx]"  # resident id
    r"|(?:\(?(?:\+|00)?86\)?[ -]?)?1[3-9]\d[ .-]?\d{4}[ .-]?\d{4}"  # mobile
    r"|(?:\(0\d{2,3}\) ?|0\d{2,4}[ -])\d{3,4}[ -]?\d{3,4}(?:(?:-|转)\d{1,5})?"  # landline
    r"|(?:\+?1[ .-])?(?:\(\d{3}\) ?\d{3}[ .-]|\d{3}(?P<mark>[ .-])\d{3}(?P=mark))\d{4}"  # North American, NHS
    r"|\+\d{1,3}[ -]?\(?\d{1,4}\)?(?:[ -]?\d){6,10}"  # international
    r"|\d{3}-\d\d-\d{4}"  # social security
    r"|\d{4}(?: \d{4}){3}(?: \d{3})?"  # card
    rf"|(?:\d{{9,}}+x?|(?!19|20|\d\d0{{6}})\d{{8}})(?!\.\d|{words.AMOUNT_AFTER})"
    r")(?!\d)",
    re.ASCII,
)
_AFTER_A_STOP = re.compile(r"(?<=[^\d]\.)\d{9,}+x?", re.ASCII)
_LETTERED = re.compile(
    rf"(?<![a-z\d])(?!rs)(?:[a-z]{{1,2}}\d{{7,}}+(?!\.\d|{words.AMOUNT_AFTER})|[a-z]{{1,2}}\d{{6}}\([\da]\))",
    re.ASCII,
)
_EMAIL = re.compile(r"(?<![\w.%+-])[\w.%+-]{1,64}+@[a-z\d-]{1,63}+(?:\.[a-z\d-]{2,63}){1,5}", re.ASCII)
_LABELLED = re.compile(
    rf"(?:{words.NUMBER_LABEL}){_BETWEEN}(?P<code>(?=[a-z_ -]{{0,6}}[\d/-]{{3}}|[a-z\d]{{6}}){_CODE})"
    rf"|(?:{words.PHONE_LABEL}){_BETWEEN}(?P<phone>\+?\d{{3,4}}[ -]?\d{{4,8}})(?!\d)"
    rf"|(?:{words.ACCOUNT_LABEL}){_BETWEEN}(?P<account>[a-z\d][a-z\d_-]{{4,29}})"
    rf"|(?:{words.BED_LABEL}){_BETWEEN}(?P<bed>[a-z+]?\d{{1,4}}(?:-\d{{1,2}})?(?:[a-z](?![a-z\d]))?)"
    rf"|(?:{words.BIRTH_LABEL}){_BETWEEN}(?<!发生于)(?P<birth>{_DATE})",
    re.ASCII,
)
_LABEL_AFTER = re.compile(
    rf"(?=\d)(?<![\d.])(?:(?:{_DATE})(?={words.BIRTH_AFTER})|\d{{1,3}}(?=号?床(?![旁边上头])))", re.ASCII
)
_DIGIT = re.compile(r"[0-9]")


def numbers(page: Page) -> Iterator[Span]:
    folded = page.folded
    if "@" in folded:
        yield from (match.span() for match in _EMAIL.finditer(folded))
    yield from (match.span(match.lastgroup or 0) for match in _LABELLED.finditer(folded))
    if _DIGIT.search(folded):
        for pattern in (_SHAPED, _AFTER_A_STOP, _LETTERED, _LABEL_AFTER):
            yield from (match.span() for match in pattern.finditer(folded))
