"""Alembic migrations. `Database` runs them when it finds an older schema."""
