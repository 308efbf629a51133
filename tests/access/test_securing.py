"""`huizhen init`, the identity commands, and the servers that refuse to start."""

import shutil

import pytest

from huizhen.client import CallFailed
from huizhen.credentials import Credentials
from huizhen.v1.identity_pb2 import IssueIdentityRequest
from huizhen_server.access.tls import open_tls
from huizhen_server.app import open_appliance
from huizhen_server.errors import InvalidRequest, Misconfigured
from huizhen_server.folder import DataFolder
from huizhen_server.orchestration import certificates
from huizhen_server.orchestration.securing import secure
from huizhen_server.settings import Settings
from tests.access.secured import client
from tests.processes import DISSECTION


def test_init(site):
    assert "huizhen.example, localhost" in site.out("init", "--name", "huizhen.example")
    assert (site.data_dir / "keys" / "signing.key").exists()
    assert {path.stat().st_mode & 0o777 for path in (site.data_dir / "tls").iterdir()} == {0o600}


def test_a_credential_from_its_issue_to_its_revocation(mutual, mutual_site):
    site, issue = mutual_site, ("identity", "issue", "emr", "--role", "clinical", "--out", "emr")
    issued = site.json(*issue)
    assert {path.stat().st_mode & 0o777 for path in (site.folder / "emr").iterdir()} == {0o600}
    assert "not empty" in site.failure(*issue)
    consult = ("consult", DISSECTION, "--server", mutual.address)
    assert site.json(*consult, credentials="emr")["urgency"] == "URGENCY_EMERGENCY"
    assert "set HUIZHEN_CREDENTIALS" in site.failure(*consult)
    assert f"{issued['credential']['id']}  clinical  revoked" in site.out("identity", "revoke", "emr")
    with (
        client(mutual, Credentials.load(site.folder / "emr")) as emr,
        pytest.raises(CallFailed, match="revoked"),
    ):
        emr.consult(DISSECTION)


def test_an_auditor_lists_identities_from_another_machine(tls, tls_site, site):
    (site.folder / "ca.pem").write_bytes(tls_site.nothing.authority)
    (site.folder / "token").write_text(tls_site.tokens["auditor"].token)
    listed = site.out("identity", "list", "--server", tls.address, credentials=site.folder)
    assert [line.split()[1:3] for line in listed.splitlines() if line.endswith(" D-1")] == [
        ["reviewer", "valid"]
    ]
    assert not site.data_dir.exists()


def test_an_identity_needs_tls(site):
    with open_appliance(Settings(data_dir=site.data_dir)) as desk, pytest.raises(Misconfigured, match="init"):
        desk.issue_identity(IssueIdentityRequest(name="his", role="ROLE_CLINICAL"))


def test_a_second_init_changes_nothing_and_a_renewal_keeps_the_authority(own_site):
    folder = DataFolder(own_site.data_dir)
    with own_site.desk() as desk:

        def init(*names, renew=False):
            return secure(folder, names, desk.caller, desk.stores.recorder, renew=renew)

        assert init("localhost").audit_id == ""
        with pytest.raises(Misconfigured, match="--renew"):
            init("huizhen.example")
        with pytest.raises(InvalidRequest, match="without a port"):
            init("huizhen.example:50051", renew=True)
        init("Huizhen.example", "192.0.2.7", renew=True)
        assert init(renew=True).names[:2] == ("huizhen.example", "192.0.2.7")
    assert (folder.tls / "ca.pem").read_bytes() == own_site.nothing.authority
    authority, server = (certificates.read_certificate(folder.tls, name) for name in ("ca", "server"))
    server.verify_directly_issued_by(authority)
    assert [each.event for each in own_site.summaries()].count("server_certified") == 3


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.1"])
def test_beyond_loopback_it_takes_both_tls_and_identities(tmp_path, tls_site, host):
    for data_dir in (tmp_path, tls_site.data_dir):
        with pytest.raises(Misconfigured, match=r"HUIZHEN_HOST.*loopback"):
            open_tls(Settings(data_dir=data_dir, host=host), has_identities=False)
    assert open_tls(Settings(data_dir=tls_site.data_dir, host=host), has_identities=True)


def test_a_missing_tls_folder_does_not_open_the_door(tmp_path):
    with pytest.raises(Misconfigured, match="is gone"):
        open_tls(Settings(data_dir=tmp_path), has_identities=True)
    with pytest.raises(Misconfigured, match="MUTUAL_TLS"):
        open_tls(Settings(data_dir=tmp_path, mutual_tls=True), has_identities=False)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda tls: (tls / "server.pem").write_text("?"), "server.pem is missing or unreadable"),
        (lambda tls: shutil.copy(tls / "ca.key", tls / "server.key"), "is not the unencrypted key"),
        (lambda tls: (tls / "ca.pem").unlink(), "ca.pem is missing"),
        (
            lambda tls: certificates.certify_client(certificates.new_authority(), "x", 0).save(tls, "server"),
            "expired",
        ),
    ],
)
def test_bad_certificates_are_named(tmp_path, tls_site, damage, complaint):
    damage(shutil.copytree(tls_site.data_dir / "tls", tmp_path / "tls"))
    with pytest.raises(Misconfigured, match=complaint):
        open_tls(Settings(data_dir=tmp_path, mutual_tls=True), has_identities=True)
