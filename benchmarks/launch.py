"""What it costs to launch a game until it answers a key, beside an earlier commit."""

import compileall
import os
import shutil
import signal
import subprocess
import sysconfig
import tempfile
import tomllib
import venv
from pathlib import Path
from statistics import median

from benchmarks.common import BASELINE, ROOT, baseline_source, schedule
from benchmarks.terminal import Terminal

GAMES = {"tetris": "marathon", "snake": "normal"}  # each with its default mode
ROUNDS = 41
COLUMNS = ("CPU ms", "peak MB", "wall ms")


def until_it_takes_keys(command, scores):
    """Press the pause key at once, and wait for the frame that answers it.

    The first frame would be too early, because a game draws it before the rest is loaded.
    """
    return Terminal(command, scores=str(scores), key=b"p", answer=b"Paused")


def install(source, home):
    """Return the `arcade` command of a compiled copy, in an environment with no other package."""
    venv.create(home, symlinks=True)
    package = Path(sysconfig.get_path("purelib", "venv", {"base": home}), "arcade")
    shutil.copytree(source / "arcade", package, ignore=shutil.ignore_patterns("__pycache__"))
    assert compileall.compile_dir(package, quiet=1)
    project = tomllib.loads((source / "pyproject.toml").read_text())["project"]
    module, function = project["scripts"]["arcade"].split(":")
    script = home / "bin" / "arcade"
    script.write_text(f"import sys\nfrom {module} import {function}\nsys.exit({function}())\n")
    return [str(home / "bin" / "python"), str(script)]


def add_scores(command, scores, replays):
    """Each version writes its own score file, so that no launch has to upgrade one."""
    environment = {"HOME": str(scores.parent), "ARCADE_SCORES": str(scores)}
    for game, mode in GAMES.items():
        for log in sorted(replays.glob(f"{game}-{mode}-*.log")):
            importing = [*command, "scores", "--import", log]
            subprocess.run(importing, env=environment, check=True, stdout=subprocess.DEVNULL)
    assert (scores / "scores.db").exists()


def peak_mb(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) / 1024


def measure(command, scores):
    """Each launch has a copy of the scores, so that it finds nothing left by an earlier launch."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(scores, folder, dirs_exist_ok=True)
        with until_it_takes_keys(command, folder) as terminal:
            # The kernel's count of CPU time is exact only while the process is not running.
            os.kill(terminal.pid, signal.SIGSTOP)
            os.waitpid(terminal.pid, os.WUNTRACED)
            return 1000 * schedule(terminal.pid)[0], peak_mb(terminal.pid), terminal.launch_ms


def print_row(label, cells, form):
    print(f"{label:<24}", *(f"{cell:{form}}" for cell in cells), flush=True)


def compare(game, versions):
    results, order = {name: [] for name in versions}, list(versions)
    for _ in range(1 + ROUNDS):  # in turns, so that a change in the machine's speed affects both
        for name in order:
            command, scores = versions[name]
            results[name].append(measure([*command, game], scores))
        order.reverse()
    medians = []
    for name, (_warm_up, *rows) in results.items():
        medians.append([median(column) for column in zip(*rows, strict=True)])
        print_row(f"{game}, {name}", medians[-1], "10.2f")
    print_row(f"{game}, ratio", [new / old for new, old in zip(*medians, strict=True)], "10.3f")


def run():
    with tempfile.TemporaryDirectory() as folder:
        baseline, versions = baseline_source(), {}
        for name, source in (("this checkout", ROOT), (BASELINE, baseline)):
            home = Path(tempfile.mkdtemp(dir=folder))
            command, scores = install(source, home), home / "scores"
            add_scores(command, scores, baseline / "tests" / "data" / "replays")
            versions[name] = command, scores
        print_row(f"medians of {ROUNDS} launches", COLUMNS, ">10")
        for game in GAMES:
            compare(game, versions)
