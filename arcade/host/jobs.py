"""Slow work in threads. Each job has its own thread, so no job waits for another."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from arcade.core.progress import Report
from arcade.host.scheduler import CpuBudget, WorkKind

_SLICE_SECONDS = 0.002  # A job is charged after this much CPU time, and may then have to wait.

# The pool has no real limit, because jobs that wait for a long time would fill it. Threads are
# reused, because starting a thread blocks the event loop.
_THREADS = ThreadPoolExecutor(max_workers=100_000)

_T = TypeVar("_T")


class _JobStopped(BaseException):
    """This is not an Exception, so that no job catches it by accident."""


def in_a_thread(work: Callable[[], _T]) -> "asyncio.Future[_T]":
    def run() -> _T:
        try:
            return work()
        # A Future cannot hold StopIteration, and would never finish.
        except StopIteration as error:
            raise RuntimeError(repr(error)).with_traceback(error.__traceback__) from None

    return asyncio.wrap_future(_THREADS.submit(run))


class BackgroundJob(Generic[_T]):
    def __init__(
        self, work: Callable[[Report], _T], budget: CpuBudget, kind: WorkKind = "jobs"
    ) -> None:
        self.progress: float | None = None  # as last reported, from 0 to 1
        self.delay_owed = 0.0  # seconds that the visitor must wait, to pay for the last slice
        self._budget, self._kind = budget, kind
        self._stop = threading.Event()
        self._charged_up_to = 0.0  # on the CPU clock of the job's thread
        self.result = in_a_thread(lambda: self._run(work))

    async def finished(self) -> _T:
        """Wait for the job's result. Cancelling the waiting task stops the job."""
        try:
            return await asyncio.shield(self.result)
        finally:
            await self.stop()

    async def stop(self) -> None:
        """Stop the job at its next progress report. Wait for that, as it may be changing a game."""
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
        """Charge the CPU time that the job has used. Return how long the job must now wait."""
        now = time.thread_time()
        used = now - self._charged_up_to
        self._charged_up_to = now
        return self._budget.spend(self._kind, used)
