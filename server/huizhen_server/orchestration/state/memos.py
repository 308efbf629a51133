"""Single values that the appliance remembers between runs."""

from sqlalchemy import delete, insert, select

from huizhen_server.orchestration.state.database import Database
from huizhen_server.orchestration.state.tables import memos


def recall(database: Database, name: str) -> str:
    with database.transaction() as connection:
        return connection.scalar(select(memos.c.value).where(memos.c.name == name)) or ""


def remember(database: Database, name: str, value: str) -> None:
    with database.transaction() as connection:
        connection.execute(delete(memos).where(memos.c.name == name))
        connection.execute(insert(memos).values(name=name, value=value))
