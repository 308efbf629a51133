"""What can go wrong with a model. No message holds any of the text that was sent to it."""


class ModelError(Exception):
    """A model cannot be loaded, installed or trained as asked."""


class ModelUnavailable(ModelError):
    """A call got no answer, so the tier below must give one. `cause` is a stable word for the record."""

    def __init__(self, model: str, cause: str) -> None:
        super().__init__(f"The model {model} gave no answer: {cause}.")
        self.cause = cause
