"""What can be wrong with a pack."""

from collections.abc import Sequence
from dataclasses import dataclass

_SHOWN = 10


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    entry: str
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.entry, self.message) if part)


class PackError(Exception):
    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = tuple(problems)
        listed = "".join(f"\n  {problem}" for problem in self.problems[:_SHOWN])
        super().__init__(
            f"The pack has {len(problems)} problem(s); `huizhen kb check` lists them all.{listed}"
        )
