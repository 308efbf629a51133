"""How clinical code refuses a note."""


class InvalidNote(ValueError):
    """The message names the field and never quotes patient text."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}")
        self.field = field
