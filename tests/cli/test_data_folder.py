"""Several processes on one data folder, and a folder that has been damaged."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

from huizhen_audit.files import Lock
from tests.processes import DISSECTION, Site


@pytest.fixture(scope="module")
def three_records(tmp_path_factory, cache_dir):
    site = Site(tmp_path_factory.mktemp("three"), cache_dir)
    site.out("extract", "--batch", "-", stdin="id,text\n1,胸痛\n2,腹痛\n3,头痛".encode())
    return site.data_dir


@pytest.fixture
def used(site, three_records):
    shutil.copytree(three_records, site.data_dir)
    return site


def tamper(site, statement):
    with duckdb.connect(next(site.data_dir.glob("audit/*/live.duckdb"))) as connection:
        return connection.execute(statement).fetchall()


def test_commands_at_once_on_a_new_folder_all_succeed(site):
    with ThreadPoolExecutor(3) as threads:
        replies = list(threads.map(lambda _: site.json("consult", DISSECTION), range(3)))
    assert len({reply["audit_id"] for reply in replies}) == 3
    assert [chain["records"] for chain in site.json("audit", "verify")["chains"]] == [4]


def test_commands_go_through_a_running_server_even_in_a_deep_and_odd_folder(site):
    site.data_dir = site.folder / ("会诊 100% it's #1 " * 5)
    with site.serving() as server:
        server.client.consult(DISSECTION)
        assert site.json("consult", DISSECTION)["urgency"] == "URGENCY_EMERGENCY"
        assert "intact, 3 records" in site.out("audit", "verify")
        assert "already running" in site.failure("serve", "--grpc-port", "0", "--http-port", "0")
        server.process.kill()
    assert "intact, 3 records" in site.out("audit", "verify")
    assert server.address in site.failure("consult", "胸痛", "--server", server.address)
    shutil.rmtree((site.data_dir / "run/private.sock").resolve().parent)


def test_a_port_in_use_is_not_shared(site, server):
    port = server.address.rpartition(":")[2]
    assert "--grpc-port" in site.failure("serve", "--grpc-port", port, "--http-port", "0")


def test_a_command_does_not_wait_for_ever(used):
    lock = Lock(used.data_dir / "lock")
    assert lock.try_acquire()
    assert "still using" in used.failure("audit", "verify", lock_wait_seconds=0)
    lock.release()


def test_an_edited_record_is_named_and_not_shown(used):
    [(audit_id,)] = tamper(used, "SELECT audit_id FROM records WHERE seq = 2")
    tamper(used, "UPDATE records SET caller = 'nobody' WHERE seq = 2")
    assert audit_id in used.failure("audit", "verify")
    assert "record 2 is bad" in used.failure("audit", "show", audit_id)


def test_after_a_cut_tail_nothing_is_answered_until_a_new_chain_is_started(used):
    tamper(used, "DELETE FROM records WHERE seq = 4")
    assert "start-chain" in used.failure("consult", "胸痛")
    used.out("audit", "start-chain")
    assert used.json("consult", "胸痛")["audit_id"]
    done = used.run("audit", "verify")
    assert (done.returncode, "tail was cut" in done.stderr, "intact, 2 records" in done.stdout) == (
        1,
        True,
        True,
    )


@pytest.mark.parametrize(("lost", "complaint"), [("audit", "missing"), ("state.sqlite", "not registered")])
def test_a_lost_part_is_noticed_and_not_quietly_made_again(used, lost, complaint):
    (used.data_dir / lost).rename(used.folder / "elsewhere")
    assert complaint in used.failure("consult", "胸痛")
    assert complaint in used.failure("audit", "verify")


def test_verifying_needs_no_secret_and_a_lost_secret_is_not_replaced(used):
    for secret in used.data_dir.glob("keys/*.key"):
        secret.unlink()
    assert "intact, 4 records" in used.out("audit", "verify")
    assert "signing.key" in used.failure("consult", "胸痛")
