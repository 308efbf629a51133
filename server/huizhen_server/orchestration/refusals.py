"""Failed log-ins and denials on the audit record, at a rate that no caller can raise.

In each period the first refusal of a kind gets its own record, up to a limit. The rest are counted, and the
period ends with one record of the counts. Known callers have limits of their own, so a flood from strangers
cannot hide what an insider tried.
"""

import threading
from collections import Counter
from dataclasses import dataclass, field

from huizhen_server.errors import Unavailable
from huizhen_server.orchestration.calls import Call, Event
from huizhen_server.orchestration.recorder import Outcome, Recorder

PERIOD_SECONDS = 600
KINDS_A_PERIOD = 25
STRANGER = "unidentified"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Nothing here is the caller's own text: `target` is a row of the table, and `peer` an IP address."""

    event: Event
    caller: str
    reason: str
    target: str
    peer: str


@dataclass(slots=True)
class _Tally:
    """`repeats` has each kind that was given a record, and how many more of it there were."""

    repeats: Counter[Refusal] = field(default_factory=Counter)
    others: int = 0


class Refusals:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._turn = threading.Lock()
        self._strangers, self._known = _Tally(), _Tally()

    def count(self, refusal: Refusal) -> bool:
        """Whether it is owed a `record` of its own. It never waits, so a flood costs little."""
        with self._turn:
            tally = self._tally(refusal)
            if refusal in tally.repeats:
                tally.repeats[refusal] += 1
            elif len(tally.repeats) >= KINDS_A_PERIOD:
                tally.others += 1
            else:
                tally.repeats[refusal] = 0
                return True
        return False

    def record(self, refusal: Refusal) -> None:
        labels = {"target": refusal.target, "peer": refusal.peer}
        if not self._write(refusal.event, refusal.caller, refusal.reason, labels):
            with self._turn:
                self._tally(refusal).repeats[refusal] += 1

    def end_period(self) -> None:
        """If the counts cannot be recorded, the period goes on."""
        with self._turn:
            ended = self._strangers, self._known
            self._strangers, self._known = _Tally(), _Tally()
        counts = {
            f"{kind.caller} {kind.peer} {kind.reason} {kind.target}": count
            for tally in ended
            for kind, count in tally.repeats.items()
        } | {"other_unidentified": ended[0].others, "other_identified": ended[1].others}
        labels = {name: str(count) for name, count in counts.items() if count}
        if labels and not self._write(Event.REFUSALS_COUNTED, "system", "", labels):
            with self._turn:
                for old, new in zip(ended, (self._strangers, self._known), strict=True):
                    new.repeats.update(old.repeats)
                    new.others += old.others

    def _tally(self, refusal: Refusal) -> _Tally:
        return self._strangers if refusal.caller == STRANGER else self._known

    def _write(self, event: Event, caller: str, failure: str, labels: dict[str, str]) -> bool:
        outcome = Outcome(answer=True, failure=failure, labels=labels)
        try:
            return self._recorder.answer(event, Call(caller), lambda _: outcome).result()
        except Unavailable:
            return False
