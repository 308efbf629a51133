"""The three kinds of load. Messages stay bytes, so that the client takes little of the machine."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count, cycle

import grpc

from huizhen_server.errors import HuizhenError

_DEADLINE_SECONDS = 60
_MOST_IN_FLIGHT = 1024
_LONGEST_PAUSE_SECONDS = 0.03


@dataclass(frozen=True, slots=True)
class Target:
    method: "grpc.aio.UnaryUnaryMultiCallable[bytes, bytes]"

    async def answers(self, request: bytes) -> bool:
        """False if the call was shed. Any other failure ends the benchmark."""
        try:
            await self.method(request, timeout=_DEADLINE_SECONDS)
        except grpc.aio.AioRpcError as error:
            if error.code() is grpc.StatusCode.RESOURCE_EXHAUSTED:
                return False
            raise HuizhenError(f"A benchmark call failed: {error.code().name}: {error.details()}") from None
        return True


@asynccontextmanager
async def connected(address: str, method: str) -> AsyncIterator[Target]:
    async with grpc.aio.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
        yield Target(channel.unary_unary(method))


async def saturate(target: Target, requests: Sequence[bytes], callers: int, seconds: float) -> int:
    """Each caller sends its next call when the last is answered. Returns how many were."""
    stop, turn = time.monotonic() + seconds, cycle(requests)

    async def call_on() -> int:
        answered = 0
        while time.monotonic() < stop:
            answered += await target.answers(next(turn))
        return answered

    return sum(await asyncio.gather(*(call_on() for _ in range(callers))))


async def probe(target: Target, request: bytes, calls: int) -> list[float]:
    """The seconds taken by each call that was answered. Pauses vary, to stay out of step with the workers."""
    pauses, taken = random.Random(0), []  # noqa: S311 - no secret
    for _ in range(calls):
        await asyncio.sleep(pauses.uniform(0, _LONGEST_PAUSE_SECONDS))
        started = time.perf_counter()
        if await target.answers(request):
            taken.append(time.perf_counter() - started)
    return taken


async def flood(target: Target, requests: Sequence[bytes], rate: float, stop: asyncio.Event) -> Counter[bool]:
    """`rate` calls a second, whether or not earlier ones are answered. Counts the answered and the shed."""
    outcomes: Counter[bool] = Counter()
    room, started = asyncio.Semaphore(_MOST_IN_FLIGHT), time.monotonic()

    async def call(request: bytes) -> None:
        answered = await target.answers(request)
        outcomes[answered] += 1
        room.release()

    try:
        async with asyncio.TaskGroup() as calls:
            for number, request in zip(count(), cycle(requests)):
                await asyncio.sleep(max(started + number / rate - time.monotonic(), 0))
                if stop.is_set():
                    break
                await room.acquire()
                calls.create_task(call(request))
    except* HuizhenError as failures:
        raise failures.exceptions[0] from None
    return outcomes
