"""A terminal page in one language. Everything is written as plain text, never as markup."""

from collections.abc import Iterable
from importlib.resources import files

import yaml
from rich.console import Console
from rich.text import Text

from huizhen_server.cli.output import printable

Piece = str | tuple[str, str]

_WIDEST = 110


class Page:
    def __init__(self, *, chinese: bool, console: Console | None = None) -> None:
        words = files(__package__).joinpath("labels.yaml").read_text(encoding="utf-8")
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        labels = yaml.load(words, loader)  # noqa: S506 - both loaders are safe ones
        self._labels: dict[str, str] = {key: pair[0 if chinese else 1] for key, pair in labels.items()}
        self._console = console or Console()

    def word(self, key: str, *values: object) -> str:
        """Empty for a key with no words, such as an enum value that goes without saying."""
        return self._labels.get(key, "").format(*values)

    def join(self, items: Iterable[str], separator: str = "comma") -> str:
        return self.word(separator).join(dict.fromkeys(item for item in items if item))

    def aside(self, text: str, *remarks: str) -> str:
        return self.word("aside", text, self.join(remarks)) if any(remarks) else text

    def heading(self, key: str, style: str = "bold") -> None:
        self.blank()
        self.line((self.word(key), style))

    def labelled(self, key: str, text: str, indent: int, style: str = "") -> None:
        if text:
            self.line((self.word("labelled", self.word(key)), style or "dim"), (text, style), indent=indent)

    def line(self, *pieces: Piece, indent: int = 0) -> None:
        text = Text()
        for piece in pieces:
            words, style = (piece, "") if isinstance(piece, str) else piece
            text.append(printable(words), style)
        console = self._console
        width = min(console.width, _WIDEST) - indent if console.is_terminal else len(text) * 2
        for wrapped in text.wrap(console, max(width, 20)):
            wrapped.rstrip()
            console.print(Text(" " * indent) + wrapped, soft_wrap=True)

    def blank(self) -> None:
        self._console.print()
