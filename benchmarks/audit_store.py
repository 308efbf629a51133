"""How the audit store scales: commits, look-ups, verification, and commits beside a heavy query.

    python benchmarks/audit_store.py [--sizes 10000 100000]

Prints JSON. Bundles are 8 KB of random bytes, about what a compressed and encrypted one is.
"""

import argparse
import json
import os
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from multiprocessing import get_context
from pathlib import Path

from huizhen_audit.chain import Chain, create_chain
from huizhen_audit.errors import QueryRefused
from huizhen_audit.payload import Payload
from huizhen_audit.query.run import Limits, Statement, run_query
from huizhen_audit.record import Entry, Summary, new_audit_id
from huizhen_audit.sealed import seal
from huizhen_audit.signing import Signer, TrustedKeys
from huizhen_audit.verify import verify

NAME = "0a1b2c3d"
SEED = bytes(range(32))
BATCH = 100
HEAVY = Statement("SELECT sum(levenshtein(a.audit_id, b.audit_id)) FROM everything a, everything b")
VIEWS = 'CREATE VIEW everything AS FROM "sealed records"'


def open_chain(parent):
    return closing(Chain(parent / NAME, TrustedKeys([Signer(SEED).public_key])))


def commit(chain, signer, count, ids):
    summaries = [Summary(audit_id=new_audit_id(NAME), event="consult", caller="bench") for _ in range(count)]
    entries = [Entry(each, Payload("key", "zstd", "aes-256-gcm", os.urandom(8192))) for each in summaries]
    ids += [each.audit_id for each in summaries]
    return timed(chain.append, entries, signer)


def timed(function, *arguments):
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def verify_alone(parent):
    """In a fresh process, so that the peak of memory is its own."""
    with open_chain(parent) as chain:
        started = time.process_time()
        if problem := verify(chain).problem:
            sys.exit(problem)
        seconds = time.process_time() - started
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return {"verify_cpu_seconds": seconds, "verify_peak_mib": int(status["VmHWM"].split()[0]) / 1024}


def grow(parent, size, ids):
    signer = Signer(SEED)
    with open_chain(parent) as chain:
        commits = [commit(chain, signer, BATCH, ids) for _ in range(len(ids), size, BATCH)]
        look_ups = [timed(chain.find, audit_id) for audit_id in random.Random(size).sample(ids, 300)]  # noqa: S311
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        verified = process.submit(verify_alone, parent).result()
    return {
        "median_commit_ms": 1000 * statistics.median(commits),
        "worst_commit_vs_median": max(commits) / statistics.median(commits),
        "median_look_up_ms": 1000 * statistics.median(look_ups),
        **verified,
    }


def beside_a_query(parent, rounds=3, seconds=4):
    """Idle and loaded spells alternate, so that other noise falls on both. A loaded one includes sealing."""
    signer, spells = Signer(SEED), {"idle": [], "loaded": []}

    def heavy():
        seal(chain, chain.checkpoint(signer), parent / "sealed", "")
        with suppress(QueryRefused):  # it never ends before its deadline
            run_query(HEAVY, VIEWS, parent / "sealed", Limits(seconds=seconds))

    with open_chain(parent) as chain, ThreadPoolExecutor(1) as thread:
        seal(chain, chain.checkpoint(signer), parent / "sealed", "")
        for name in [*spells] * rounds:
            spell = thread.submit(heavy) if name == "loaded" else thread.submit(time.sleep, seconds)
            while not spell.done():
                spells[name].append(commit(chain, signer, 1, []))
                time.sleep(0.002)
            spell.result()
    idle, loaded = (statistics.quantiles(times, n=100)[98] for times in spells.values())
    return {"commit_p99_idle_ms": 1000 * idle, "commit_p99_query_vs_idle": loaded / idle}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    sizes, ids = parser.parse_args().sizes, []
    with tempfile.TemporaryDirectory() as folder:
        create_chain(Path(folder, NAME), Signer(SEED))
        for size in sizes:
            print(json.dumps({"records": size, **grow(Path(folder), size, ids)}), flush=True)  # noqa: T201
        print(json.dumps(beside_a_query(Path(folder))))  # noqa: T201


if __name__ == "__main__":
    main()
