"""Installing as a user does, and running outside the checkout. These fetch the dependencies."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import DISSECTION, Site

pytestmark = pytest.mark.integration

CHECKOUT = Path(__file__).parents[2]


def from_wheel(folder):
    """Built by way of the source distribution, so that a file missing from either shows."""
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder / "dist", CHECKOUT], check=True)
    return ["-c", CHECKOUT / "constraints.txt", next(folder.glob("dist/*.whl"))]


def from_git(_):
    """The last commit, and with no pins, as `pip install git+…` gives it."""
    return [f"git+{CHECKOUT.as_uri()}"]


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_an_installed_copy_works_on_its_own(tmp_path, source):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    install = [tmp_path / "venv/bin/pip", "install", "--quiet", "--no-compile"]
    subprocess.run([*install, *source(tmp_path)], check=True)
    site = Site(tmp_path, tmp_path / "cache", (tmp_path / "venv/bin/huizhen",))

    assert "主动脉夹层" in site.out("consult", DISSECTION)
    with site.serving() as server:
        assert server.client.consult(DISSECTION).directions[0].icd10 == "I71.0"
        assert "intact, 3 records" in site.out("audit", "verify")
    assert list(tmp_path.glob("venv/lib/*/site-packages/huizhen_server/**/migrations/versions/*.py"))
