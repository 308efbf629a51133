"""Kills a real server with SIGKILL under load, again and again, and checks what the record then holds.

    python -m benchmarks.kill_rounds [--rounds 50]

Each round first retries every request that the last one left unanswered, under the same idempotency key.
"""

import argparse
import json
import random
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from huizhen.v1.consult_pb2 import ConsultRequest
from huizhen_server.settings import Settings
from tests.processes import Site

CALLS_A_ROUND = 24


def request(number):
    note = {"text": f"胸痛{number + 1}分钟"}
    return ConsultRequest(note=note, idempotency_key=str(number), patient_id=f"P{number % 7}")


def run(site, rounds):
    chance, numbers = random.SystemRandom(), count()
    acknowledged, waiting, cut_off = {}, [], 0
    for _ in range(rounds):
        waiting += [next(numbers) for _ in range(CALLS_A_ROUND - len(waiting))]
        with site.serving() as server:
            calls = {number: server.client.consults.Consult.future(request(number)) for number in waiting}
            calls[waiting[chance.randrange(CALLS_A_ROUND // 2)]].result()
            time.sleep(chance.random() / 50)
            server.process.kill()
            acknowledged |= {n: call.result().audit_id for n, call in calls.items() if not call.exception()}
        waiting = [number for number in waiting if number not in acknowledged]
        cut_off += len(waiting)
    with site.serving() as server:
        retried = {n: server.client.consult(request(n)).audit_id for n in [*acknowledged, *waiting]}
        recorded = [row["audit_id"] for row in site.json("audit", "query", "SELECT audit_id FROM decisions")]
        intact = site.json("audit", "verify")["intact"]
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
    with tempfile.TemporaryDirectory() as folder:
        found = run(Site(Path(folder), Settings().cache_dir), parser.parse_args().rounds)
    print(json.dumps(found))  # noqa: T201
    sys.exit(any(found[name] for name in ("lost", "answered_differently", "extra_records")))


if __name__ == "__main__":
    main()
