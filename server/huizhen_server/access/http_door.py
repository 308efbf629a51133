"""Puts the door before every HTTP route. A route finds who is calling in `request.state.caller`."""

import asyncio
from typing import Any

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from huizhen_server.access.door import Door, Knock
from huizhen_server.access.roles import PERMISSIONS
from huizhen_server.access.status import HTTP_CODES
from huizhen_server.errors import HuizhenError, NotFound, Unauthenticated
from huizhen_server.faults import fault_from

_CERTIFICATE = "client_certificate"


class CertificateProtocol(H11Protocol):
    """Uvicorn does not tell an application of the client's certificate, so this adds it to the state."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if tls := transport.get_extra_info("ssl_object"):
            self.app_state: dict[str, Any] = {**self.app_state, _CERTIFICATE: tls.getpeercert(True)}


class HttpDoor:
    """It matches a request against the table, not the router, so a route with no row cannot be reached."""

    def __init__(self, app: ASGIApp, door: Door) -> None:
        self._app = app
        self._door = door
        rows = sorted((row for row in PERMISSIONS if " " in row), key=lambda row: row.count("{"))
        self._rows = [(row, row.split()[0], compile_path(row.split()[1])[0]) for row in rows]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            scope["state"]["caller"] = await self._door.admit(self._knock(scope))
            await self._app(scope, receive, send)
        except Exception as error:  # noqa: BLE001 - uvicorn would log its message, which may quote a note
            told = error if isinstance(error, HuizhenError) else fault_from(error)
            await _refusal(told)(scope, receive, send)

    def _knock(self, scope: Scope) -> Knock:
        for row, method, path in self._rows:
            if scope["method"] == method and path.fullmatch(scope["path"]):
                authorization = Headers(scope=scope).get("authorization", "")
                peer = scope["client"][0] if scope["client"] else ""
                return Knock(row, peer, authorization, scope["state"].get(_CERTIFICATE) or b"")
        raise NotFound("The table of roles has no such route. Check the method and the path.")


def _refusal(error: HuizhenError) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, Unauthenticated) else None
    code = next((HTTP_CODES[kind] for kind in type(error).__mro__ if kind in HTTP_CODES), 500)
    return JSONResponse({"reason": error.reason, "message": str(error)}, code, headers)
