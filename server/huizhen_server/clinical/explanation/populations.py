"""Whom a document is written for, and whether this patient is one of them."""

from functools import lru_cache

from huizhen_kb.library.words import document_words
from huizhen_kb.schema import Prior
from huizhen_kb.vocabulary import Sex
from huizhen_kb.wording import fold
from huizhen_server.clinical.case import Patient

_AGES = {"newborns": (0, 0.25), "children": (0, 18), "adults": (18, 200), "older": (60, 200)}
_SEXES = {"women": Sex.FEMALE, "men": Sex.MALE}


@lru_cache(maxsize=4096)
def populations_in(text: str) -> frozenset[str]:
    folded = fold(text)
    return frozenset(name for name, words in document_words().populations.items() if words.search(folded))


def belongs(patient: Patient, populations: frozenset[str], prior: Prior) -> bool:
    """With no age given, the patient is taken to be of the condition's usual ages, or else an adult."""
    if patient.age_years is not None:
        youngest = oldest = patient.age_years
    else:
        usual = prior.peak_age or prior.ages
        youngest, oldest = (usual[0], min(usual[1], 17)) if usual and usual[1] <= 18 else (18, 59)
    ages = [_AGES[name] for name in populations & _AGES.keys()]
    if "newborns" in populations and "adults" not in populations:
        ages = [_AGES["newborns"]]  # a newborn's pathway is filed under paediatrics too
    sexes = {_SEXES[name] for name in populations & _SEXES.keys()}
    return (
        (not ages or any(low <= youngest and oldest < high for low, high in ages))
        and (len(sexes) != 1 or (patient.sex or prior.sex) in sexes)
        and ("pregnant" not in populations or bool(patient.pregnant or prior.sex is Sex.FEMALE))
    )
