"""How often the scheduler's glance at a note agrees with the whole consult, on the regression cases.

python benchmarks/red_flag_glance.py
"""

import sys
from collections import Counter

from huizhen_kb.store import open_pack
from huizhen_kb.vocabulary import Urgency
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.red_flags import red_flag
from huizhen_server.release.regression import regression_cases
from huizhen_server.settings import load_settings


def main() -> None:
    pack = open_pack(load_settings().cache_dir)
    cases, raised = Counter[str](), Counter[str]()
    for case in regression_cases().values():
        stages = case.run(pack)
        kind = "not an emergency"
        if stages.advice.urgency is Urgency.EMERGENCY:
            kind = "emergency by a rule" if stages.differential.triage.rules else "emergency by likelihood"
        cases[kind] += 1
        raised[kind] += bool(red_flag(Note(case.text), stages.case.today, pack))
    for kind in sorted(cases):
        sys.stdout.write(f"{kind:<26}{raised[kind]:4} raised of {cases[kind]}\n")


if __name__ == "__main__":
    main()
