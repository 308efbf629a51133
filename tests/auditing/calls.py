"""Short forms of the desk's calls."""

import json
import subprocess
import sys

from huizhen.v1 import audit_pb2, consult_pb2, operator_pb2
from tests.processes import DISSECTION

VAGUE = "乏力，有点头晕"


def consult(desk, text=DISSECTION, department="", **fields):
    request = consult_pb2.ConsultRequest(note={"text": text, "department": department}, **fields)
    return desk.consult(request).result()


def show(desk, audit_id):
    return json.loads(desk.show_record(operator_pb2.ShowRecordRequest(audit_id=audit_id)).record_json)


def rows(desk, sql=None, **question):
    return json.loads(desk.audit.query(audit_pb2.QueryRequest(sql=sql, **question)).rows_json)


def order(desk, action, **whom):
    request = audit_pb2.ChangeCustodyRequest(action=f"CUSTODY_ACTION_{action.upper()}", **whom)
    return desk.audit.change_custody(request)


def verify(desk, *checkpoints):
    return desk.verify_audit(operator_pb2.VerifyAuditRequest(checkpoints=checkpoints))


def events(desk, event):
    return [record.summary for record in desk.stores.archive.records() if record.summary.event == event]


def files_holding(content, *folders):
    """By another process: closing a live database's file in this one would drop its lock."""
    program = "import sys, pathlib; print(*[p for f in sys.argv[2:] for p in pathlib.Path(f).rglob('*') "
    program += "if p.is_file() and bytes.fromhex(sys.argv[1]) in p.read_bytes()], sep='\\n', end='')"
    found = subprocess.run(
        [sys.executable, "-c", program, content.hex(), *folders], capture_output=True, check=True
    )
    return found.stdout.decode().splitlines()
