"""A language model that streams JSON to a schema, on TensorRT-LLM or on transformers."""

import json
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

import triton_python_backend_utils as triton

from huizhen_models.runtime.batching import string_tensor, strings
from huizhen_models.runtime.engines import TooLong, open_engine
from huizhen_models.runtime.pinning import pinned_weights


class TritonPythonModel:
    def initialize(self, args: dict[str, str]) -> None:
        folder, self._sha256 = pinned_weights(args["model_repository"], json.loads(args["model_config"]))
        self._engine = open_engine(folder)
        self._threads = ThreadPoolExecutor(self._engine.in_flight)
        self._spare = threading.Semaphore(self._engine.in_flight - 1)

    def execute(self, requests: Sequence[Any]) -> None:
        """Return only when the engine has room for another request.

        The backlog then waits in Triton's queue, where an emergency can pass it, and not in the engine's.
        """
        for request in requests:
            answering = self._threads.submit(self._answer, request, request.get_response_sender())
            answering.add_done_callback(lambda _: self._spare.release())
            self._spare.acquire()

    def finalize(self) -> None:
        self._threads.shutdown()
        self._engine.close()

    def _answer(self, request: Any, sender: Any) -> None:
        try:
            error = self._stream(request, sender)
        except TooLong as refusal:
            error = triton.TritonError(str(refusal), triton.TritonError.INVALID_ARG)
        except Exception as fault:  # noqa: BLE001 - the caller is told; the message could quote the note
            error = triton.TritonError(f"The engine failed with {type(fault).__name__}.")
            triton.Logger.log_error(error.message())
        last = triton.InferenceResponse(error=error) if error else self._response("")
        sender.send(last, flags=triton.TRITONSERVER_RESPONSE_COMPLETE_FINAL)

    def _stream(self, request: Any, sender: Any) -> Any:
        cancelled = triton.TritonError("Cancelled.", triton.TritonError.CANCELLED)
        if sender.is_cancelled():
            return cancelled
        instructions, data, schema = (
            strings(request, name)[0] for name in ("instructions", "data", "schema")
        )
        max_tokens = triton.get_input_tensor_by_name(request, "max_tokens").as_numpy().item()
        sent = 0
        with closing(self._engine.stream(instructions, data, schema, max_tokens)) as texts:
            for text in texts:
                if sender.is_cancelled():
                    triton.Logger.log_info(f"Cancelled after {sent} characters.")
                    return cancelled
                # A Chinese character may take several tokens, and reads as U+FFFD until the last.
                if piece := text[sent:].rstrip("\ufffd"):
                    sender.send(self._response(piece))
                    sent += len(piece)
        return None

    def _response(self, piece: str) -> Any:
        return triton.InferenceResponse(
            [string_tensor("piece", piece), string_tensor("sha256", self._sha256)]
        )
