"""Fits the search ranker's weights, and writes them into the package.

    python benchmarks/library_ranker.py

It uses the library in HUIZHEN_DATA_DIR. The queries are made here, from the regression cases, the pack's
names and the library's own sentences. No evaluation set is read.
"""

import json
import random
import sys
from datetime import date

import numpy as np

from huizhen import __version__
from huizhen_kb.library import ranker
from huizhen_kb.library.clause import Collection
from huizhen_kb.library.search import Searcher
from huizhen_kb.library.sentences import sentences, unwrapped
from huizhen_kb.library.stages import Stage
from huizhen_kb.library.topics import places_about
from huizhen_models.student import load_student
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.knowledge import open_knowledge
from huizhen_server.orchestration.library import understood
from huizhen_server.release.regression import regression_cases
from huizhen_server.settings import load_settings

SEARCHED = (Collection.GUIDELINES, Collection.LABELS)
# How a user asks for part of a document, and the word in that part's heading.
ASPECTS = {
    "treatment": ("{} treatment", "How is {} treated?"),
    "symptoms": ("{} symptoms", "What are the signs of {}?"),
    "治疗": ("{} 治疗", "{}怎么治疗"),
    "诊断": ("{} 诊断标准",),
}


def examples(library, pack, chance):
    """Queries, each with the places that answer it."""
    for case in regression_cases().values():
        if case.expect in pack.entries.conditions:
            yield case.text, set(places_about(case.expect, library, pack))
    for condition, entry in pack.entries.conditions.items():
        places = {place: library.clause(place) for place in places_about(condition, library, pack)}
        if places and chance.random() < 0.3:
            yield chance.choice((entry.name.zh, entry.name.en)), set(places)
        for word, forms in ASPECTS.items():
            if chance.random() < 0.3:
                name = entry.name.en if word.isascii() else entry.name.zh
                yield chance.choice(forms).format(name), {p for p, c in places.items() if word in c.clause}
    clauses = list(library.clauses())
    chinese = [each for each in clauses if not each.title.isascii()]
    for clause in chance.sample(clauses, 250) + chance.sample(chinese, 150):
        start, end = chance.choice(list(sentences(clause.text)))
        text = unwrapped(clause.text[start:end])[:200]
        pieces = text.split() if text.isascii() else [text[n : n + 3] for n in range(0, len(text), 3)]
        if len(pieces) >= 8:  # half remembered
            yield (
                " ".join(p for p in pieces if chance.random() < 0.5),
                set(library.places([f"id={clause.id}"])),
            )


def fit(lists):
    """Gradient descent on the chance that a softmax over each list gives to its answers."""
    longest = max(len(answers) for _, answers in lists)
    rows = np.array([np.pad(each, ((0, longest - len(each)), (0, 0))) for each, _ in lists])
    answers = np.array([np.pad(each, (0, longest - len(each))) for _, each in lists])
    real = np.arange(longest) < np.array([len(each) for _, each in lists])[:, None]
    weights = np.zeros(len(ranker.FEATURES))
    for _ in range(1000):
        odds = np.exp(rows @ weights) * real
        wanted = odds * answers
        error = odds / odds.sum(1, keepdims=True) - wanted / wanted.sum(1, keepdims=True)
        weights -= 2 * (np.einsum("qc,qcf->f", error, rows) / len(lists) + 0.002 * weights)
    return weights


def main():
    knowledge = open_knowledge(load_settings(), __version__)
    pack, library = knowledge.pack, knowledge.library(knowledge.current_library())
    searcher, lists = Searcher(library, pack, load_student(), frozenset(Stage) - {Stage.CROSS_ENCODER}), []
    for text, answers in examples(library, pack, random.Random(1)):  # noqa: S311 - a sample, not a secret
        if answers and text.strip():
            found = searcher.candidates(
                understood(admit(Note(text), date(2026, 1, 15), pack), SEARCHED, pack)
            )
            clauses = {place: library.clause(place) for place in found.places()}
            if answers & clauses.keys():
                lists.append((ranker.features(found, clauses, pack), [each in answers for each in clauses]))
    fitted = dict(zip(ranker.FEATURES, fit(lists).round(2).tolist(), strict=True))
    ranker.WEIGHTS.write_text(json.dumps(fitted, indent=2) + "\n")
    sys.stdout.write(f"{len(lists)} queries: {fitted}\n")


if __name__ == "__main__":
    main()
