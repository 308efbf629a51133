"""The order in which a lane's calls are served, and which is shed when it is full. It has no clock."""

import math
from bisect import insort
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from huizhen_server.orchestration.calls import Priority

T = TypeVar("T")

_STEPS_BEHIND = {Priority.EMERGENCY: 0, Priority.INPATIENT: 0, Priority.OUTPATIENT: 1, Priority.BATCH: 2}
_STEPS_IN_A_BUDGET = 4


@dataclass(frozen=True, slots=True, eq=False)
class Waiting(Generic[T]):
    """`deadline` is the caller's own, and `due` the end of the lane's budget."""

    rank: tuple[int, float, int]
    priority: Priority
    arrived: float
    deadline: float
    due: float
    item: T


class Queue(Generic[T]):
    """Emergencies go first, and wait as long as their callers do.

    Those that a red flag `raised` follow those that their callers declared, since a glance often errs.

    The rest age: each level counts as having arrived a quarter of the budget after the one above it, so
    only calls that came less than half a budget later can pass a batch row.
    """

    def __init__(self, length: int, budget: float) -> None:
        self._length = length
        self._budget = budget
        self._waiting: list[Waiting[T]] = []
        self._numbers = count()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(
        self, item: T, priority: Priority, now: float, deadline: float = math.inf, *, raised: bool = False
    ) -> Waiting[T] | None:
        """Returns the call that is shed to make room, which may be this one."""
        ordinary = priority is not Priority.EMERGENCY
        steps = _STEPS_BEHIND[priority]
        counts_from = now + (steps and steps * self._budget / _STEPS_IN_A_BUDGET)
        due = now + self._budget if ordinary else math.inf
        rank = (2 if ordinary else int(raised), counts_from, next(self._numbers))
        insort(self._waiting, Waiting(rank, priority, now, deadline, due, item), key=lambda each: each.rank)
        return self._waiting.pop() if len(self._waiting) > self._length else None

    def take(self) -> Waiting[T]:
        return self._waiting.pop(0)

    def withdraw(self, item: T) -> Waiting[T] | None:
        found = next((each for each in self._waiting if each.item is item), None)
        if found:
            self._waiting.remove(found)
        return found

    def take_expired(self, now: float) -> list[Waiting[T]]:
        expired = [each for each in self._waiting if each.due <= now or each.deadline <= now]
        for each in expired:
            self._waiting.remove(each)
        return expired
