from dataclasses import replace

import pytest

from huizhen_server.orchestration.models.questions import Task


@pytest.fixture
def qualified(tiers):
    """The student, under these generators."""
    return lambda *generators, tasks=Task: replace(tiers, generators=dict.fromkeys(tasks, generators))
