"""Pinning, and what happens with no Triton. tests/integration/test_triton.py has the real one."""

import json
import socket

import pytest

from huizhen_models.breaker import FAILURES, REST_SECONDS, Breaker
from huizhen_models.errors import ModelError, ModelUnavailable
from huizhen_models.interfaces import Budget, Identity, Rank
from huizhen_models.registry import Qualification, Slot, editing, read_registry
from huizhen_models.remote import RemoteEncoder
from huizhen_models.repository import changed_files, install
from huizhen_server.orchestration.models.questions import Task, prompt_file
from huizhen_server.orchestration.models.tiers import is_qualified

SMALL = Slot.GENERATOR_SMALL


@pytest.fixture
def weights(tmp_path):
    (tmp_path / "weights").mkdir()
    for name in ("model.safetensors", "config.json", "pytorch_model.bin", "modeling.py"):
        (tmp_path / "weights" / name).write_text("{}")
    return tmp_path / "weights"


@pytest.fixture
def nobody():
    """An address of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


def grant(folder, task, prompt=None):
    with editing(folder) as registry:
        passed = Qualification(
            prompt=prompt or prompt_file(task).version, below="", cases=0, wins=0, losses=0
        )
        registry.models[SMALL].qualified[task] = passed


def test_installing_pins_the_files_and_copies_none_that_can_run(tmp_path, weights):
    folder = tmp_path / "models"
    pin = install(folder, SMALL, weights, "here")
    copied = folder / "repository/generator_small/1/weights"
    assert sorted(path.name for path in copied.iterdir()) == [
        "config.json",
        "engine.json",
        "model.safetensors",
    ]
    assert pin.sha256 in (folder / "repository/generator_small/config.pbtxt").read_text()
    assert changed_files(folder, SMALL, pin) is False
    (copied / "engine.json").write_text("{}")
    assert changed_files(folder, SMALL, pin) is True


def test_a_qualification_ends_with_its_prompt_or_its_weights(tmp_path, weights):
    install(tmp_path, SMALL, weights, "here")
    grant(tmp_path, Task.SPANS)
    grant(tmp_path, Task.OPINION, prompt="0-older")
    assert [task for task in Task if is_qualified(read_registry(tmp_path), SMALL, task)] == [Task.SPANS]
    install(tmp_path, SMALL, weights, "here", arguments={"tensor_parallel_size": 2})
    assert not is_qualified(read_registry(tmp_path), SMALL, Task.SPANS)


def test_a_damaged_registry_is_reported_and_left_as_it_is(tmp_path, weights):
    (tmp_path / "registry.json").write_text('{"models": {"encoder": {"source": "x", "sha256": "short"}}}')
    with pytest.raises(ModelError, match=r"models\.encoder\.sha256"):
        install(tmp_path, SMALL, weights, "here")
    assert "short" in (tmp_path / "registry.json").read_text()


def test_the_breaker_rests_then_lets_one_call_try():
    now = 0
    breaker = Breaker(lambda: now)
    for _ in range(FAILURES):
        assert breaker.admits()
        breaker.failed()
    assert not breaker.admits()
    now += REST_SECONDS
    assert [breaker.admits(), breaker.admits()] == [True, False]
    breaker.succeeded()
    assert breaker.admits()


def test_failures_of_batch_work_do_not_shut_out_an_emergency(nobody):
    encoder = RemoteEncoder(nobody, Identity("encoder", "0" * 64))

    def cause(budget):
        with pytest.raises(ModelUnavailable) as raised:
            encoder.encode(["胸痛"], budget)
        return raised.value.cause

    assert [cause(Budget.of(60, Rank.BATCH)) for _ in range(4)] == [*["unreachable"] * FAILURES, "resting"]
    assert cause(Budget.of(60, Rank.EMERGENCY)) == "unreachable"
    assert cause(Budget.of(0)) == "late"


def test_with_triton_down_from_the_start_a_consult_is_answered_marked_and_recorded(site, weights, nobody):
    site.out("models", "install", SMALL, weights)
    grant(site.data_dir / "models", Task.CONFLICT)
    student, generator = site.json("models", "list")
    reply = site.json("consult", "胸痛1小时，大汗。现在没有胸痛。", triton=nobody, model_seconds=30)
    assert (reply["urgency"], reply["degraded"]) == ("URGENCY_EMERGENCY", ["conflict:unreachable"])
    assert student["sha256"] in reply["versions"]["models"]
    record = site.out("audit", "show", reply["audit_id"])
    assert all(each in record for each in (student["sha256"], generator["sha256"], "unreachable"))
    assert site.json("audit", "replay", reply["audit_id"])["differences"] == []

    done = site.run("doctor", "--json", triton=nobody)
    checks = {check["name"]: check["status"] for check in json.loads(done.stdout)}
    assert (done.returncode, checks["consult"], checks[SMALL]) == (1, "ok", "failed")


def test_a_plain_installation_passes_the_doctor_and_is_told_what_it_lacks(site, weights):
    assert "the pack and the student answer alone" in site.out("doctor")
    assert "huizhen models install" in site.failure("models", "serve")
    assert "safetensors" in site.failure("models", "install", "encoder", weights.parent)
    assert "HUIZHEN_TRITON" in site.failure("models", "qualify", SMALL)
