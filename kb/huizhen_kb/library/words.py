"""The patterns of words.yaml."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

Pattern = re.Pattern[str]


@dataclass(frozen=True, slots=True)
class Words:
    headings: tuple[Pattern, ...]
    not_subject: tuple[Pattern, ...]
    populations: dict[str, Pattern]
    issuer: Pattern
    year: Pattern
    strength: Pattern
    presentation: Pattern
    investigation: Pattern
    testing: Pattern
    elsewhere: Pattern
    asides: Pattern


@cache
def document_words() -> Words:
    listed = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
    return Words(
        headings=tuple(map(re.compile, listed.pop("headings"))),
        not_subject=tuple(map(re.compile, listed.pop("not_subject"))),
        populations={name: _any_of(each) for name, each in listed.pop("populations").items()},
        **{name: _any_of(each) for name, each in listed.items()},
    )


def _any_of(patterns: list[str]) -> Pattern:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))
