"""Masking identifiers in free text. The length is kept, so offsets into the note still hold."""

from collections.abc import Callable
from itertools import chain

from huizhen_kb.wording import fold
from huizhen_server.clinical.intake.masking.addresses import addresses
from huizhen_server.clinical.intake.masking.chinese_names import chinese_names
from huizhen_server.clinical.intake.masking.latin_names import latin_names
from huizhen_server.clinical.intake.masking.numbers import numbers
from huizhen_server.clinical.intake.masking.page import Page


def mask(text: str, is_clinical: Callable[[str], bool]) -> str:
    """Replace each character of an identifier with `*`.

    `is_clinical` says whether a word is wording of the pack. Masking a symptom would hide it from
    reasoning, so where a name and a clinical word look alike, only a label such as 姓名 makes it a name.
    """
    page = Page(text, fold(text), is_clinical)
    spans = sorted(chain(numbers(page), addresses(page), chinese_names(page), latin_names(page)))
    pieces, done = [], 0
    for start, end in spans:
        if end > done:
            pieces += [text[done:start], "*" * (end - max(start, done))]
            done = end
    return "".join(pieces) + text[done:]
