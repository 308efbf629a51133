"""Word documents. Headers and footers are not read, and a table becomes a line a row."""

import re
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
from docx.opc.exceptions import OpcError
from docx.table import Table
from docx.text.paragraph import Paragraph as WordParagraph

from huizhen_kb.errors import Unreadable
from huizhen_kb.library.importers.outline import TITLE, Paragraph, numbered_level
from huizhen_kb.library.importers.text import is_title

_MOST_UNPACKED = 512 << 20


def read_word(path: Path) -> list[Paragraph]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                raise Unreadable(f"it unpacks to over {_MOST_UNPACKED >> 20} MiB; split it")
        document = docx.Document(str(path))
    except (zipfile.BadZipFile, OpcError, KeyError, ValueError, SyntaxError):
        raise Unreadable("it is not a sound .docx file, or it has a password") from None
    # python-docx leaves out inserted text, so "do not give" could be read as "do give".
    if document.element.xpath("//w:ins | //w:del | //w:moveTo"):
        raise Unreadable("it has tracked changes; accept or reject them first")
    blocks = (_table(b) if isinstance(b, Table) else _paragraph(b) for b in document.iter_inner_content())
    paragraphs = [each for each in blocks if each.text]
    if paragraphs and paragraphs[0].level is None and is_title(paragraphs[0].text):
        paragraphs[0] = replace(paragraphs[0], level=TITLE)
    return paragraphs


def _paragraph(paragraph: WordParagraph) -> Paragraph:
    text, style = paragraph.text.strip(), paragraph.style.name if paragraph.style else ""
    if style == "Title":
        return Paragraph(text, TITLE)
    heading = re.fullmatch(r"Heading ([1-9])", style or "")
    return Paragraph(text, int(heading[1]) if heading else numbered_level(text))


def _table(table: Table) -> Paragraph:
    rows = (" | ".join(" ".join(cell.text.split()) for cell in row.cells) for row in table.rows)
    return Paragraph("\n".join(row for row in rows if row.strip(" |")))
