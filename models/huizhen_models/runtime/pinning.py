"""The hash that pins a model's files."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

# Weights are taken as safetensors only: the other formats can run code when they are loaded.
SUFFIXES = (".safetensors", ".json", ".txt", ".model", ".jinja")


def model_files(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix in SUFFIXES)
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def folder_digest(folder: Path) -> str:
    """The hash of the listing that `sha256sum` prints for the model's files, in order of name."""
    listing = hashlib.sha256()
    for name in model_files(folder):
        with (folder / name).open("rb") as file:
            listing.update(f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {name}\n".encode())
    return listing.hexdigest()


def pinned_weights(repository: str, config: Mapping[str, Any]) -> tuple[Path, str]:
    """A Triton model's weights and their hash, which must be the one in its configuration."""
    folder = Path(repository, "1", "weights")
    pinned = config["parameters"]["sha256"]["string_value"]
    if folder_digest(folder) != pinned:
        raise RuntimeError(f"The files in {folder} have changed. Run `huizhen models install` again.")
    return folder, pinned
