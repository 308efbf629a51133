"""An auditor's day beside a running server, and what a server does unasked."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from huizhen.client import CallFailed
from huizhen.v1.consult_pb2 import ConsultRequest
from tests.library.documents import DISSECTION_GUIDE
from tests.processes import DISSECTION, eventually


def test_what_an_auditor_takes_away_is_checked_with_the_first_public_key_alone(site):
    def keep(name, *arguments):
        (site.folder / name).write_text(site.out("audit", *arguments), encoding="utf-8")

    with site.serving() as server:
        audit_id = server.client.consult(DISSECTION).audit_id
        with pytest.raises(CallFailed):
            server.client.consult(ConsultRequest(patient_id="x" * 300))
        keep("key", "public-key")
        keep("checkpoint", "checkpoint")
        site.out("audit", "rotate-key")
        keep("included", "prove", audit_id)
        keep("grown", "prove", "--since", "checkpoint")
        site.out("audit", "export", "export")
        site.out("audit", "verify", "--checkpoint", "checkpoint")
        refused = site.json("audit", "query", "SELECT failure FROM access WHERE event = 'call_refused'")
        assert refused == [{"failure": "INVALID_REQUEST"}]
    shutil.rmtree(site.data_dir)

    offline = ("audit", "verify", "--export", "export", "--key", "key", "--checkpoint", "checkpoint")
    assert "intact" in site.out(*offline)
    assert audit_id in site.out("audit", "check-proof", "included", "--key", "key")
    assert "changed none" in site.out("audit", "check-proof", "grown", "--key", "key")
    assert not site.data_dir.exists()
    (site.folder / "key").write_text("ab" * 32)
    assert "trusted key" in site.failure(*offline)
    assert "keys have been replaced" in site.failure("audit", "verify", "--checkpoint", "checkpoint")


def test_a_server_verifies_on_a_schedule_and_goes_on_serving(site):
    with site.serving(verify_every_seconds=0.2) as server:
        before = site.records()
        eventually(lambda: site.records() > before)
        assert server.metric("huizhen_audit_intact") == 1
        next(site.data_dir.glob("audit/*")).joinpath("checkpoint").write_text("forged")
        eventually(lambda: "DAMAGED" in server.log.read_text())
        assert server.metric("huizhen_audit_intact") == 0
        assert server.client.consult(DISSECTION).audit_id
    assert server.process.returncode == 0


@pytest.mark.integration
def test_replay_uses_a_decisions_own_knowledge_and_a_report_says_who_saw_a_retired_clause(site):
    """It compiles a second pack, which is too slow for `make test`."""
    overlay = site.folder / "ours"
    (overlay / "conditions").mkdir(parents=True)
    (overlay / "conditions/ours.yaml").write_text("aortic_dissection: {icd10: I71.9}", "utf-8")
    (site.folder / "guide.md").write_text(DISSECTION_GUIDE, encoding="utf-8")
    site.out("library", "import", "guide.md")
    reply = site.json("consult", DISSECTION, overlays=overlay)
    audit_id, clause = reply["audit_id"], reply["directions"][0]["citations"][0]["source_id"]
    assert site.json("audit", "report", "retired") == []
    shutil.rmtree(overlay)
    site.out("library", "retire", clause, "--reviewer", "r1", "--reason", "outdated")

    shown = site.json("audit", "report", "retired")
    assert [(row["source_id"], row["audit_id"]) for row in shown] == [(clause, audit_id)]
    site.out("backup", "create", "backup", "--keys", "vault")
    shutil.rmtree(site.data_dir)
    site.out("backup", "restore", "backup", "--keys", "vault")
    assert "Every stage is the same" in site.out("audit", "replay", audit_id)
    today = site.run("audit", "replay", audit_id, "--current-knowledge", "--json")
    changed = {each["path"]: each["recorded"] for each in json.loads(today.stdout)["differences"]}
    assert (today.returncode, changed["advice.directions[0].icd10"]) == (1, '"I71.9"')


@pytest.mark.integration
@pytest.mark.parametrize("min_free_mib", [0, 8])
def test_a_disk_that_really_fills_loses_nothing_and_the_server_recovers(site, min_free_mib):
    """The server gets a small file system of its own, in a user namespace."""
    site.data_dir.mkdir()
    plain = site.command
    mount = 'mount -t tmpfs -o size=32m tmpfs "$HUIZHEN_DATA_DIR" && exec "$@"'
    site.command = ("unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh", *plain)
    requests = [ConsultRequest(note={"text": f"胸痛{n + 1}小时"}, idempotency_key=str(n)) for n in range(400)]
    with site.serving(min_free_mib=min_free_mib) as server:
        disk = Path(f"/proc/{server.process.pid}/root{site.data_dir}")
        answered = [server.client.consult(requests[0])]
        room = shutil.disk_usage(disk).free - (min_free_mib << 20)
        (disk / "filler").write_bytes(bytes(room - (300 << 10)))
        with pytest.raises(CallFailed) as refused:
            answered.extend(map(server.client.consult, requests[1:]))
        assert refused.value.reason == "CANNOT_RECORD"
        with suppress(OSError):
            (disk / "more").write_bytes(bytes(1 << 20))  # what the failed write gave back
        with pytest.raises(CallFailed):
            server.client.consult(DISSECTION)
        assert server.get("/readyz")[0] == 503

        (disk / "filler").unlink()
        eventually(lambda: server.get("/readyz")[0] == 200)
        again = [server.client.consult(request) for request in requests[: len(answered) + 1]]
        assert again[:-1] == answered
        site.command, site.data_dir = (
            plain,
            shutil.copytree(disk, site.folder / "copy", ignore=lambda *_: ["run"]),
        )
    assert site.json("audit", "verify")["intact"]
    decisions = site.json("audit", "query", "SELECT audit_id FROM decisions")
    assert {reply.audit_id for reply in again} <= {row["audit_id"] for row in decisions}
