"""Runs in medspaCy's own environment: a job on standard input, its least CPU time on standard output."""

import json
import sys
import time

import medspacy
from medspacy.ner import TargetRule


def main() -> None:
    job = json.load(sys.stdin)
    nlp = medspacy.load(medspacy_enable=["medspacy_tokenizer", "medspacy_target_matcher", "medspacy_context"])
    nlp.add_pipe("sentencizer", first=True)
    nlp.get_pipe("medspacy_target_matcher").add([TargetRule(*term) for term in job["terms"].items()])
    rounds = []
    for _ in range(job["rounds"]):
        started = time.process_time()
        denied = sum(entity._.is_negated for doc in nlp.pipe(job["notes"]) for entity in doc.ents)
        rounds.append(time.process_time() - started)
        if not denied:
            sys.exit("medspaCy found no denied finding, so its pipeline is not doing the same work")
    sys.stdout.write(f"{min(rounds)}\n")


if __name__ == "__main__":
    main()
