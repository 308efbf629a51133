"""Every later version must open this data folder. Never make it again: add a folder for each new format.

It has two chains, of SHA-256 and of SM3, a rotated key, an erased patient and a consult that awaits sign-off.
It was copied while open, so its last records are in the write-ahead logs. Its keys protect nothing else.
"""

import json
import tarfile
from dataclasses import replace
from pathlib import Path

from huizhen.v1 import review_pb2
from huizhen_server.orchestration.auditing.attestation import verify_export
from tests.auditing.calls import VAGUE, consult, rows, show, verify
from tests.processes import DISSECTION


def test_a_data_folder_of_format_1_opens(opened, tmp_path):
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as stored:
        stored.extractall(tmp_path, filter="data")
    then = json.loads((tmp_path / "expected.json").read_text())

    assert verify_export(tmp_path / "export", [bytes.fromhex(then["public_key"])], then["checkpoints"]).intact
    with opened(audit_hash="sm3") as desk:
        assert [chain.problem for chain in verify(desk, *then["checkpoints"]).chains] == ["", ""]
        assert show(desk, then["kept"])["bundle"]["case"]["passages"][0]["text"] == DISSECTION
        assert show(desk, then["erased"])["custody"]["erased"]
        pending = desk.list_pending(review_pb2.ListPendingSignOffsRequest()).pending
        assert then["awaiting"] in [each.audit_id for each in pending]
        retrying = replace(desk, caller="local:huizhen")
        assert consult(retrying, patient_id="P1", idempotency_key="first").audit_id == then["kept"]

        new = consult(desk, VAGUE, patient_id="P1").audit_id
        assert show(desk, new)["subject"] == show(desk, then["kept"])["subject"]
        decided = {row["audit_id"] for row in rows(desk, "FROM decisions")}
        assert decided == {new, then["kept"], then["erased"], then["awaiting"]}
        assert verify(desk, *then["checkpoints"]).intact
