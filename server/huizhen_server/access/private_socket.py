"""The socket in the data folder through which commands reach the server that owns it."""

import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

from huizhen_server.folder import DataFolder

# `sockaddr_un` holds 108 bytes on Linux and 104 on macOS.
_LONGEST_PATH = 100


@contextmanager
def listening_address(folder: DataFolder) -> Iterator[str]:
    """Where to listen. The folder around the socket admits only its owner, and that is its access control."""
    folder.socket.parent.mkdir(mode=0o700, exist_ok=True)
    folder.socket.parent.chmod(0o700)
    folder.socket.unlink(missing_ok=True)
    with ExitStack() as stack:
        path = folder.socket.resolve()
        if len(os.fsencode(path)) > _LONGEST_PATH:
            path = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="huizhen-")), "private.sock")
            folder.socket.symlink_to(path)
        stack.callback(folder.socket.unlink, missing_ok=True)
        yield _address(path)


def running_server(folder: DataFolder) -> str | None:
    """The address of the server that is running on this folder, if one is."""
    path = folder.socket.resolve()
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(os.fsencode(path))
        except OSError:
            return None
    return _address(path)


def _address(path: Path) -> str:
    return f"unix:{quote(os.fsencode(path))}"
