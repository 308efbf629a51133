"""What the operating system denies to the process that runs a statement. None of it can be undone."""

import ctypes
import math
import os
import resource
import signal
import struct
import sys
import threading
import time
from collections.abc import Iterable
from pathlib import Path

_LIGHT_SECONDS = 2
# linux/landlock.h and linux/prctl.h
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_PATH_BENEATH = 1
_READ_FILE, _READ_FOLDER = 1 << 2, 1 << 3
_FIRST_VERSION_RIGHTS = (1 << 13) - 1
_NO_NEW_PRIVILEGES = 38


def give_way() -> None:
    """Lower the priority once the statement proves heavy. At once, a busy server would starve a light one."""

    def watch() -> None:
        while time.process_time() < _LIGHT_SECONDS:
            time.sleep(0.1)
        os.setpriority(os.PRIO_PROCESS, os.getpid(), 19)

    threading.Thread(target=watch, daemon=True).start()


def confine(files: Iterable[str], memory_bytes: int, seconds: float) -> bool:
    """Returns whether the kernel also bars other files. DuckDB's own memory limit is not a ceiling."""
    for kind, most in (
        (resource.RLIMIT_DATA, memory_bytes),
        (resource.RLIMIT_FSIZE, 0),
        (resource.RLIMIT_CORE, 0),
    ):
        resource.setrlimit(kind, (most, most))
    signal.alarm(math.ceil(seconds) + 1)  # for when the parent, which keeps the deadline, has been killed
    return sys.platform == "linux" and _read_only({Path(file).parent for file in files})


def _read_only(folders: Iterable[Path]) -> bool:
    """Landlock binds the calling thread, which is the one that DuckDB works on."""
    libc = ctypes.CDLL(None, use_errno=True)
    handled = struct.pack("=Q", _FIRST_VERSION_RIGHTS)
    ruleset = libc.syscall(_CREATE_RULESET, handled, ctypes.c_size_t(len(handled)), 0)
    if ruleset < 0:
        return False
    results = []
    for folder in folders:
        descriptor = os.open(folder, os.O_PATH)
        rule = struct.pack("=Qi", _READ_FILE | _READ_FOLDER, descriptor)
        results.append(libc.syscall(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0))
        os.close(descriptor)
    results.append(libc.prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0))))
    results.append(libc.syscall(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)
    if any(results):
        raise OSError(ctypes.get_errno(), "Landlock refused the rules")
    return True
