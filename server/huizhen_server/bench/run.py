"""The measurements. docs/serving.md says what each figure means."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass

import numpy as np

from huizhen.v1 import consult_pb2, note_pb2
from huizhen_server.bench import echo, load, notes, servers
from huizhen_server.errors import HuizhenError
from huizhen_server.orchestration.serving.opening import usable_cores

Figures = dict[str, float]

_CONSULT = "/huizhen.v1.ConsultService/Consult"
_CALLERS = 16
_ROUNDS = 3
_OVERLOAD = 3
_QUEUE_FILLS_SECONDS = 2


def _request(text: str, priority: consult_pb2.Priority.ValueType) -> bytes:
    return consult_pb2.ConsultRequest(note=note_pb2.Note(text=text), priority=priority).SerializeToString()


_ORDINARY = [
    _request(text, priority)
    for priority in (
        consult_pb2.PRIORITY_INPATIENT,
        consult_pb2.PRIORITY_OUTPATIENT,
        consult_pb2.PRIORITY_BATCH,
    )
    for text in notes.ORDINARY
]
_EMERGENCY = _request(notes.EMERGENCY, consult_pb2.PRIORITY_EMERGENCY)


@dataclass(slots=True)
class _Meter:
    """What one server has done and used while it was saturated."""

    server: servers.Server
    target: load.Target
    requests: Sequence[bytes]
    calls: int = 0
    seconds: float = 0
    front_cpu: float = 0
    worker_cpu: float = 0

    async def saturate(self, seconds: float) -> None:
        (front, workers), started = self.server.cpu_seconds(), time.monotonic()
        self.calls += await load.saturate(self.target, self.requests, _CALLERS, seconds)
        self.seconds += time.monotonic() - started
        front_now, workers_now = self.server.cpu_seconds()
        self.front_cpu += front_now - front
        self.worker_cpu += workers_now - workers

    @property
    def rate(self) -> float:
        return self.calls / self.seconds

    @property
    def cpu_ms(self) -> float:
        return 1000 * (self.front_cpu + self.worker_cpu) / self.calls


async def measure(seconds: float, emergencies: int, progress: Callable[[str], None]) -> Figures:
    """The servers take turns in short rounds, so that other work on the machine falls on all alike."""
    figures: Figures = {"cores": usable_cores(), "load_average_before": os.getloadavg()[0]}
    async with AsyncExitStack() as stack:

        async def meter(server: servers.Server, method: str, requests: Sequence[bytes]) -> _Meter:
            target = await stack.enter_async_context(load.connected(server.address, method))
            await load.saturate(target, requests, _CALLERS, seconds / 10)  # warms it up
            return _Meter(server, target, requests)

        progress("Starting three servers.")
        empty = await meter(stack.enter_context(servers.echo()), f"/{echo.SERVICE}/{echo.METHOD}", [b""])
        one = await meter(stack.enter_context(servers.appliance(1)), _CONSULT, _ORDINARY)
        two = await meter(stack.enter_context(servers.appliance(2)), _CONSULT, _ORDINARY)
        progress("Measuring CPU and throughput.")
        for _ in range(_ROUNDS):
            for each in (empty, one, two):
                await each.saturate(seconds / _ROUNDS)
        progress("Measuring emergencies, idle and under overload.")
        figures |= await _emergencies(two, emergencies)
        front_mb, worker_mb = two.server.resident_mb()
    return {
        "consult_cpu_vs_echo": two.cpu_ms / empty.cpu_ms,
        "two_workers_vs_one": two.rate / one.rate,
        "worker_resident_mb": worker_mb,
        "front_resident_mb": front_mb,
        "echo_cpu_ms": empty.cpu_ms,
        "consult_cpu_ms": two.cpu_ms,
        "consult_front_cpu_ms": 1000 * two.front_cpu / two.calls,
        "consults_a_second_one_worker": one.rate,
        "consults_a_second_two_workers": two.rate,
        "cores_used_one_worker": one.rate * one.cpu_ms / 1000,
        "cores_used_two_workers": two.rate * two.cpu_ms / 1000,
        **figures,
    }


async def _emergencies(meter: _Meter, calls: int) -> Figures:
    """Half of the idle calls come before the overload, and half after it."""
    idle = await load.probe(meter.target, _EMERGENCY, calls // 2)
    stop, started = asyncio.Event(), time.monotonic()
    flooding = asyncio.create_task(load.flood(meter.target, _ORDINARY, _OVERLOAD * meter.rate, stop))
    try:
        await asyncio.sleep(_QUEUE_FILLS_SECONDS)
        loaded = await load.probe(meter.target, _EMERGENCY, calls)
    finally:
        stop.set()
        flooded_for = time.monotonic() - started
        others = await flooding
    idle += await load.probe(meter.target, _EMERGENCY, calls - calls // 2)
    if not loaded:
        raise HuizhenError("Every emergency was shed.")
    (idle_p50, idle_p99), (loaded_p50, loaded_p99) = (
        (1000 * np.percentile(taken, (50, 99))).tolist() for taken in (idle, loaded)
    )
    return {
        "emergency_p99_overload_vs_idle": loaded_p99 / idle_p99,
        "emergencies_shed": 2 * calls - len(idle) - len(loaded),
        "emergency_idle_p50_ms": idle_p50,
        "emergency_idle_p99_ms": idle_p99,
        "emergency_overload_p50_ms": loaded_p50,
        "emergency_overload_p99_ms": loaded_p99,
        "offered_vs_capacity": others.total() / flooded_for / meter.rate,
        "others_shed_share": others[False] / others.total(),
    }
