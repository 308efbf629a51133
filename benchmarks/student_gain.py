"""What the student adds to the pack, and what it costs.

    python benchmarks/student_gain.py CASES.jsonl...

Each row has `id`, `text` and `accept`, the ICD-10 prefixes that count as right. Only the study half is run.
"""

import hashlib
import json
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from huizhen import __version__
from huizhen_server.clinical.advice import Placement
from huizhen_server.clinical.case import Note
from huizhen_server.orchestration.knowledge import admit_today, open_knowledge
from huizhen_server.orchestration.models.router import Router
from huizhen_server.orchestration.pipeline import deliberate
from huizhen_server.settings import load_settings


def main(files: list[str]) -> None:
    knowledge = open_knowledge(load_settings(), __version__)
    pack = knowledge.pack
    rows = [json.loads(line) for file in files for line in Path(file).read_bytes().splitlines()]
    rows = [
        r for r in rows if hashlib.sha256(f"half:{r.get('group', r['id'])}".encode()).digest()[0] % 2 == 0
    ]
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for number, row in enumerate(rows):
        workup = "" if row.get("dx_in_workup") else row.get("workup") or ""
        case = admit_today(Note(f"{row['text']}\n{workup}".strip()), pack)
        tiers = [("pack alone", None), ("with the student", Router(knowledge.tiers, pack))]
        for name, router in tiers[:: 1 if number % 2 else -1]:  # whichever goes second finds warm caches
            started = time.process_time_ns()
            advice = deliberate(case, pack, router=router).advice
            totals[name]["cpu_ns"] += time.process_time_ns() - started
            shown = [each for each in advice.directions if each.placement is not Placement.OTHER]
            hits = [each.icd10.startswith(tuple(row["accept"])) for each in shown]
            totals[name].update({f"top{k}": int(any(hits[:k])) for k in (1, 3, 5)}, shown=len(shown))
            totals[name]["emergency"] += advice.urgency == "emergency"
    sys.stdout.write(f"{len(rows)} cases\n")
    for name, total in sorted(totals.items()):
        figures = " ".join(
            f"{key}={count / len(rows):.3f}" for key, count in total.items() if key != "cpu_ns"
        )
        sys.stdout.write(f"{name:17} {figures} cpu={total['cpu_ns'] / totals['pack alone']['cpu_ns']:.2f}x\n")


if __name__ == "__main__":
    main(sys.argv[1:])
