"""Sentence vectors."""

from huizhen_models.runtime.batching import BatchedModel
from huizhen_models.runtime.encoders import SentenceEncoder


class TritonPythonModel(BatchedModel):
    load = SentenceEncoder
    inputs = ("text",)
    output = "vector"
