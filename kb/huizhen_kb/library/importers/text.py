"""Markdown and plain text."""

import re
from dataclasses import replace
from pathlib import Path

import yaml
from markdown_it import MarkdownIt
from pydantic import TypeAdapter, ValidationError

from huizhen_kb.errors import Unreadable
from huizhen_kb.library.importers.outline import TITLE, Details, Paragraph, numbered_level
from huizhen_kb.library.importers.publishers import first_problem

_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
_LONGEST_TITLE = 100


def read_markdown(path: Path) -> tuple[list[Paragraph], Details]:
    """Blocks keep their markup, so that a quotation can be found in the file."""
    source, details = _read(path), Details()
    if front := _FRONT_MATTER.match(source):
        try:
            details = TypeAdapter(Details).validate_python(yaml.safe_load(front[1]) or {})
        except yaml.YAMLError:
            raise Unreadable("its front matter is not YAML") from None
        except ValidationError as error:
            raise Unreadable(f"its front matter: {first_problem(error)}") from None
        source = source[front.end() :]
    lines, tokens = source.split("\n"), MarkdownIt().enable("table").parse(source)
    paragraphs = []
    for number, token in enumerate(tokens):
        if token.level or not token.map or token.type == "hr":
            continue
        if token.type == "heading_open":
            paragraphs.append(Paragraph(tokens[number + 1].content, int(token.tag[1])))
        else:
            paragraphs.append(Paragraph("\n".join(lines[slice(*token.map)]).strip()))
    if paragraphs and paragraphs[0].level == 1 and sum(each.level == 1 for each in paragraphs) == 1:
        paragraphs[0] = replace(paragraphs[0], level=TITLE)
    return paragraphs, details


def read_plain(path: Path) -> list[Paragraph]:
    """A short first line is the title. A paragraph runs to a blank line or a numbered heading."""
    paragraphs: list[Paragraph] = []
    for block in re.split(r"\n\s*\n", _read(path).strip()):
        run: list[str] = []
        for line in map(str.strip, block.split("\n")):
            level = numbered_level(line)
            if not paragraphs and not run and level is None and is_title(line):
                level = TITLE
            if level is None:
                run.append(line)
            else:
                paragraphs += [Paragraph("\n".join(run)), Paragraph(line, level)]
                run = []
        paragraphs.append(Paragraph("\n".join(run)))
    return [each for each in paragraphs if each.text]


def is_title(line: str) -> bool:
    return len(line) <= _LONGEST_TITLE and not re.search(r"[。；;]|[.,，]$", line)


def _read(path: Path) -> str:
    text = path.read_text(encoding="utf-8-sig")
    if "\0" in text:
        raise Unreadable("it is not UTF-8 text; convert it")
    return text
