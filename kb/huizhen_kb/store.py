"""Opening a pack by its hash, compiling it only the first time."""

import gc
import hashlib
import pickle
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from filelock import FileLock

from huizhen_kb.pack import Pack

_PACKAGE = Path(__file__).parent
CORE = _PACKAGE / "packs" / "core"


def open_pack(cache_dir: Path, overlays: Sequence[Path] = (), digest: str = "", *, core: Path = CORE) -> Pack:
    """The core pack with its overlays. `cache_dir` holds pickles, so only the appliance may write to it.

    Given a `digest`, the pack compiled under it is preferred to the files as they now are.
    """
    layers = [core, *overlays]
    digest = digest or pack_digest(layers)
    compiler = _hash(_PACKAGE, _PACKAGE.glob("*.py")) + sys.version + np.__version__
    cached = cache_dir / f"{digest[:32]}-{hashlib.sha256(compiler.encode()).hexdigest()[:16]}.pickle"
    cache_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    gc.disable()  # collecting while a million objects are made would double the start-up time
    try:
        if pack := _read(cached):  # without the lock, so that workers load side by side
            return pack
        with FileLock(cache_dir / "compile.lock"):
            if pack := _read(cached):
                return pack
            if digest == pack_digest(layers):
                return _compile(layers, digest, cached)
        return open_pack(cache_dir, overlays, core=core)
    finally:
        gc.freeze()  # and they live as long as the process, so no later collection need visit them
        gc.enable()


def pack_digest(layers: Sequence[Path]) -> str:
    return hashlib.sha256(
        "".join(_hash(layer, layer.rglob("*.y*ml")) for layer in layers).encode()
    ).hexdigest()


def _hash(root: Path, files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.relative_to(root).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _read(cached: Path) -> Pack | None:
    """The file starts with the hash of the rest, so a torn or damaged one is compiled afresh."""
    content = memoryview(cached.read_bytes() if cached.exists() else b"")
    if hashlib.sha256(content[32:]).digest() != content[:32]:
        return None
    pack: Pack = pickle.loads(content[32:])  # noqa: S301 - written below, in the appliance's own folder
    return pack


def _compile(layers: Sequence[Path], digest: str, cached: Path) -> Pack:
    from huizhen_kb.compiler import compile_pack

    pack = compile_pack(layers, digest)
    content = pickle.dumps(pack, pickle.HIGHEST_PROTOCOL)
    cached.write_bytes(hashlib.sha256(content).digest() + content)
    return pack
