import pytest

from tests.audit.log import Log


@pytest.fixture
def log(tmp_path):
    log = Log(tmp_path)
    log.create()
    yield log
    log.chain.close()
