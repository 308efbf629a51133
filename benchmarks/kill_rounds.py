"""Kills a real server with SIGKILL under load, again and again, and checks what the record then holds.

    python -m benchmarks.kill_rounds [--rounds 50]

Each round first retries every request that the last one left unanswered, under the same idempotency key.
"""

import argparse
import importlib
import json
import multiprocessing
import os
import random
import signal
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from huizhen.client import Client
from huizhen.v1.consult_pb2 import ConsultRequest
from huizhen_kb.store import open_pack
from huizhen_server import app
from huizhen_server.orchestration import knowledge
from huizhen_server.settings import Settings
from tests.processes import PATIENCE_SECONDS, Site

CALLS_A_ROUND = 24


def request(number):
    note = {"text": f"胸痛{number + 1}分钟"}
    return ConsultRequest(note=note, idempotency_key=str(number), patient_id=f"P{number % 7}")


def fork_servers(pipe, settings):
    """Loads the code and the pack once, then forks a fresh server for each round."""
    pack = open_pack(settings.cache_dir)
    knowledge.open_pack = lambda *_: pack
    importlib.import_module("huizhen_server.access.server")
    app._warm_up(knowledge.open_knowledge(settings, ""))  # noqa: SLF001
    while pipe.recv():
        if not (child := os.fork()):
            app.run_server(settings, lambda at: pipe.send((os.getpid(), at.grpc)))
            os._exit(0)
        os.waitpid(child, 0)
        pipe.send(None)


@contextmanager
def serving(pipe):
    """A client, and the function that kills its server."""
    pipe.send(True)
    process, address = pipe.recv()
    with Client(address, timeout=PATIENCE_SECONDS) as client:
        yield client, lambda: os.kill(process, signal.SIGKILL)
    pipe.recv()


def run(site, pipe, rounds):
    chance, numbers = random.SystemRandom(), count()
    acknowledged, waiting, cut_off = {}, [], 0
    for _ in range(rounds):
        waiting += [next(numbers) for _ in range(CALLS_A_ROUND - len(waiting))]
        with serving(pipe) as (client, kill):
            calls = {number: client.consults.Consult.future(request(number)) for number in waiting}
            calls[waiting[chance.randrange(CALLS_A_ROUND // 2)]].result()
            time.sleep(chance.random() / 50)
            kill()
            acknowledged |= {n: call.result().audit_id for n, call in calls.items() if not call.exception()}
        waiting = [number for number in waiting if number not in acknowledged]
        cut_off += len(waiting)
    with serving(pipe) as (client, kill):
        retried = {n: client.consult(request(n)).audit_id for n in [*acknowledged, *waiting]}
        recorded = [row["audit_id"] for row in site.json("audit", "query", "SELECT audit_id FROM decisions")]
        intact = site.json("audit", "verify")["intact"]
        kill()
    return {
        "rounds": rounds,
        "requests": len(retried),
        "calls_cut_off": cut_off,
        "lost": len(set(acknowledged.values()) - set(recorded)),
        "answered_differently": sum(retried[n] != audit_id for n, audit_id in acknowledged.items()),
        "extra_records": len(recorded) - len(retried),
        "intact": intact,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        site, (ours, theirs) = Site(Path(folder), Settings().cache_dir), multiprocessing.Pipe()
        ports = {"grpc_port": 0, "http_port": 0}
        settings = Settings(data_dir=site.data_dir, workers=0, fast_budget_seconds=PATIENCE_SECONDS, **ports)
        multiprocessing.get_context("fork").Process(
            target=fork_servers, args=(theirs, settings), daemon=True
        ).start()
        found = run(site, ours, rounds)
        ours.send(False)
    print(json.dumps(found))  # noqa: T201
    sys.exit(any(found[name] for name in ("lost", "answered_differently", "extra_records")))


if __name__ == "__main__":
    main()
