import json
from dataclasses import replace
from pathlib import Path

from huizhen_kb.vocabulary import Language
from huizhen_server.orchestration.pipeline import deliberate
from huizhen_server.release.fingerprint import differences, fingerprint, fingerprints
from huizhen_server.release.regression import regression_cases

BASELINE = Path(__file__).parent / "baseline.json"


def test_no_answer_has_moved(pack, tiers):
    moved = list(differences(json.loads(BASELINE.read_bytes()), fingerprints(pack, tiers)))
    assert not moved, "\n".join(["If these changes are meant, run `make baseline` and commit it:", *moved])


def test_every_case_expects_a_condition_of_the_pack(pack):
    assert {case.expect for case in regression_cases().values()} <= pack.entries.conditions.keys()


def test_a_fingerprint_does_not_depend_on_the_replys_language(pack):
    stages = next(iter(regression_cases().values())).run(pack)
    prints = [fingerprint(deliberate(replace(stages.case, language=each), pack)) for each in Language]
    assert prints[0] == prints[1]


def test_differences_name_the_case_and_what_moved():
    before = {"a": {"directions": "x y", "urgency": "emergency"}, "b": {"directions": "x y"}, "c": {}}
    after = {"a": {"directions": "y", "urgency": "routine"}, "b": {"directions": "y x"}}
    assert list(differences(before, after)) == [
        "a: directions: -x",
        "a: urgency: -emergency +routine",
        "b: directions: reordered",
        "c: case removed",
    ]
