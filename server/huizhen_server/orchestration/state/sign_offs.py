"""The queue of consults that await sign-off. Only audit records change it."""

import json
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection, func, insert, select, update

from huizhen_audit.record import Record
from huizhen_kb.vocabulary import Urgency
from huizhen_server.orchestration.calls import Event
from huizhen_server.orchestration.state.database import Database
from huizhen_server.orchestration.state.tables import sign_offs

LABEL = "sign_off"


class SignOffStatus(StrEnum):
    NOT_REQUIRED = "not_required"
    AWAITING = "awaiting"
    APPROVED = "approved"
    REJECTED = "rejected"


@dataclass(frozen=True, slots=True)
class Standing:
    status: SignOffStatus
    sign_off_audit_id: str = ""


@dataclass(frozen=True, slots=True)
class PendingSignOff:
    audit_id: str
    consulted_at: datetime
    department: str
    urgency: Urgency


@dataclass(frozen=True, slots=True)
class Backlog:
    pending: tuple[PendingSignOff, ...]
    total: int


def follow(connection: Connection, record: Record) -> None:
    summary = record.summary
    if summary.event == Event.CONSULT and json.loads(summary.labels).get(LABEL) == SignOffStatus.AWAITING:
        connection.execute(
            insert(sign_offs).values(
                audit_id=summary.audit_id,
                key_id=record.payload.key_id,
                consulted_at=record.recorded_at,
                department=summary.department,
                urgency=summary.outcome,
                status=SignOffStatus.AWAITING,
            )
        )
    elif summary.event == Event.SIGN_OFF:
        consult = update(sign_offs).where(sign_offs.c.audit_id == summary.refers_to)
        connection.execute(consult.values(status=summary.outcome, settled_by=summary.audit_id))


def standing_of(database: Database, audit_id: str) -> Standing:
    with database.transaction() as connection:
        row = connection.execute(select(sign_offs).where(sign_offs.c.audit_id == audit_id)).first()
    if row is None:
        return Standing(SignOffStatus.NOT_REQUIRED)
    return Standing(SignOffStatus(row.status), row.settled_by or "")


def backlog(database: Database, limit: int) -> Backlog:
    awaiting = sign_offs.c.status == SignOffStatus.AWAITING
    oldest = select(sign_offs).where(awaiting).order_by(sign_offs.c.consulted_at).limit(limit)
    with database.transaction() as connection:
        rows = connection.execute(oldest).all()
        total = connection.execute(select(func.count()).where(awaiting)).scalar_one()
    pending = (PendingSignOff(r.audit_id, r.consulted_at, r.department, Urgency(r.urgency)) for r in rows)
    return Backlog(tuple(pending), total)
