"""Where a worker's CPU goes on the notes of `huizhen bench`, and what the front's glance at them costs.

python benchmarks/consult_stages.py
"""

import gc
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from huizhen import __version__
from huizhen_server.access.replies import render_consult
from huizhen_server.bench.notes import ORDINARY
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.explanation.advise import advise
from huizhen_server.clinical.explanation.guard import guard
from huizhen_server.clinical.extraction.extract import extract
from huizhen_server.clinical.intake.red_flags import red_flag
from huizhen_server.clinical.reasoning.differential import reason
from huizhen_server.clinical.workup.plan import plan_workup
from huizhen_server.orchestration.consult import Consult
from huizhen_server.orchestration.knowledge import Knowledge, admit_today, open_knowledge
from huizhen_server.orchestration.recorder import snapshot
from huizhen_server.orchestration.state.sign_offs import SignOffStatus
from huizhen_server.settings import load_settings

T = TypeVar("T")
ROUNDS = 30


def consult(note: Note, knowledge: Knowledge, spent: Counter[str]) -> None:
    def timed(stage: str, run: Callable[[], T]) -> T:
        started = time.process_time_ns()
        result = run()
        spent[stage] += time.process_time_ns() - started
        return result

    pack = knowledge.pack
    case = timed("masking", lambda: admit_today(note, pack))
    timed("red-flag glance", lambda: red_flag(note, case.today, pack))
    reading = timed("extraction", lambda: extract(case, pack))
    differential = timed("reasoning", lambda: reason(reading, "", pack))
    workup = timed("work-up", lambda: plan_workup(reading, differential, pack))
    draft = timed("explanation", lambda: advise(reading, differential, workup, case.language, pack))
    advice = timed("explanation", lambda: guard(draft, case.language, pack))
    timed("bundle", lambda: snapshot(stages=(case, reading, differential, workup, advice)))
    whole = Consult(knowledge.versions, case, reading, advice, SignOffStatus.NOT_REQUIRED)
    timed("reply", lambda: render_consult(whole))


def main() -> None:
    gc.set_threshold(100_000)
    knowledge = open_knowledge(load_settings(), __version__)
    notes, spent = [Note(text) for text in ORDINARY], Counter[str]()
    for note in notes:
        consult(note, knowledge, Counter())
    for note in notes * ROUNDS:
        consult(note, knowledge, spent)
    for stage, nanoseconds in spent.most_common():
        each = nanoseconds / 1e6 / ROUNDS / len(notes)
        sys.stdout.write(f"{stage:<16}{each:7.2f} ms{nanoseconds / spent.total():7.0%}\n")


if __name__ == "__main__":
    main()
