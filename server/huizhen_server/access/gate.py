"""What every gRPC call passes through: the limit on calls in flight, a worker thread, and its status."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

import grpc

from huizhen_audit.errors import WriteFailed
from huizhen_server.access.metrics import Metrics
from huizhen_server.access.status import to_status
from huizhen_server.errors import Busy, HuizhenError
from huizhen_server.faults import fault_from
from huizhen_server.orchestration.calls import Held

Request = TypeVar("Request")
Reply = TypeVar("Reply")
Context = grpc.aio.ServicerContext[Any, Any]

# More threads would only share the interpreter lock. Two keep a short note from waiting behind a long one.
_CLINICAL_THREADS = 2


class Gate:
    def __init__(self, max_in_flight: int, metrics: Metrics) -> None:
        self._max_in_flight = max_in_flight
        self._in_flight = 0
        self._metrics = metrics
        self._clinical = ThreadPoolExecutor(_CLINICAL_THREADS, "clinical")
        self._other = ThreadPoolExecutor(4, "operator")
        metrics.in_flight.set_function(lambda: self._in_flight)

    async def clinical(
        self, use_case: Callable[[Request], Held[Reply]], request: Request, context: Context
    ) -> Reply:
        """No thread waits for the commit, so calls in flight can share one."""
        return await self._run(use_case.__name__, self._clinical, lambda: use_case(request), context)

    async def other(self, use_case: Callable[[Request], Reply], request: Request, context: Context) -> Reply:
        """For calls that may block for long, such as verifying, and so must not take a clinical thread."""
        return await self._run(use_case.__name__, self._other, lambda: Held(use_case(request)), context)

    def close(self) -> None:
        for threads in (self._clinical, self._other):
            threads.shutdown(cancel_futures=True)

    async def _run(
        self, method: str, threads: ThreadPoolExecutor, start: Callable[[], Held[Reply]], context: Context
    ) -> Reply:
        if self._in_flight >= self._max_in_flight:
            busy = Busy(
                f"The server is at its limit of {self._max_in_flight} calls in flight. Retry shortly."
            )
            await self._refuse(method, busy, context)
        self._in_flight += 1
        try:
            with self._metrics.seconds.labels(method).time():
                held = await asyncio.get_running_loop().run_in_executor(threads, start)
                if held.commit is not None:
                    with suppress(WriteFailed):  # `result` words it
                        await asyncio.wrap_future(held.commit)
                reply = held.result()
        except Exception as error:  # noqa: BLE001 - gRPC would log and send its message, which may quote a note
            await self._refuse(
                method, error if isinstance(error, HuizhenError) else fault_from(error), context
            )
        finally:
            self._in_flight -= 1
        self._metrics.calls.labels(method, "OK").inc()
        return reply

    async def _refuse(self, method: str, error: HuizhenError, context: Context) -> NoReturn:
        self._metrics.calls.labels(method, error.reason).inc()
        status = to_status(error)
        await context.abort(status.code, status.details, tuple(status.trailing_metadata))
