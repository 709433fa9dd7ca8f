import atexit
import functools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]


@functools.cache
def installed(*extras):
    """The `arcade` command of a fresh install, compiled as a player's would be."""
    home = tempfile.TemporaryDirectory()
    atexit.register(home.cleanup)
    subprocess.run([sys.executable, "-m", "venv", home.name], check=True)
    subprocess.run(
        [f"{home.name}/bin/pip", "install", "-q", ROOT, *extras], check=True, capture_output=True
    )
    return f"{home.name}/bin/arcade"


def milliseconds(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def median_ms(work, times=9):
    return statistics.median(milliseconds(work) for _ in range(times))


def proportional_mb(pid):
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def schedule(pid):
    """Seconds on the processor so far, and how many times it was woken."""
    nanoseconds, _, wake_ups = Path(f"/proc/{pid}/schedstat").read_text().split()
    return int(nanoseconds) / 1e9, int(wake_ups)


def run_scenes(variable, usual, *scenes):
    """Run the scenes that the environment variable names. "crowd:200" calls `crowd(200)`."""
    by_name = {scene.__name__: scene for scene in scenes}
    for wanted in os.environ.get(variable, usual or " ".join(by_name)).split():
        name, *numbers = wanted.split(":")
        by_name[name](*map(int, numbers))


def report(label, value, unit=""):
    print(f"{label:<58}{value:>12,.2f} {unit}", flush=True)
