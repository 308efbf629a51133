"""The schema. A change here needs a migration, and `REVISION` to name it."""

from sqlalchemy import Boolean, Column, DateTime, Index, Integer, LargeBinary, MetaData, String, Table

REVISION = "0002"

metadata = MetaData()

# Every chain that this appliance has written, so that a missing one is noticed. The last is in use.
chains = Table(
    "chains",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("name", String, nullable=False, unique=True),
)

# `subject` is a patient's pseudonym, or null for the key of one anonymous record.
bundle_keys = Table(
    "bundle_keys",
    metadata,
    Column("id", String, primary_key=True),
    Column("subject", String, unique=True),
    Column("wrapped", LargeBinary, nullable=False),
)

# Calls that carry an idempotency key or change state. `committed` turns true once the record exists.
reservations = Table(
    "reservations",
    metadata,
    Column("request_key", String, primary_key=True),
    Column("request_digest", String, nullable=False),
    Column("audit_id", String, nullable=False, unique=True),
    Column("committed", Boolean, nullable=False, index=True),
)

# Consults that need a senior's sign-off.
sign_offs = Table(
    "sign_offs",
    metadata,
    Column("audit_id", String, primary_key=True),
    Column("consulted_at", DateTime, nullable=False),
    Column("department", String, nullable=False),
    Column("urgency", String, nullable=False),
    Column("status", String, nullable=False),
    Column("settled_by", String),
    Index("ix_sign_offs_queue", "status", "consulted_at"),
)

# What identities prove themselves with. A row is never deleted, so a name cannot come back in another role.
credentials = Table(
    "credentials",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("role", String, nullable=False),
    Column("token_digest", String, nullable=False),
    Column("certificate_digest", String, nullable=False),
    Column("issued_at", DateTime, nullable=False),
    Column("expires_at", DateTime, nullable=False),
    Column("revoked_at", DateTime),
)
