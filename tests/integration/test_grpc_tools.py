"""The API as buf and grpcurl see it."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.processes import DISSECTION

pytestmark = pytest.mark.integration

PROTO = Path(__file__).parents[2] / "proto"


def run(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not on PATH; `make test-integration` installs it")
    return subprocess.run([program, *arguments], capture_output=True, encoding="utf-8", check=False)


def grpcurl(server, method, request):
    return run("grpcurl", "-plaintext", "-d", json.dumps(request), server.address, method)


@pytest.mark.parametrize("check", [("lint",), ("format", "--diff", "--exit-code")])
def test_buf_has_no_complaint(check):
    done = run("buf", *check, PROTO)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_grpcurl_finds_the_services_and_their_health(server):
    assert "huizhen.v1.ConsultService" in run("grpcurl", "-plaintext", server.address, "list").stdout
    assert json.loads(grpcurl(server, "grpc.health.v1.Health/Check", {}).stdout) == {"status": "SERVING"}


def test_grpcurl_consults_by_reflection(server):
    request = {"note": {"text": DISSECTION}}
    reply = json.loads(grpcurl(server, "huizhen.v1.ConsultService/Consult", request).stdout)
    assert reply["directions"][0]["icd10"] == "I71.0"
    stream = grpcurl(server, "huizhen.v1.ConsultService/StreamConsult", request).stdout
    assert stream.index('"reading"') < stream.index('"alerts"') < stream.index('"consult"')


def test_grpcurl_shows_an_errors_details(server):
    complaint = grpcurl(server, "huizhen.v1.ConsultService/Consult", {}).stderr
    assert all(words in complaint for words in ("InvalidArgument", "INVALID_REQUEST", "note.text"))


@pytest.mark.parametrize("mutual", [False, True])
def test_grpcurl_calls_a_secured_server(site, mutual):
    site.out("init")
    site.out("identity", "issue", "his", "--role", "clinical", "--out", "his")
    his = site.folder / "his"
    token = ("-H", f"authorization: Bearer {(his / 'token').read_text().strip()}")
    proof = ("-cert", his / "client.pem", "-key", his / "client.key") if mutual else token
    with site.serving(mutual_tls=mutual) as server:
        request = json.dumps({"note": {"text": DISSECTION}})
        call = ("-cacert", his / "ca.pem", "-d", request, server.address, "huizhen.v1.ConsultService/Consult")
        assert json.loads(run("grpcurl", *proof, *call).stdout)["urgency"] == "URGENCY_EMERGENCY"
        assert run("grpcurl", "-connect-timeout", "2", *call).returncode != 0
