"""Sharing the host's one CPU core among its visitors.

Each visitor has a small allowance of CPU time, enough for ordinary play, which never waits. Work
beyond the allowance is throttled: it joins a queue, and the queues share the time that is spare.
A load or a share is a fraction of one core.
"""

import asyncio
import threading
import time
from collections import deque
from statistics import median
from typing import Literal, NamedTuple

# Each kind of work has its own queue, so that a long job delays nobody's frames.
WorkKind = Literal["frames", "jobs", "bots", "league", "printing"]

_BUSY_LOAD = 0.3  # Above this load, the host sends fewer probes and updates.
_FULL_LOAD = 0.8  # Above this load, key presses begin to wait.
_OVERLOAD = 0.85  # Above this load, new visitors are refused.
# If timers fire later than this, other programs are using the machine. Refusing new visitors then
# helps only if the host already has many.
_MAX_LAG_SECONDS = 0.04
_VISITORS_DESPITE_LAG = 100
_SAMPLE_SECONDS = 0.25
_SAMPLES_KEPT = 5

_MIN_SPARE = 0.1  # so that the queues move even on a full host
# Each queue's part of the spare time. Seven top bots need about half a core. Bots can have more
# than frames and jobs, because they think in slices too short to delay a key press. The league
# seldom runs. Its part can be above 1, because much of its time is spent in SQLite, which lets the
# event loop run.
_PART_OF_THE_SPARE = {
    "frames": 1 / 3,
    "jobs": 1 / 3,
    "bots": 2 / 3,
    "league": 1.2,
    "printing": 1 / 3,
}
# Somebody is waiting for this work to end. So on a quiet host, one such thread gets all the spare
# time if nothing else is throttled. Several threads at that pace would hold up key presses.
_WAITED_FOR = ("jobs", "printing")
_ALONE_AFTER_SECONDS = 0.1  # since the other workers' waits ended
_MIN_ALLOWANCE, _MAX_ALLOWANCE = 0.005, 0.02  # Five key presses a second need about 0.002.
_BURST_SECONDS = 0.08  # how much unused allowance a visitor can save up

_LOGIN_LOAD = 0.6  # Logins are spaced out to keep the load below this.
_MIN_LOGIN_GAP_SECONDS, _MAX_LOGIN_GAP_SECONDS = 0.02, 0.25

# The event loop takes this many passes from a key's packet to the frame that answers it.
_LOOP_PASSES_PER_KEY = 4


class _CpuTimeSample(NamedTuple):
    wall_seconds: float
    cpu_seconds: float  # not counting throttled work


class CpuScheduler:
    def __init__(self) -> None:
        self.allowance = _MAX_ALLOWANCE  # the share that a visitor may use without being throttled
        self.is_busy = False
        self.has_just_drawn_much = False  # in this pass of the event loop
        # The latest samples: the load without throttled work, and how late the timer fired.
        self._loads = deque([0.0] * _SAMPLES_KEPT, _SAMPLES_KEPT)
        self._lags = deque([0.0] * _SAMPLES_KEPT, _SAMPLES_KEPT)
        self._queue_empty_at: dict[WorkKind, float] = {}
        self._last_worker: tuple[WorkKind, int] | None = None  # with the id of its thread
        self._others_wait_until = 0.0
        self._throttled_cpu_seconds = 0.0
        self._thread_lock = threading.Lock()  # jobs call `throttle` from their own threads
        self._slow_frame_lock = asyncio.Lock()
        self._login_lock = asyncio.Lock()
        self._last_login = self._read_clocks()
        self._login_debt = 0.0  # CPU seconds used beyond _LOGIN_LOAD

    def is_too_busy_for_more_than(self, visitors: int) -> bool:
        """Whether to refuse a new visitor, given the number who are already on."""
        is_late = median(self._lags) > _MAX_LAG_SECONDS
        is_full = min(self._loads) > _OVERLOAD
        return (is_full and visitors > 0) or (is_late and visitors >= _VISITORS_DESPITE_LAG)

    def throttle(self, kind: WorkKind, cpu_seconds: float) -> float:
        """Charge finished work to its queue. Return how long the worker must wait."""
        with self._thread_lock:
            now = time.monotonic()
            share = max(_FULL_LOAD - median(self._loads), _MIN_SPARE) * self._part_of(kind, now)
            start = max(self._queue_empty_at.get(kind, 0), now - cpu_seconds)
            self._queue_empty_at[kind] = start + cpu_seconds / share
            self._throttled_cpu_seconds += cpu_seconds
            return self._queue_empty_at[kind] - now

    def _part_of(self, kind: WorkKind, now: float) -> float:
        if (worker := (kind, threading.get_ident())) != self._last_worker:
            self._last_worker = worker
            self._others_wait_until = max(self._queue_empty_at.values(), default=0)
        is_alone = now > self._others_wait_until + _ALONE_AFTER_SECONDS
        if kind in _WAITED_FOR and is_alone and not self.is_busy:
            return 1
        return _PART_OF_THE_SPARE[kind]

    def note_large_frame(self) -> None:
        def forget() -> None:
            self.has_just_drawn_much = False

        if not self.has_just_drawn_much:
            self.has_just_drawn_much = True
            asyncio.get_running_loop().call_soon(forget)

    async def yield_before_slow_frame(self) -> None:
        """Let other visitors' keys be answered first, so that none waits for two slow frames."""
        async with self._slow_frame_lock:
            for _ in range(_LOOP_PASSES_PER_KEY):
                await asyncio.sleep(0)

    async def wait_to_log_in(self) -> None:
        """Let logins start one at a time, because a login costs as much as a hundred keys."""
        async with self._login_lock:
            while True:
                elapsed, load = self._load_since(self._last_login)
                # Much of a login's cost comes some round trips later, so an excess carries over.
                debt = self._login_debt + elapsed * (load - _LOGIN_LOAD)
                gap = _MAX_LOGIN_GAP_SECONDS if debt > 0 else _MIN_LOGIN_GAP_SECONDS
                if elapsed >= gap:
                    break
                await asyncio.sleep(_MIN_LOGIN_GAP_SECONDS / 2)
            self._last_login = self._read_clocks()
            self._login_debt = min(max(debt, 0), _MAX_LOGIN_GAP_SECONDS)

    async def monitor_load(self) -> None:
        while True:
            start = self._read_clocks()
            await asyncio.sleep(_SAMPLE_SECONDS)
            self.record_sample(*self._load_since(start))

    def record_sample(self, elapsed: float, load: float) -> None:
        with self._thread_lock:
            self._loads.append(load)
            self._lags.append(elapsed - _SAMPLE_SECONDS)
        self.is_busy = median(self._loads) > _BUSY_LOAD
        # With many costly visitors, even their allowances would add up to too much.
        self.allowance *= 0.5 if load > _FULL_LOAD else 1.05
        self.allowance = min(max(self.allowance, _MIN_ALLOWANCE), _MAX_ALLOWANCE)

    def _read_clocks(self) -> _CpuTimeSample:
        return _CpuTimeSample(time.monotonic(), time.process_time() - self._throttled_cpu_seconds)

    def _load_since(self, start: _CpuTimeSample) -> tuple[float, float]:
        """The seconds that have passed, and the load over them."""
        now = self._read_clocks()
        elapsed = max(now.wall_seconds - start.wall_seconds, 0.001)
        return elapsed, max(now.cpu_seconds - start.cpu_seconds, 0) / elapsed


class CpuBudget:
    """One visitor's allowance of CPU time, as a token bucket."""

    def __init__(self, scheduler: CpuScheduler) -> None:
        self.scheduler = scheduler
        self._balance = _BURST_SECONDS
        self._refilled_at = time.monotonic()

    def spend(self, kind: WorkKind, cpu_seconds: float) -> float:
        """Charge CPU time that was just used. Return how long to wait before using more."""
        now = time.monotonic()
        earned = (now - self._refilled_at) * self.scheduler.allowance
        self._balance = min(self._balance + earned, _BURST_SECONDS)
        self._refilled_at = now
        if cpu_seconds > self._balance:
            return self.scheduler.throttle(kind, cpu_seconds)
        self._balance -= cpu_seconds
        return 0.0
