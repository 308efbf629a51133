"""Both recipes, at a scale that a CPU can run."""

import json
import shutil

import numpy as np
import pytest

from huizhen_models.interfaces import Budget, Prompt
from huizhen_models.student import load_student
from tests.integration.triton import GENERATOR, model_site, serving
from tests.processes import DISSECTION, PATIENCE_SECONDS, Site

pytestmark = pytest.mark.integration

# The smallest encoder at hand. It reads no Chinese, so what the student knows of that comes from the pack.
TEACHER = "cross-encoder/ms-marco-MiniLM-L6-v2"


@pytest.fixture
def host(tmp_path, cache_dir):
    host = model_site(tmp_path, cache_dir)
    yield host
    shutil.rmtree(host.data_dir, ignore_errors=True)


def test_a_distilled_encoder_knows_unseen_synonyms_and_answers_consults(host, cache_dir):
    folder = host.folder / "student"
    card = json.loads(host.out("models", "distill", TEACHER, "--out", folder, "--steps=150", "--sample=300"))
    accuracy = card["held_out_accuracy"]
    assert accuracy["student_against_names"]["zh_top5"] > accuracy["teacher_against_names"]["zh_top5"] + 0.2
    assert np.linalg.norm(load_student(folder).encode(["胸痛"])) == pytest.approx(1)
    reply = Site(host.folder, cache_dir).json("consult", DISSECTION, student_dir=folder)
    assert reply["versions"]["models"] == f"student@{card['sha256']}"


def test_a_distilled_generator_agrees_more_with_its_teacher_and_runs_on_triton(host):
    recipe = ("--layers=2", "--task=conflict", "--prompts=48", "--learning-rate=3e-4", "--all-valid")
    card = json.loads(host.out("models", "distill", GENERATOR, "--kind=generator", *recipe))
    assert card["after"]["agreement"] > card["before"]["agreement"]
    engine = json.loads(
        (host.data_dir / "models/repository/generator_small/1/weights/engine.json").read_bytes()
    )
    assert engine["tensorrt_llm"]["kv_cache_config"]["dtype"] == "fp8"
    with serving(host) as triton:
        prompt = Prompt("Choose.", "发热", {"enum": ["present", "absent"]}, 8)
        answer = triton.models["generator_small"].generate(prompt, Budget.of(PATIENCE_SECONDS))
    assert json.loads(answer) in ("present", "absent")
