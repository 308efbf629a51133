"""Where a model's files come from."""

import os
from pathlib import Path

from huizhen_models.errors import ModelError
from huizhen_models.runtime.pinning import SUFFIXES


def fetch(source: str) -> Path:
    """`source` is a folder, or a name on the Hugging Face hub."""
    folder = Path(source)
    if not folder.is_dir():
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import snapshot_download

        patterns = [f"*{suffix}" for suffix in SUFFIXES]
        try:
            folder = Path(snapshot_download(source, allow_patterns=patterns, ignore_patterns=["onnx/*"]))
        except (OSError, ValueError) as error:
            problem = f"{source} is not a folder, and the hub did not give it ({type(error).__name__})."
            raise ModelError(f"{problem} On a closed network, name a folder.") from error
    if not any(folder.glob("*.safetensors")):
        raise ModelError(f"{source} has no weights in safetensors format.")
    return folder
