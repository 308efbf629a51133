"""The folder that an export or a backup is written to."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from huizhen_audit.files import sync_folder
from huizhen_server.errors import invalid
from huizhen_server.folder import DataFolder


def require_apart(path: Path, field: str, other: Path, description: str) -> None:
    if not path.is_absolute():
        raise invalid(field, "give an absolute path")
    if path.resolve().is_relative_to(other.resolve()) or other.resolve().is_relative_to(path.resolve()):
        raise invalid(field, f"{path} must be apart from {description}")


@contextmanager
def new_folder(destination: Path, field: str, data: DataFolder) -> Iterator[Path]:
    """A draft, which becomes `destination` if all goes well. Nothing is ever written over."""
    require_apart(destination, field, data.root, "the data folder")
    try:
        if destination.exists() and any(destination.iterdir()):
            raise invalid(field, f"{destination} is not empty; name a new folder")
        destination.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=f".{destination.name}.", dir=destination.parent))
        try:
            yield draft
            draft.rename(destination)
            sync_folder(destination.parent)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise invalid(field, f"{destination} cannot be written: {error.strerror or error}") from error
