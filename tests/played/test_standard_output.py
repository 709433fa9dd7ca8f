"""Whatever is wrong with standard output costs one line at most."""

import os
import subprocess

import pytest

from tests.support.games import ROOT, entry_of, finished, keep
from tests.support.real.terminals import ARCADE

COMMANDS = [
    "--help",
    "--version",
    "tetris --help",
    "config",
    "scores",
    "scores --json",  # more than a buffer holds, so it fails while the command runs
    "replay 1 --verify",
    "bot snake --size 4x4",
]


@pytest.fixture(autouse=True)
def stored_games(scores, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    game = finished(player="花子")
    keep(scores, game)
    scores.add_all((entry_of(game, uid=str(number)), b"") for number in range(99))


def run(command, stdout=subprocess.PIPE):
    shell = ["sh", "-c", f'exec "$@" {command}', "sh", *ARCADE]
    return subprocess.run(shell, stdout=stdout, stderr=subprocess.PIPE, text=True, cwd=ROOT)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_reader_that_has_left_is_no_error(command):
    reading, writing = os.pipe()
    os.close(reading)
    result = run(command, writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(("output", "why"), [(">&-", "Bad file"), (">/dev/full", "No space")])
def test_output_that_is_lost_is_one_line(command, output, why):
    result = run(f"{command} {output}")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith("arcade: ") and why in result.stderr


def test_a_command_that_prints_nothing_needs_no_output(tmp_path):
    result = run(f"replay 1 --export {tmp_path}/game.log >&-")
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "game.log").stat().st_size


@pytest.mark.parametrize("command", ["scores", "replay 1 --verify"])
def test_a_character_that_the_encoding_lacks_is_replaced(command, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = run(command)
    assert (result.returncode, result.stderr) == (0, "") and "??" in result.stdout
