"""How extraction's time grows with a note's length or, given its Python, its throughput beside medspaCy.

python benchmarks/extraction_speed.py [--medspacy OTHER_VENV/bin/python] [--notes FILE]
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from huizhen_kb.pack import Pack
from huizhen_kb.store import open_pack
from huizhen_kb.terms import Role, terms_of
from huizhen_kb.vocabulary import Language
from huizhen_server.clinical.case import Case, Passage
from huizhen_server.clinical.extraction.extract import extract
from huizhen_server.clinical.reasoning.differential import reason
from huizhen_server.release.regression import regression_cases
from huizhen_server.settings import load_settings

SHORT, LONG, ROUNDS = 5_000, 50_000, 3
REPEATED = [
    "无",
    "胸痛",
    "无发热、",
    "否认咳嗽，",
    "左膝和",
    "3天",
    "T38.5℃",
    "华法林",
    "no ",
    "pain in the ",
    "fever, ",
]


def seconds(notes: Sequence[str], pack: Pack, *, reasoning: bool = False) -> float:
    """CPU time, the least of a few rounds."""
    cases = [Case((Passage("text", note),), Language.EN, date(2026, 1, 15)) for note in notes]
    rounds = []
    for _ in range(ROUNDS):
        started = time.process_time()
        for case in cases:
            reading = extract(case, pack)
            if reasoning:
                reason(reading, "", pack)
        rounds.append(time.process_time() - started)
    return min(rounds)


def growth(notes: Sequence[str], pack: Pack) -> None:
    texts = {
        "Chinese notes": "\n".join(note for note in notes if not note.isascii()),
        "English notes": "\n".join(note for note in notes if note.isascii()),
        **{repr(piece): piece for piece in REPEATED},
    }
    sys.stdout.write(f"Time at {LONG:,} characters over time at {SHORT:,}; linear is {LONG // SHORT}\n")
    for name, text in texts.items():
        unit = (text * (SHORT // len(text) + 1))[:SHORT]
        short, long = (seconds([unit * times], pack, reasoning=True) for times in (1, LONG // SHORT))
        sys.stdout.write(f"{long / short:6.1f}  {long:5.2f} s  {name}\n")


def beside_medspacy(python: str, notes: Sequence[str], pack: Pack) -> None:
    english = [note for note in notes if note.isascii()]
    phrases = {
        term.phrase: term.sense.id
        for term in terms_of(pack.entries)
        if term.sense.role is Role.CONCEPT and len(term.parts) == 1 and term.phrase.isascii()
    }
    job = json.dumps({"notes": english, "terms": phrases, "rounds": ROUNDS})
    script = Path(__file__).with_name("medspacy_peer.py")
    done = subprocess.run([python, script], input=job, stdout=subprocess.PIPE, text=True, check=True)  # noqa: S603
    theirs, ours = float(done.stdout.split()[-1]), seconds(english, pack)
    sys.stdout.write(
        f"{len(english)} English notes, {len(phrases):,} terms: {len(english) / ours:.0f} notes/s, "
        f"medspaCy {len(english) / theirs:.0f} notes/s, ratio {theirs / ours:.1f}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--medspacy", metavar="PYTHON", help="the Python of an environment with medspacy")
    parser.add_argument("--notes", type=Path, help="JSON Lines with `text`, in place of the regression cases")
    arguments = parser.parse_args()
    python = arguments.medspacy
    pack = open_pack(load_settings().cache_dir)
    notes = [case.text for case in regression_cases().values()]
    if arguments.notes:
        notes = [json.loads(line)["text"] for line in arguments.notes.read_bytes().splitlines()]
    if python:
        beside_medspacy(python, notes, pack)
    else:
        growth(notes, pack)


if __name__ == "__main__":
    main()
