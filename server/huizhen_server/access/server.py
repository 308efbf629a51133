"""Runs the listeners until a signal stops them."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from huizhen.v1 import consult_pb2_grpc, operator_pb2_grpc, review_pb2_grpc
from huizhen_server.access.desk import Desk
from huizhen_server.access.gate import Gate
from huizhen_server.access.http import HttpServer
from huizhen_server.access.metrics import Metrics
from huizhen_server.access.private_socket import listening_address
from huizhen_server.access.servicers import ConsultServicer, OperatorServicer, ReviewServicer
from huizhen_server.errors import Misconfigured
from huizhen_server.folder import DataFolder

MAX_REQUEST_BYTES = 4 << 20
PUBLIC_SERVICES = ("huizhen.v1.ConsultService", "huizhen.v1.ReviewService")

_OPTIONS = (
    ("grpc.max_receive_message_length", MAX_REQUEST_BYTES),
    # By default gRPC lets a second server share the port, and take half of the calls.
    ("grpc.so_reuseport", 0),
)
_GRACE_SECONDS = 10
_HEALTH_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Addresses:
    grpc: str
    http: str


async def serve(public: Desk, private: Desk, announce: Callable[[Addresses], None]) -> None:
    """`public` answers the network port and `private` the socket in the data folder."""
    settings, recorder = public.settings, public.stores.recorder
    stopping = asyncio.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(stop_signal, stopping.set)

    def is_ready() -> bool:
        return recorder.ready and not stopping.is_set()

    metrics = Metrics()
    metrics.ready.set_function(is_ready)
    gate = Gate(settings.max_calls_in_flight, metrics)
    checks = health.aio.HealthServicer()

    async with AsyncExitStack() as stack:
        stack.callback(gate.close)
        http_socket = stack.enter_context(_listen(settings.host, settings.http_port))
        network, local = _public_server(public, gate, checks), _private_server(private, gate)
        grpc_port = _bind(network, _join(settings.host, settings.grpc_port))
        _bind(local, stack.enter_context(listening_address(DataFolder(settings.data_dir))))
        await _report_health(checks, is_ready())
        for server in (network, local):
            await server.start()
            stack.push_async_callback(server.stop, _GRACE_SECONDS)
        web = HttpServer(is_ready, metrics)
        web_task = asyncio.create_task(web.serve([http_socket]))
        announce(
            Addresses(_join(settings.host, grpc_port), _join(settings.host, http_socket.getsockname()[1]))
        )
        while not stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), _HEALTH_SECONDS)
            await _report_health(checks, is_ready())
        web.should_exit = True
        await web_task


def _clinical_server(desk: Desk, gate: Gate) -> grpc.aio.Server:
    server = grpc.aio.server(options=_OPTIONS)
    consult_pb2_grpc.add_ConsultServiceServicer_to_server(ConsultServicer(desk, gate), server)
    review_pb2_grpc.add_ReviewServiceServicer_to_server(ReviewServicer(desk, gate), server)
    return server


def _public_server(desk: Desk, gate: Gate, checks: health.aio.HealthServicer) -> grpc.aio.Server:
    server = _clinical_server(desk, gate)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection(
        (*PUBLIC_SERVICES, health.SERVICE_NAME, reflection.SERVICE_NAME), server
    )
    return server


def _private_server(desk: Desk, gate: Gate) -> grpc.aio.Server:
    server = _clinical_server(desk, gate)
    operator_pb2_grpc.add_OperatorServiceServicer_to_server(OperatorServicer(desk, gate), server)
    return server


async def _report_health(checks: health.aio.HealthServicer, ready: bool) -> None:
    reply = health_pb2.HealthCheckResponse
    for service in ("", *PUBLIC_SERVICES):
        await checks.set(service, reply.SERVING if ready else reply.NOT_SERVING)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError:
        raise Misconfigured(
            f"Cannot listen for HTTP on {_join(host, port)}. Choose another --http-port."
        ) from None


def _bind(server: grpc.aio.Server, address: str) -> int:
    try:
        return server.add_insecure_port(address)
    except RuntimeError:
        raise Misconfigured(f"Cannot listen for gRPC on {address}. Choose another --grpc-port.") from None


def _join(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
