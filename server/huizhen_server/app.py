"""The composition root: one settings object in, the appliance out."""

import logging
import os
import pwd
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING

from huizhen import __version__
from huizhen_audit.files import Lock
from huizhen_server.access.private_socket import running_server
from huizhen_server.errors import Misconfigured, Unavailable
from huizhen_server.folder import DataFolder
from huizhen_server.settings import Settings

if TYPE_CHECKING:
    from huizhen_server.access.desk import Desk
    from huizhen_server.access.server import Addresses

_log = logging.getLogger(__name__)
_POLL_SECONDS = 0.05
_QUIET_SECONDS = 3


class AlreadyServed(Misconfigured):
    """A server owns the data folder. `address` is its private socket."""

    def __init__(self, folder: DataFolder, address: str) -> None:
        super().__init__(f"A server is already running on {folder.root}. Stop it first.")
        self.address = address


@contextmanager
def open_appliance(settings: Settings) -> Iterator["Desk"]:
    """Own the data folder, after any command that owns it now. Raises `AlreadyServed` if a server does."""
    with _owning(DataFolder(settings.data_dir), settings.lock_wait_seconds):
        from huizhen_server.access.desk import Desk
        from huizhen_server.orchestration.knowledge import open_knowledge
        from huizhen_server.orchestration.stores import Stores

        with closing(Stores(settings)) as stores:
            yield Desk(
                _local_caller(), settings, stores, cache(partial(open_knowledge, settings, __version__))
            )


def run_server(settings: Settings, announce: Callable[["Addresses"], None]) -> None:
    with open_appliance(settings) as desk:
        import uvloop

        from huizhen_server.access.server import serve
        from huizhen_server.orchestration.extract import warm_up

        warm_up(desk.knowledge())
        uvloop.run(serve(desk, announce))


@contextmanager
def _owning(folder: DataFolder, patience: float) -> Iterator[None]:
    lock, started, told = Lock(folder.lock), time.monotonic(), False
    while not _try_lock(folder, lock):
        if address := running_server(folder):
            raise AlreadyServed(folder, address)
        waited = time.monotonic() - started
        if waited >= patience:
            raise Unavailable(
                f"Another huizhen command is still using {folder.root}. Try again when it ends."
            )
        if waited > _QUIET_SECONDS and not told:
            _log.warning("Waiting for another huizhen command to finish with %s", folder.root)
            told = True
        time.sleep(_POLL_SECONDS)
    try:
        yield
    finally:
        lock.release()


def _try_lock(folder: DataFolder, lock: Lock) -> bool:
    try:
        folder.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        return lock.try_acquire()
    except OSError as error:
        problem = f"The data folder {folder.root} cannot be used: {error.strerror}."
        raise Misconfigured(f"{problem} Set HUIZHEN_DATA_DIR to a folder that you can write to.") from None


def _local_caller() -> str:
    """From the user id, not the environment, which the user could set to anything."""
    try:
        return f"local:{pwd.getpwuid(os.getuid()).pw_name}"
    except KeyError:
        return f"local:{os.getuid()}"
