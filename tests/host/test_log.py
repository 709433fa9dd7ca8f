"""The host's log, written by a process of its own."""

import os
import subprocess
import sys

from tests.support.games import ROOT
from tests.support.real.terminals import TIMEOUT


def run(code, stdout=subprocess.PIPE):
    command = [sys.executable, "-c", f"from arcade.host import log\n{code}\nlog.flush()"]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, cwd=ROOT, timeout=TIMEOUT, text=True
    )


def test_every_line_is_written_in_order_and_is_harmless_to_a_terminal():
    result = run(r"for number in range(2000): log.announce(f'{number} %s\x1b[2J\n')")
    assert result.stdout.splitlines() == [f"{number} %s?[2J?" for number in range(2000)]


def test_a_full_pipe_holds_up_neither_the_caller_nor_the_exit():
    reading, writing = os.pipe()
    with open(reading), open(writing, "w"):
        result = run("for _ in range(11_000): log.log('x' * 1000)", writing)
    assert (result.returncode, result.stderr) == (0, "")
