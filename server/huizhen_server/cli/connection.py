"""Chooses who answers a command: the named server, the data folder's own server, or this process."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from huizhen_server.access.desk import Desk
    from huizhen_server.cli.remote import RemoteDesk


@contextmanager
def connect(server: str | None = None, rows: int = 1) -> Iterator["Desk | RemoteDesk"]:
    with ExitStack() as stack:
        named = server is not None
        if server is None:
            from huizhen_server.app import AlreadyServed, open_appliance
            from huizhen_server.settings import load_settings

            try:
                desk = stack.enter_context(open_appliance(load_settings(), rows))
            except AlreadyServed as served:
                server = served.address
            else:
                yield desk
                return
        from huizhen_server.cli.remote import RemoteDesk, load_credentials

        yield stack.enter_context(closing(RemoteDesk(server, load_credentials() if named else None)))
