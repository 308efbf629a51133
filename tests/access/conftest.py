import pytest

from tests.access.secured import SecuredSite


@pytest.fixture
def own_site(tmp_path, cache_dir):
    return SecuredSite(tmp_path, cache_dir)


@pytest.fixture(scope="session")
def tls_site(tmp_path_factory, cache_dir):
    return SecuredSite(tmp_path_factory.mktemp("tls"), cache_dir)


@pytest.fixture(scope="session")
def tls(tls_site):
    with tls_site.serving(tls_site.tokens["clinical"], require_sign_off=True) as running:
        yield running


@pytest.fixture(scope="session")
def mutual_site(tmp_path_factory, cache_dir):
    return SecuredSite(tmp_path_factory.mktemp("mutual"), cache_dir)


@pytest.fixture(scope="session")
def mutual(mutual_site):
    with mutual_site.serving(mutual_site.certificates["clinical"], mutual_tls=True) as running:
        yield running
