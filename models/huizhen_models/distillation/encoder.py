"""Distilling the student encoder.

The student is pulled two ways: toward the teacher's vector for each phrase, which gives it everyday language,
and toward other phrases with the same meaning, which gives it the synonyms that the teacher lacks.
"""

import hashlib
import json
import logging
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from huizhen_models.distillation.teacher import Teacher
from huizhen_models.errors import ModelError
from huizhen_models.interfaces import Vectors
from huizhen_models.student import CARD, WEIGHTS, Student, pack_weights, runs, unit_length, units

_log = logging.getLogger(__name__)
_NAMES = 2
_HELD_OUT_OF_256 = 10
_BATCH = 512
_TIMED = 100
_COMPARED = 1000


@dataclass(frozen=True, slots=True)
class Corpus:
    """Each meaning has wordings, and each wording its near-identical phrases. The first two are its names.

    Only the wordings of `meanings` are tested on. `prose` has no known synonyms.
    """

    meanings: Mapping[str, Sequence[Sequence[str]]]
    other_meanings: Mapping[str, Sequence[Sequence[str]]]
    prose: Sequence[str]
    origin: str


@dataclass(frozen=True, slots=True)
class Recipe:
    """The teacher reads every name, `everyday_words` of its own vocabulary and `sampled` other phrases."""

    dimensions: int = 128
    steps: int = 1200
    everyday_words: int = 5000
    sampled: int = 3000
    most_units: int = 100_000
    learning_rate: float = 0.02
    teacher_weight: float = 3.0
    temperature: float = 0.1
    seed: int = 0


def distil_encoder(teacher: Teacher, corpus: Corpus, recipe: Recipe, folder: Path) -> dict[str, object]:
    """Write the student and its card into `folder`, and return the card."""
    taught, held_out = _split(corpus.meanings)
    others = [[phrase for each in wordings for phrase in each] for wordings in corpus.other_meanings.values()]
    unseen = {phrase for phrase, _ in held_out}
    groups = [[phrase for phrase in group if phrase not in unseen] for group in (*taught.values(), *others)]
    names = {name: [each[0] for each in corpus.meanings[name][:_NAMES]] for name in taught}
    sampled = sorted(set(corpus.prose).union(*groups), key=_shuffled)[: recipe.sampled]
    read = sorted({*sampled, *teacher.everyday_words(recipe.everyday_words)}.union(*names.values()) - unseen)
    phrases = [*read, *sorted(set().union(*groups).difference(read))]
    if not held_out or len(read) < recipe.dimensions:
        raise ModelError("There is too little wording to train on and to test with.")

    texts = [*read, *sorted(unseen)]
    theirs = dict(zip(texts, teacher.encode(texts), strict=True))
    full = np.array([theirs[phrase] for phrase in read])
    centre = full.mean(axis=0)
    axes = np.linalg.eigh((full - centre).T @ (full - centre))[1][:, -recipe.dimensions :]
    weights = pack_weights(*_train(phrases, unit_length((full - centre) @ axes), groups, recipe))
    student = Student(weights)

    def by_teacher(asked: Sequence[str]) -> Vectors:
        return unit_length(np.array([theirs[text] for text in asked]) - centre)

    tested = [phrase for phrase, _ in held_out]
    card: dict[str, object] = {
        "sha256": student.identity.sha256,
        "bytes": len(weights),
        "teacher": {"source": teacher.source, "sha256": teacher.sha256},
        "wording": {"origin": corpus.origin, "meanings": len(taught), "phrases": len(phrases)},
        "read_by_teacher": len(read),
        "recipe": asdict(recipe),
        "held_out_phrases": len(tested),
        "agreement_with_teacher": _agreement(student.encode(tested), by_teacher(tested), axes),
        "held_out_accuracy": {
            "teacher_against_names": _accuracy(by_teacher, names, held_out),
            "student_against_names": _accuracy(student.encode, names, held_out),
            "student_against_all_wording": _accuracy(student.encode, taught, held_out),
        },
        "cpu_microseconds_a_phrase": {
            "student": _cost(student.encode, tested),
            "teacher": _cost(teacher.run, tested),
        },
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS).write_bytes(weights)
    (folder / CARD).write_text(json.dumps(card, indent=2) + "\n", encoding="utf-8")
    return card


def _shuffled(phrase: str) -> bytes:
    """A random order that stays the same when other phrases come and go."""
    return hashlib.sha256(phrase.encode()).digest()


def _split(
    meanings: Mapping[str, Sequence[Sequence[str]]],
) -> tuple[dict[str, list[str]], list[tuple[str, str]]]:
    """A wording is held out whole, or its variants would give the answer away."""
    taught: dict[str, list[str]] = {}
    held_out = []
    for name, wordings in meanings.items():
        for index, wording in enumerate(filter(None, wordings)):
            if index >= _NAMES and _shuffled(wording[0])[-1] < _HELD_OUT_OF_256:
                held_out.append((wording[0], name))
            else:
                taught.setdefault(name, []).extend(wording)
    seen = {phrase for group in taught.values() for phrase in group}
    return taught, [(phrase, name) for phrase, name in held_out if phrase not in seen]


def _train(
    phrases: Sequence[str], targets: Vectors, groups: Sequence[Sequence[str]], recipe: Recipe
) -> tuple[list[str], Vectors]:
    """`targets` are the teacher's vectors for the first of the phrases."""
    cut = [[unit for run in runs(phrase) for unit in units(run)] for phrase in phrases]
    counts = Counter(unit for each in cut for unit in each)
    vocabulary = sorted(unit for unit, _ in counts.most_common(recipe.most_units))
    row = {unit: index for index, unit in enumerate(vocabulary)}
    bags = [[row[unit] for unit in each if unit in row] for each in cut]
    number = {phrase: index for index, phrase in enumerate(phrases)}
    synonyms = [[number[phrase] for phrase in group] for group in groups if len(group) > 1]
    sizes = np.array([len(group) for group in synonyms])

    random = np.random.default_rng(recipe.seed)
    table = torch.from_numpy(random.normal(0, 0.01, (len(vocabulary), recipe.dimensions)).astype(np.float32))
    optimiser = torch.optim.SparseAdam([table.requires_grad_()], lr=recipe.learning_rate)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, recipe.steps)
    size = min(_BATCH, len(synonyms))
    for step in range(recipe.steps):
        chosen = random.choice(len(synonyms), size, replace=False, p=sizes / sizes.sum())
        first = random.integers(sizes[chosen])
        second = (first + random.integers(1, sizes[chosen])) % sizes[chosen]
        batch = [synonyms[g][i] for picks in (first, second) for g, i in zip(chosen, picks, strict=True)]
        imitated = random.integers(len(targets), size=size)
        batch += imitated.tolist()
        rows = torch.tensor([each for index in batch for each in bags[index]])
        offsets = torch.tensor([0, *accumulate(len(bags[index]) for index in batch[:-1])])
        vectors = functional.normalize(
            functional.embedding_bag(rows, table, offsets, mode="sum", sparse=True)
        )
        alike = vectors[:size] @ vectors[size : 2 * size].T / recipe.temperature
        pairing = sum(functional.cross_entropy(each, torch.arange(size)) for each in (alike, alike.T)) / 2
        imitation = 1 - (vectors[2 * size :] * torch.from_numpy(targets[imitated])).sum(dim=1).mean()
        optimiser.zero_grad()
        (pairing + recipe.teacher_weight * imitation).backward()
        optimiser.step()
        schedule.step()
        if step % 250 == 0:
            _log.info("Step %d of %d", step, recipe.steps)
    return vocabulary, table.detach().numpy()


def _agreement(ours: Vectors, theirs: Vectors, axes: Vectors) -> dict[str, float]:
    """The cosine between the two vectors of a phrase, and how alike the two models judge pairs of phrases."""
    pairs = np.triu_indices(min(len(ours), _COMPARED), 1)
    judged = [(each[:_COMPARED] @ each[:_COMPARED].T)[pairs] for each in (ours, theirs)]
    return {
        "mean_cosine": round(float((ours * unit_length(theirs @ axes)).sum(axis=1).mean()), 3),
        "similarity_correlation": round(float(np.corrcoef(judged)[0, 1]), 3),
    }


def _accuracy(
    encode: Callable[[Sequence[str]], Vectors],
    taught: Mapping[str, Sequence[str]],
    held_out: Sequence[tuple[str, str]],
) -> dict[str, float]:
    """Each meaning stands at the mean of its phrases in `taught`."""
    column = {name: index for index, name in enumerate(taught)}
    centres = unit_length(np.array([encode(group).mean(axis=0) for group in taught.values()]))
    similarity = encode([phrase for phrase, _ in held_out]) @ centres.T
    right = similarity[np.arange(len(held_out)), [column[name] for _, name in held_out]]
    place = (similarity >= right[:, None]).sum(axis=1)
    latin = np.array([phrase.isascii() for phrase, _ in held_out])
    best = similarity.max(axis=1)
    precision = {
        f"top1_when_cosine_reaches_{least}": round(float((place[best >= least] == 1).mean()), 3)
        for least in (0.7, 0.8, 0.9)
        if (best >= least).any()
    }
    return precision | {
        f"{language}_top{count}": round(float((place[chosen] <= count).mean()), 3)
        for language, chosen in (("zh", ~latin), ("en", latin))
        for count in (1, 5)
        if chosen.any()
    }


def _cost(encode: Callable[[Sequence[str]], Vectors], phrases: Sequence[str]) -> int:
    sample = phrases[:: max(len(phrases) // _TIMED, 1)]
    started = time.process_time()
    for phrase in sample:
        encode([phrase])
    return round((time.process_time() - started) / len(sample) * 1e6)
