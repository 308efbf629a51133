"""Draws quotations at random from the regression cases' consults, for a reader to judge.

    python benchmarks/library_citations.py --seed 7

It uses the library in HUIZHEN_DATA_DIR.
"""

import argparse
import random
import sys
import time
from datetime import date

from huizhen import __version__
from huizhen_server.clinical.advice import CitationKind, Placement
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.knowledge import open_knowledge
from huizhen_server.orchestration.pipeline import deliberate
from huizhen_server.release.regression import regression_cases
from huizhen_server.settings import load_settings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--count", type=int, default=100)
    options = parser.parse_args()
    knowledge = open_knowledge(load_settings(), __version__)
    pack, library = knowledge.pack, knowledge.library(knowledge.current_library())
    cases = [admit(Note(each.text), date(2026, 1, 15), pack) for each in regression_cases().values()]
    seconds = []
    for used in (None, library, library):
        started = time.process_time()
        consults = [deliberate(case, pack, used) for case in cases]
        seconds.append(time.process_time() - started)
    quotations, directions, tests = [], [], []
    for stages in consults:
        patient = stages.reading.patient
        shown = [each for each in stages.advice.directions if each.placement is not Placement.OTHER]
        for tally, items in ((directions, shown), (tests, stages.advice.tests)):
            for item in items:
                quoted = [each for each in item.citations if each.kind is CitationKind.QUOTED]
                tally.append(bool(quoted))
                name = getattr(item, "condition", None) or f"test {item.test}"
                quotations += [(patient, name, each) for each in quoted]
    drawn = random.Random(options.seed).sample(quotations, options.count)  # noqa: S311 - a sample, not a secret
    lines = [
        f"{n}. {patient.age_years} {patient.sex}: {name} [{' '.join(each.supports)}] "
        f"{each.title} / {each.clause}: {' '.join(each.excerpt.split())}"
        for n, (patient, name, each) in enumerate(drawn, 1)
    ]
    lines += [
        f"{len(cases)} cases, {len(quotations)} quotations.",
        f"Quoted: {sum(directions)} of {len(directions)} directions, {sum(tests)} of {len(tests)} tests.",
        f"CPU over no library: {seconds[1] / seconds[0]:.2f} cold, {seconds[2] / seconds[0]:.2f} warm.",
    ]
    sys.stdout.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
