"""The HTTP port."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from huizhen_server.access.metrics import Metrics


class HttpServer(uvicorn.Server):
    def __init__(self, is_ready: Callable[[], bool], metrics: Metrics) -> None:
        routes = _routes(is_ready, metrics)
        super().__init__(
            uvicorn.Config(
                routes, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=2
            )
        )

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are left to `serve`, which stops gRPC too."""
        yield


def _routes(is_ready: Callable[[], bool], metrics: Metrics) -> FastAPI:
    # The generated documentation pages load scripts from the internet.
    routes = FastAPI(openapi_url=None)

    @routes.get("/readyz")
    async def readyz() -> Response:
        return PlainTextResponse("ready\n") if is_ready() else PlainTextResponse("not ready\n", 503)

    @routes.get("/metrics")
    async def prometheus() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return routes
