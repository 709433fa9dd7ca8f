"""`arcade serve` with a timer that fires every millisecond, and notes how long it was held up.

Each line of `gaps`, in the score folder, has the time, and the length of one gap between two
firings: on the event loop's own processor clock, on that of all threads, and on the wall clock.
"""

import asyncio
import os
import sys
import time

from arcade.cli import main
from arcade.host.scheduler import CpuScheduler

monitor_load = CpuScheduler.monitor_load


def clocks():
    return time.thread_time(), time.process_time(), time.perf_counter()


async def monitor_load_and_gaps(scheduler):
    loop = asyncio.get_running_loop()

    def tick(before):
        now = clocks()
        gaps = [1000 * (end - start) for start, end in zip(before, now, strict=True)]
        if gaps[1] > 0.5:
            os.write(file, f"{now[2]} {' '.join(map(str, gaps))}\n".encode())
        loop.call_later(0.001, tick, now)

    file = os.open(os.path.join(os.environ["ARCADE_SCORES"], "gaps"), os.O_CREAT | os.O_WRONLY)
    tick(clocks())
    await monitor_load(scheduler)


if __name__ == "__main__":
    CpuScheduler.monitor_load = monitor_load_and_gaps
    sys.exit(main(["serve", "--port", "0"]))
