"""A visitor's slow work. Each job has a thread of its own, so none waits for another's."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from arcade.core.progress import Report
from arcade.serve.scheduler import CpuBudget

_SLICE_SECONDS = 0.002  # of processor time, between two rests

# Long waits must not fill it. Threads are kept, because starting one holds up the loop.
_THREADS = ThreadPoolExecutor(max_workers=100_000)

_T = TypeVar("_T")


class _JobStopped(BaseException):
    """No job may catch it by accident."""


def in_a_thread(work: Callable[[], _T]) -> "asyncio.Future[_T]":
    def run() -> _T:
        try:
            return work()
        except StopIteration as error:  # asyncio cannot carry it, and would wait for ever
            raise RuntimeError(repr(error)).with_traceback(error.__traceback__) from None

    return asyncio.wrap_future(_THREADS.submit(run))


class BackgroundJob(Generic[_T]):
    def __init__(self, work: Callable[[Report], _T], budget: CpuBudget) -> None:
        self.done: float | None = None  # the part that it has last reported
        self.rest_seconds = 0.0  # that it owes for its last slice
        self._budget, self._stop, self._paid_up_to = budget, threading.Event(), 0.0
        self.result = in_a_thread(lambda: self._run(work))

    async def stop(self) -> None:
        """At its next report. Until then it may be changing a game, so this waits."""
        self._stop.set()
        await asyncio.gather(self.result, return_exceptions=True)

    def _run(self, work: Callable[[Report], _T]) -> _T:
        self._paid_up_to = time.thread_time()
        result = work(self._report)
        self.rest_seconds = self._pay()
        return result

    def _report(self, done: float) -> None:
        self.done = done
        if time.thread_time() - self._paid_up_to >= _SLICE_SECONDS:
            self._stop.wait(self._pay())
        if self._stop.is_set():
            raise _JobStopped

    def _pay(self) -> float:
        paid_before, self._paid_up_to = self._paid_up_to, time.thread_time()
        return self._budget.spend("jobs", self._paid_up_to - paid_before)
