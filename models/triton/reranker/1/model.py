"""How well each passage answers its query."""

from huizhen_models.runtime.batching import BatchedModel
from huizhen_models.runtime.encoders import CrossEncoder


class TritonPythonModel(BatchedModel):
    load = CrossEncoder
    inputs = ("query", "passage")
    output = "score"
