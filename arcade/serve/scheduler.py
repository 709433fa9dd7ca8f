"""Sharing one processor out. Ordinary play goes first; whatever costs more gets what is spare."""

import asyncio
import threading
import time
from collections import deque
from statistics import median
from typing import Literal

Lane = Literal["frames", "jobs"]

# Shares are parts of one core.
_FULL = 0.8  # any busier, and keys begin to queue
_NO_NEWCOMERS = 0.85
_BUSY = 0.3
_SHARE_FOR_A_LOGIN = 0.6
_LOGIN_GAP_SECONDS, _LONGEST_LOGIN_GAP_SECONDS = 0.02, 0.25
_LEAST_SPARE = 0.1
_MOST_ALLOWANCE, _LEAST_ALLOWANCE = 0.02, 0.005  # five keys a second take about 0.002
_BURST_SECONDS = 0.08
_LOOK_SECONDS = 0.25
_LOOKS_KEPT = 5
_ROUNDS_A_KEY = 4  # of the event loop, from its packet to its answer
_LATE_SECONDS = 0.04


class Scheduler:
    def __init__(self) -> None:
        self.allowance = _MOST_ALLOWANCE  # the share that a visitor may use without queueing
        self.is_busy = False
        self._ordinary = deque([0.0] * _LOOKS_KEPT, _LOOKS_KEPT)  # the share, at the last looks
        self._lateness = deque([0.0] * _LOOKS_KEPT, _LOOKS_KEPT)
        self._free_at: dict[Lane, float] = {}
        self._queued_seconds = 0.0  # of processor time, in all
        self._lock, self._door = threading.Lock(), asyncio.Lock()
        self._long_turn = asyncio.Lock()
        self._last_login, self._login_debt = self._mark(), 0.0

    @property
    def is_short(self) -> bool:
        """Lateness tells of a machine that other programs keep busy."""
        return min(self._ordinary) > _NO_NEWCOMERS or median(self._lateness) > _LATE_SECONDS

    def queue(self, lane: Lane, seconds: float) -> float:
        """Book so much processor time. Return how long to rest for it, behind those before."""
        with self._lock:
            now, spare = time.monotonic(), max(_FULL - median(self._ordinary), _LEAST_SPARE)
            start = max(self._free_at.get(lane, 0), now - seconds)
            self._free_at[lane] = start + seconds / (spare / 3)  # the lanes leave a third
            self._queued_seconds += seconds
            return self._free_at[lane] - now

    async def make_way(self) -> None:
        """Before a long turn. Keys that wait are answered first, so none waits for two of them."""
        async with self._long_turn:
            for _ in range(_ROUNDS_A_KEY):
                await asyncio.sleep(0)

    async def wait_to_log_in(self) -> None:
        """A login costs as much as a hundred keys, so a crowd comes in one by one."""
        async with self._door:
            while True:
                elapsed, share = self._since(self._last_login)
                # A login's cost comes some round trips later, so what is over is carried forward.
                debt = self._login_debt + elapsed * (share - _SHARE_FOR_A_LOGIN)
                if elapsed >= (_LOGIN_GAP_SECONDS if debt <= 0 else _LONGEST_LOGIN_GAP_SECONDS):
                    break
                await asyncio.sleep(_LOGIN_GAP_SECONDS / 2)
            self._last_login = self._mark()
            self._login_debt = min(max(debt, 0), _LONGEST_LOGIN_GAP_SECONDS)

    async def watch(self) -> None:
        while True:
            mark = self._mark()
            await asyncio.sleep(_LOOK_SECONDS)
            self.take_a_look(*self._since(mark))

    def take_a_look(self, elapsed: float, ordinary: float) -> None:
        with self._lock:
            self._ordinary.append(ordinary)
            self._lateness.append(elapsed - _LOOK_SECONDS)
        self.is_busy = median(self._ordinary) > _BUSY
        # In a crowd of costly visitors, even their allowances would add up to too much.
        self.allowance *= 0.5 if ordinary > _FULL else 1.05
        self.allowance = min(max(self.allowance, _LEAST_ALLOWANCE), _MOST_ALLOWANCE)

    def _mark(self) -> tuple[float, float]:
        return time.monotonic(), time.process_time() - self._queued_seconds

    def _since(self, mark: tuple[float, float]) -> tuple[float, float]:
        """The time that has passed, and the share of it that went on work outside the lanes."""
        now, used = self._mark()
        elapsed = max(now - mark[0], 0.001)
        return elapsed, max(used - mark[1], 0) / elapsed


class CpuBudget:
    """One visitor's allowance."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self._seconds, self._topped_up = _BURST_SECONDS, time.monotonic()

    def spend(self, lane: Lane, seconds: float) -> float:
        """Pay for processor time that was used. Return how long to rest before using more."""
        now = time.monotonic()
        earned, self._topped_up = (now - self._topped_up) * self.scheduler.allowance, now
        self._seconds = min(self._seconds + earned, _BURST_SECONDS)
        if seconds > self._seconds:
            return self.scheduler.queue(lane, seconds)
        self._seconds -= seconds
        return 0.0
