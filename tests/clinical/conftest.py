from datetime import date

import pytest

from huizhen_server.clinical.case import Note
from huizhen_server.clinical.extraction.extract import extract
from huizhen_server.clinical.extraction.resolver import by_rule
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.pipeline import deliberate

TODAY = date(2026, 6, 15)


@pytest.fixture(scope="session")
def read(pack):
    def read(text, arbiter=by_rule, **fields):
        return extract(admit(Note(text, **fields), TODAY, pack), pack, arbiter)

    return read


@pytest.fixture(scope="session")
def consult(pack):
    def consult(text, **fields):
        stages = deliberate(admit(Note(text, **fields), TODAY, pack), pack)
        return stages.case, stages.reading, stages.advice

    return consult


@pytest.fixture(scope="session")
def advise(consult):
    return lambda text, **fields: consult(text, **fields)[2]
