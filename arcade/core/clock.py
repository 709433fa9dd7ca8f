"""The clock that times games, and dates as they are stored and logged."""

import sys
import time
from datetime import date
from functools import partial

if sys.platform == "win32":
    _nanoseconds = time.perf_counter_ns
else:
    # Linux's CLOCK_MONOTONIC stops during sleep. Systems that lack CLOCK_BOOTTIME make do with it.
    _CLOCK = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
    _nanoseconds = partial(time.clock_gettime_ns, _CLOCK)


def milliseconds() -> int:
    """On a monotonic clock that also runs while the machine sleeps."""
    return _nanoseconds() // 1_000_000


def seconds() -> float:
    """On the same clock."""
    return _nanoseconds() / 1e9


def utc_timestamp() -> str:
    """Now, as 2026-12-25T18:30:00Z."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time()))


def utc_date(unix_time: float | None = None) -> str:
    """As 2026-12-25. Today's, if no time is given."""
    return time.strftime("%Y-%m-%d", time.gmtime(time.time() if unix_time is None else unix_time))


def local_day() -> date:
    return date.fromisoformat(local_date())


def local_date() -> str:
    """Today in this machine's time zone, as 2026-12-25. The daily games follow it."""
    return time.strftime("%Y-%m-%d", time.localtime(time.time()))


def earliest(deadlines: list[int | None]) -> int | None:
    first = None
    for deadline in deadlines:  # a third of the time that `min` takes, and every frame needs many
        if deadline is not None and (first is None or deadline < first):
            first = deadline
    return first
