"""A visitor's slow work. Each job has a thread of its own, so none waits for another's."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from arcade.core.progress import Report
from arcade.host.scheduler import CpuBudget, WorkKind

_SLICE_SECONDS = 0.002  # of CPU time, after which a job is charged and may have to wait

# No real limit, or jobs that wait long would fill it. A pool, as starting a thread blocks the loop.
_THREADS = ThreadPoolExecutor(max_workers=100_000)

_T = TypeVar("_T")


class _JobStopped(BaseException):
    """Not an Exception, so that no job catches it by accident."""


def in_a_thread(work: Callable[[], _T]) -> "asyncio.Future[_T]":
    def run() -> _T:
        try:
            return work()
        except StopIteration as error:  # a Future cannot hold it, and would never finish
            raise RuntimeError(repr(error)).with_traceback(error.__traceback__) from None

    return asyncio.wrap_future(_THREADS.submit(run))


class BackgroundJob(Generic[_T]):
    def __init__(
        self, work: Callable[[Report], _T], budget: CpuBudget, kind: WorkKind = "jobs"
    ) -> None:
        self.progress: float | None = None  # as last reported, from 0 to 1
        self.delay_owed = 0.0  # seconds that its visitor must wait, for its last slice
        self._budget, self._kind = budget, kind
        self._stop = threading.Event()
        self._charged_up_to = 0.0  # on its thread's CPU clock
        self.result = in_a_thread(lambda: self._run(work))

    async def finished(self) -> _T:
        """Its result. If the task that waits is cancelled, the job stops."""
        try:
            return await asyncio.shield(self.result)
        finally:
            await self.stop()

    async def stop(self) -> None:
        """It stops at its next report. This waits for that, as it may be changing a game."""
        self._stop.set()
        await asyncio.gather(self.result, return_exceptions=True)

    def _run(self, work: Callable[[Report], _T]) -> _T:
        self._charged_up_to = time.thread_time()
        result = work(self._report)
        self.delay_owed = self._charge()
        return result

    def _report(self, done: float) -> None:
        self.progress = done
        if time.thread_time() - self._charged_up_to >= _SLICE_SECONDS:
            self._stop.wait(self._charge())
        if self._stop.is_set():
            raise _JobStopped

    def _charge(self) -> float:
        """Return how long to wait before the next slice."""
        now = time.thread_time()
        used = now - self._charged_up_to
        self._charged_up_to = now
        return self._budget.spend(self._kind, used)
