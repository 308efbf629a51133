"""A Triton model that answers all the requests of a batch in one pass."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import triton_python_backend_utils as triton
from numpy.typing import NDArray

from huizhen_models.runtime.pinning import pinned_weights


def strings(request: Any, name: str) -> list[str]:
    return [each.decode() for each in triton.get_input_tensor_by_name(request, name).as_numpy().ravel()]


def string_tensor(name: str, text: str, rows: int = 1) -> Any:
    return triton.Tensor(name, np.full((rows, 1), text.encode(), object))


class BatchedModel:
    load: ClassVar[Callable[[Path], Callable[..., NDArray[np.float32]]]]
    inputs: ClassVar[tuple[str, ...]]
    output: ClassVar[str]

    def initialize(self, args: dict[str, str]) -> None:
        folder, self._sha256 = pinned_weights(args["model_repository"], json.loads(args["model_config"]))
        self._run = type(self).load(folder)

    def execute(self, requests: Sequence[Any]) -> list[Any]:
        columns = [[strings(request, name) for request in requests] for name in self.inputs]
        results = self._run(*([text for texts in column for text in texts] for column in columns))
        ends = np.cumsum([len(texts) for texts in columns[0]])
        return [
            triton.InferenceResponse(
                [triton.Tensor(self.output, part), string_tensor("sha256", self._sha256, len(part))]
            )
            for part in np.split(results, ends[:-1])
        ]
