import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from huizhen_audit.errors import Locked, WriteFailed
from huizhen_audit.verify import verify
from huizhen_audit.writer import Hooks, Writer
from tests.audit import log as log_program
from tests.audit.log import SIGNER, Log, entry
from tests.processes import eventually


def test_entries_that_queue_behind_a_commit_share_the_next(log):
    committing, go_on, batches = threading.Event(), threading.Event(), []
    hooks = Hooks(lambda: (committing.set(), go_on.wait()), lambda records: batches.append(len(records)))
    with closing(Writer(log.chain, SIGNER, hooks)) as writer:
        futures = [writer.append(entry())]
        committing.wait()
        futures += [writer.append(entry()) for _ in range(20)]
        assert not any(future.done() for future in futures)
        go_on.set()
    assert batches == [1, 20]
    assert [future.result().seq for future in futures] == list(range(1, 22))


def test_entries_that_may_linger_are_committed_with_one_that_may_not_or_at_the_close(log):
    batches = []
    with closing(
        Writer(log.chain, SIGNER, Hooks(after=lambda records: batches.append(len(records))))
    ) as writer:
        lingering = [writer.append(entry(), linger=3600) for _ in range(3)]
        assert writer.append(entry()).result().seq == 4
        assert writer.append(entry(), linger=0.01).result().seq == 5
        lingering.append(writer.append(entry(), linger=3600))
    assert (batches, [future.result().seq for future in lingering]) == ([4, 1, 1], [1, 2, 3, 6])


def test_verifying_while_many_threads_write(log):
    with closing(Writer(log.chain, SIGNER)) as writer, ThreadPoolExecutor(8) as threads:
        writing = threads.map(lambda _: writer.append(entry()).result().seq, range(200))
        assert [verify(log.chain).problem for _ in range(5)] == [""] * 5
        assert sorted(writing) == list(range(1, 201))
    assert log.verify().records == 200


def test_it_fails_closed_and_recovers_unprompted(log):
    with closing(Writer(log.chain, SIGNER)) as writer:
        writer.append(entry()).result()
        aside = log.head.rename(log.folder / "aside")
        with pytest.raises(WriteFailed):
            writer.append(entry()).result()
        assert not writer.ready
        aside.rename(log.head)
        eventually(lambda: writer.ready)
        writer.append(entry()).result()
    assert log.verify().intact
    assert [record.summary.event for record in log.chain.records()][-2:] == ["writer_recovered", "consult"]


def test_nothing_is_acknowledged_into_a_deleted_database(log):
    with closing(Writer(log.chain, SIGNER)) as writer:
        writer.append(entry()).result()
        log.database.unlink()
        with pytest.raises(WriteFailed, match="missing"):
            writer.append(entry()).result()


def test_it_stops_before_the_disk_fills(log):
    with closing(Writer(log.chain, SIGNER, min_free_bytes=1 << 60)) as writer:
        assert not writer.ready
        with pytest.raises(WriteFailed, match="MiB free"):
            writer.append(entry()).result()
    assert log.verify().records == 0


def test_a_closed_writer_refuses(log):
    writer = Writer(log.chain, SIGNER)
    writer.close()
    with pytest.raises(WriteFailed):
        writer.append(entry()).result()


def test_a_second_writer_is_kept_out_even_after_the_file_was_copied(log, tmp_path):
    log.append(1)
    log.database.read_bytes()  # this drops DuckDB's own lock
    second = Log(tmp_path)
    with pytest.raises(Locked):
        Writer(second.chain, SIGNER)


def test_no_acknowledged_record_is_lost_to_kill_9(log, tmp_path):
    acknowledged = set()
    for count in (1, 20, 77):
        with subprocess.Popen(
            [sys.executable, log_program.__file__, tmp_path], stdout=subprocess.PIPE, text=True
        ) as p:
            lines = [p.stdout.readline() for _ in range(count)]
            p.kill()
            acknowledged |= {line.strip() for line in [*lines, *p.stdout]}
    assert log.verify().intact
    assert len(acknowledged) >= 98
    assert acknowledged <= {record.summary.audit_id for record in log.chain.records()}
