import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from huizhen_server.errors import Misconfigured
from huizhen_server.orchestration.state.database import Database, migrate
from huizhen_server.orchestration.state.tables import REVISION, metadata


def test_the_migrations_build_the_schema_that_a_new_folder_gets():
    engine = create_engine("sqlite://")
    with engine.begin() as connection:
        migrate(connection)
        context = MigrationContext.configure(connection)
        assert (context.get_current_revision(), compare_metadata(context, metadata)) == (REVISION, [])
    engine.dispose()


def test_a_folder_from_a_newer_version_is_refused(tmp_path):
    path = tmp_path / "state.sqlite"
    Database(path).close()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Misconfigured, match="newer"):
        Database(path)
