"""The stores of one data folder, each opened when first needed. The caller holds the folder's lock."""

from contextlib import ExitStack
from functools import cached_property

from huizhen_server.folder import DataFolder
from huizhen_server.orchestration.archive import Archive
from huizhen_server.orchestration.calls import Call, Event
from huizhen_server.orchestration.keys import create_keys_if_new, load_keys
from huizhen_server.orchestration.recorder import Outcome, Recorder
from huizhen_server.orchestration.serving.cache import AnswerCache
from huizhen_server.orchestration.state.credentials import Directory
from huizhen_server.orchestration.state.database import Database
from huizhen_server.settings import Settings


class Stores:
    """Verifying needs no recorder, so it works on a damaged chain and without the secret keys."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = DataFolder(settings.data_dir)
        self._exit = ExitStack()
        create_keys_if_new(self._folder)
        self.database = Database(self._folder.state)
        self._exit.callback(self.database.close)
        self.archive = Archive(self._folder, self.database)
        self._exit.callback(self.archive.close)
        self.cache = AnswerCache(settings.answer_cache_mib << 20)

    @cached_property
    def recorder(self) -> Recorder:
        recorder = Recorder(self.archive, self.database, load_keys(self._folder), self._settings)
        self._exit.callback(recorder.close)
        return recorder

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.reconciled_database())

    def reconciled_database(self) -> Database:
        """The state with every recorded call applied to it, which opening the recorder sees to."""
        _ = self.recorder
        return self.database

    def start_chain(self, caller: str) -> str:
        """Write to a new chain from now on. Its first record says how the others stood. They are kept."""
        before = {
            report.chain: report.problem or f"intact to record {report.records}, {report.tip_hash}"
            for report in self.archive.verify().chains
        }
        name = self.archive.start_chain(load_keys(self._folder).signer).name
        self.recorder.answer(
            Event.CHAIN_STARTED, Call(caller), lambda _: Outcome(answer=name, labels=before)
        ).result()
        return name

    def close(self) -> None:
        self._exit.close()
