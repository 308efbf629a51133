"""A decision keeps its own knowledge. The command's tests do this with a second pack too."""

from dataclasses import replace

from typer.testing import CliRunner

from huizhen.v1 import audit_pb2
from huizhen_server.cli.main import app
from tests.auditing.calls import consult, rows
from tests.library.documents import DISSECTION_GUIDE


def test_replay_and_the_report_after_a_clause_is_retired(opened, tmp_path, cache_dir):
    def library(*arguments):
        settings = {"HUIZHEN_DATA_DIR": str(tmp_path / "data"), "HUIZHEN_CACHE_DIR": str(cache_dir)}
        assert CliRunner().invoke(app, ["library", *arguments], env=settings).exit_code == 0

    (tmp_path / "guide.md").write_text(DISSECTION_GUIDE, encoding="utf-8")
    library("import", str(tmp_path / "guide.md"))
    with opened() as desk:
        reply = consult(desk)
    clause = reply.directions[0].citations[0].source_id
    library("retire", clause, "--reviewer", "r1", "--reason", "outdated")

    with opened() as desk:
        shown = rows(desk, report="AUDIT_REPORT_RETIRED")
        assert [(row["source_id"], row["audit_id"]) for row in shown] == [(clause, reply.audit_id)]
        request = audit_pb2.ReplayRequest(audit_id=reply.audit_id, current_knowledge=True)
        assert any(clause in each.recorded for each in desk.audit.replay(request).differences)

        today = desk.knowledge()
        upgraded = replace(today, pack=replace(today.pack, digest="another"))
        then = replace(desk.audit, knowledge=lambda: upgraded).replay(
            audit_pb2.ReplayRequest(audit_id=reply.audit_id)
        )
        assert (then.pack_digest, list(then.differences)) == (reply.versions.pack_digest, [])
