"""All the bots of a host think in one queue, which gets a share of the time that is spare."""

import asyncio
import math
import time

from arcade.core.thinking import Thinker, ThinkingQueue
from arcade.serve.scheduler import CpuScheduler


class HostThinkingQueue(ThinkingQueue):
    """With too many bots, the bots play more slowly. Only one search is in memory at a time."""

    makes_bots_wait = True

    def __init__(self, scheduler: CpuScheduler) -> None:
        super().__init__()
        self._scheduler = scheduler
        self._is_running = False

    def add(self, thinker: Thinker) -> None:
        super().add(thinker)
        if not self._is_running:
            self._is_running = True
            asyncio.get_running_loop().call_soon(self._run)

    @property
    def needed_ms(self) -> None:
        """No person's clock waits for a bot here."""

    def use_idle_time(self) -> bool:
        """A visitor's loop does none of it, or the visitor would be charged for it."""
        return False

    def _run(self) -> None:
        began, self._is_running = time.thread_time(), False
        if self._think_a_slice():
            wait = self._scheduler.throttle("bots", time.thread_time() - began)
            self._is_running = True
            # The loop's timers round up to a millisecond, which would halve the bots' share.
            asyncio.get_running_loop().call_later(math.floor(1000 * wait) / 1000, self._run)
