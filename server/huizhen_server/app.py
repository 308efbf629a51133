"""The composition root: one settings object in, the appliance out."""

import logging
import os
import pwd
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from huizhen import __version__
from huizhen_audit.files import Lock
from huizhen_server.access.private_socket import running_server
from huizhen_server.errors import Misconfigured, Unavailable
from huizhen_server.folder import DataFolder
from huizhen_server.settings import Settings

if TYPE_CHECKING:
    from huizhen_models.registry import Registry
    from huizhen_server.access.desk import Desk
    from huizhen_server.access.server import Addresses
    from huizhen_server.orchestration.auditing.restore import Restored
    from huizhen_server.orchestration.knowledge import Knowledge, Versions
    from huizhen_server.orchestration.serving.scheduler import Scheduler

_log = logging.getLogger(__name__)
_POLL_SECONDS = 0.05
_QUIET_SECONDS = 3


class AlreadyServed(Misconfigured):
    """A server owns the data folder. `address` is its private socket."""

    def __init__(self, folder: DataFolder, address: str) -> None:
        super().__init__(f"A server is already running on {folder.root}. Stop it first.")
        self.address = address


@contextmanager
def open_appliance(settings: Settings, rows: int | None = 1) -> Iterator["Desk"]:
    """Own the data folder, after any command that owns it now. Raises `AlreadyServed` if a server does.

    `rows` is how many notes a command has, or None for a server.
    """
    with _owning(DataFolder(settings.data_dir), settings.lock_wait_seconds), ExitStack() as stack:
        from huizhen_server.access.desk import Desk
        from huizhen_server.orchestration.auditing.configuration import adopt
        from huizhen_server.orchestration.knowledge import open_knowledge
        from huizhen_server.orchestration.serving.opening import for_command, for_server
        from huizhen_server.orchestration.stores import Stores

        stores = stack.enter_context(closing(Stores(settings)))
        knowledge = cache(lambda: adopt(open_knowledge(settings, __version__), _local_caller(), stores))

        @cache
        def scheduler() -> "Scheduler":
            prepare = partial(_prepare_worker, settings, knowledge().versions, knowledge().tiers.registry)
            parts = (settings, stores, knowledge(), prepare)
            return stack.enter_context(for_server(*parts) if rows is None else for_command(*parts, rows))

        yield Desk(_local_caller(), settings, stores, knowledge, scheduler)


def run_server(settings: Settings, announce: Callable[["Addresses"], None]) -> None:
    with open_appliance(settings, rows=None) as desk:
        import uvloop

        from huizhen_server.access.server import serve

        _warm_up(desk.knowledge())
        desk.scheduler()
        # An emergency passes through three threads, each of which may wait this long for the interpreter.
        sys.setswitchinterval(0.001)
        uvloop.run(serve(desk, announce))


def restore_appliance(settings: Settings, backup: Path, keys: Path, accept_expired: bool) -> "Restored":
    from huizhen_server.orchestration.auditing.restore import restore

    with _owning(DataFolder(settings.data_dir), settings.lock_wait_seconds):
        return restore(backup, keys, _local_caller(), settings, accept_expired=accept_expired)


def _prepare_worker(settings: Settings, versions: "Versions", registry: "Registry") -> "Knowledge":
    """Runs in a new worker, which must answer exactly as the others do."""
    from huizhen_server.orchestration.knowledge import open_knowledge

    knowledge = open_knowledge(settings, __version__, versions.pack_digest, registry)
    if knowledge.versions != versions:
        raise Misconfigured("The code or the knowledge has changed since the server started. Restart it.")
    _warm_up(knowledge)
    return knowledge


def _warm_up(knowledge: "Knowledge") -> None:
    """Build what a consult builds on first use, so that the first patient does not wait for it."""
    from huizhen_server.access.replies import render_consult
    from huizhen_server.clinical.case import Note
    from huizhen_server.clinical.intake.red_flags import red_flag
    from huizhen_server.orchestration.consult import Consulting
    from huizhen_server.orchestration.knowledge import admit_today

    note = Note(text="胸痛1小时, fever, T 38℃")
    case = admit_today(note, knowledge.pack)
    red_flag(note, case.today, knowledge.pack)
    Consulting(render_consult, require_sign_off=False, library=knowledge.current_library()).compute(
        case, knowledge, None
    )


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
