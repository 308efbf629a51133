from contextlib import contextmanager

import pytest

from huizhen_server.app import open_appliance
from huizhen_server.orchestration import knowledge
from huizhen_server.settings import Settings


@pytest.fixture
def opened(tmp_path, cache_dir, pack, monkeypatch):
    """Opens an appliance in this process. Keyword arguments are settings."""
    open_pack = knowledge.open_pack
    monkeypatch.setattr(
        knowledge,
        "open_pack",
        lambda cache, overlays, *more: open_pack(cache, overlays, *more) if overlays else pack,
    )

    @contextmanager
    def appliance(name="data", **settings):
        with open_appliance(Settings(data_dir=tmp_path / name, cache_dir=cache_dir, **settings)) as desk:
            yield desk

    return appliance


@pytest.fixture
def desk(opened):
    with opened() as desk:
        yield desk
