"""The conditions' presentations as arrays: a row for each concept, a column for each condition."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from huizhen_kb.concepts import Concept
from huizhen_kb.schema import BANDS, PREVALENCE, Condition, Course
from huizhen_kb.vocabulary import Kind, Sex

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Ratios = dict[str, tuple[NDArray[np.intp], Floats]]  # concept -> columns, log odds ratios

# Indexed by the numbers in `Profiles.band`; 0 is "not part of the presentation".
BAND_NAMES = ("", *reversed(BANDS))
BAND_LOW = np.array([0.0, *(BANDS[name][0] for name in BAND_NAMES[1:])])
BAND_HIGH = np.array([0.0, *(BANDS[name][1] for name in BAND_NAMES[1:])])
BAND_MIDDLE = (BAND_LOW + BAND_HIGH) / 2
# How much it says against a condition that a finding of each band goes unmentioned.
HALLMARK = -np.log1p(-0.7 * BAND_MIDDLE)

_ANY_AGE = (0.0, 150.0)
# A finding's background rate is its mean over conditions, with the common ones counted for more.
_MIX_POWER = 0.3


@dataclass(frozen=True, eq=False)
class Profiles:
    """`band` is lifted up the hierarchy: a parent is as frequent as its most frequent child.

    `expected` sums `HALLMARK` over each presentation. `named` gives the conditions under a concept.
    """

    conditions: tuple[str, ...]
    column: dict[str, int]
    row: dict[str, int]
    band: NDArray[np.uint8]
    listed: Flags
    against: Flags
    background: Floats
    expected: dict[Kind, Floats]
    named: dict[str, list[int]]
    log_prevalence: Floats
    peak_age: Floats
    ages: Floats
    log_sex: dict[Sex, Floats]
    course: Flags
    must_not_miss: Flags
    risks: Ratios
    family: Ratios
    requires: dict[int, frozenset[str]]
    specialties: dict[str, Flags]


def build_profiles(conditions: Mapping[str, Condition], concepts: Mapping[str, Concept]) -> Profiles:
    names = tuple(sorted(conditions))
    entries = [conditions[name] for name in names]
    row = {name: index for index, name in enumerate(concepts)}
    band = np.zeros((len(row), len(names)), np.uint8)
    listed, against = np.zeros(band.shape, np.bool_), np.zeros(band.shape, np.bool_)
    for column, entry in enumerate(entries):
        for finding, band_name in entry.findings.banded():
            rows = [row[name] for name in concepts[finding].lineage]
            band[rows, column] = np.maximum(band[rows, column], BAND_NAMES.index(band_name))
            listed[row[finding], column] = True
        against[[row[finding] for finding in entry.findings.against], column] = True

    named: dict[str, list[int]] = defaultdict(list)
    for column, name in enumerate(names):
        for above in concepts[name].lineage:
            named[above].append(column)
    kinds = np.array([concept.kind for concept in concepts.values()])
    prevalence = np.array([PREVALENCE[entry.prior.band] for entry in entries])
    mix = prevalence**_MIX_POWER
    return Profiles(
        conditions=names,
        column={name: column for column, name in enumerate(names)},
        row=row,
        band=band,
        listed=listed,
        against=against,
        background=BAND_MIDDLE[band] @ mix / mix.sum(),
        expected={kind: (HALLMARK[band[kinds == kind]] * listed[kinds == kind]).sum(axis=0) for kind in Kind},
        named=dict(named),
        log_prevalence=np.log(prevalence),
        peak_age=np.array([entry.prior.peak_age or entry.prior.ages or _ANY_AGE for entry in entries]),
        ages=np.array([entry.prior.ages or _ANY_AGE for entry in entries]),
        log_sex={sex: np.array([_log_sex_share(entry, sex) for entry in entries]) for sex in Sex},
        course=np.array([[course in entry.course for entry in entries] for course in Course]),
        must_not_miss=np.array([entry.must_not_miss for entry in entries]),
        risks=_ratios(entries, lambda entry: entry.risks),
        family=_ratios(entries, lambda entry: entry.family),
        requires={
            n: frozenset(entry.prior.requires) for n, entry in enumerate(entries) if entry.prior.requires
        },
        specialties={
            specialty: np.array([specialty in entry.specialties for entry in entries])
            for specialty in sorted({specialty for entry in entries for specialty in entry.specialties})
        },
    )


def _log_sex_share(entry: Condition, sex: Sex) -> float:
    if entry.prior.sex:
        return 0.0 if entry.prior.sex is sex else -np.inf
    share = (entry.prior.male if sex is Sex.MALE else 1) / (1 + entry.prior.male)
    return float(np.log(2 * share))


def _ratios(entries: list[Condition], of: Callable[[Condition], Mapping[str, float]]) -> Ratios:
    table: dict[str, dict[int, float]] = defaultdict(dict)
    for column, entry in enumerate(entries):
        for concept, ratio in of(entry).items():
            table[concept][column] = ratio
    return {name: (np.array(list(cells)), np.log(list(cells.values()))) for name, cells in table.items()}
