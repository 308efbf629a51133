"""What can be wrong with a pack or the library."""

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


class LibraryError(Exception):
    """The library cannot do what was asked. The message says why, and what to do."""


class LibraryDamaged(LibraryError):
    def __init__(self, what: str) -> None:
        super().__init__(f"The library is damaged: {what}. Restore its folder from a backup.")


class Unreadable(LibraryError):
    """A file that cannot be imported."""


class UnknownFormat(Unreadable):
    """Not a kind of file that the library takes. In a folder it is passed over."""
