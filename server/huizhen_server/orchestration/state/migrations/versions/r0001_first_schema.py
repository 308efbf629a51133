"""Chains, bundle keys, erasures, memos, reservations and sign-offs."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, DateTime, Integer, LargeBinary, String, false

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "chains",
        Column("number", Integer, primary_key=True),
        Column("name", String, nullable=False, unique=True),
    )
    op.create_table(
        "bundle_keys",
        Column("id", String, primary_key=True),
        Column("subject", String, unique=True),
        Column("wrapped", LargeBinary, nullable=False),
        Column("last_used", Date, nullable=False, index=True),
        Column("held", Boolean, nullable=False, server_default=false()),
        Column("restricted", Boolean, nullable=False, server_default=false()),
        Column("erasure_due", Boolean, nullable=False, server_default=false()),
    )
    op.create_table("erasures", Column("key_id", String, primary_key=True))
    op.create_table(
        "memos", Column("name", String, primary_key=True), Column("value", String, nullable=False)
    )
    op.create_table(
        "reservations",
        Column("request_key", String, primary_key=True),
        Column("request_digest", String, nullable=False),
        Column("audit_id", String, nullable=False, unique=True),
        Column("committed", Boolean, nullable=False, index=True),
        Column("key_id", String, index=True),
    )
    op.create_table(
        "sign_offs",
        Column("audit_id", String, primary_key=True),
        Column("key_id", String, nullable=False, index=True),
        Column("consulted_at", DateTime, nullable=False),
        Column("department", String, nullable=False),
        Column("urgency", String, nullable=False),
        Column("status", String, nullable=False),
        Column("settled_by", String),
    )
    op.create_index("ix_sign_offs_queue", "sign_offs", ["status", "consulted_at"])
