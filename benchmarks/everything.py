"""Every command and screen, on a small score folder and on a large one.

EVERYTHING names some of the scenes, as "commands screens".
"""

import os
import shlex
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

import pyte

from arcade import games
from arcade.host.league.league import last_month, this_month
from arcade.host.league.words import month_name
from benchmarks import club
from benchmarks.common import milliseconds, run_scenes
from benchmarks.crowd import Crowd, host_program
from benchmarks.terminal import DOWN, END, HOME, LEFT, RIGHT, Terminal
from tests.support.games import finished
from tests.support.real.ssh import new_key, ssh

ROUNDS = 3
ENTER, BACK = b"\r", b"q"

COMMANDS = """
    --help
    config
    scores
    scores tetris --mode sprint
    scores --json
    scores tetris --mode sprint --json
    scores --import new.log
    league
    league --json
    league tetris --month {month}
    replay 1 --verify
    replay 1 --export -
    replay 1 --cast -
    replay 1 --review
    replay 1 --fumen
    bot tetris --pieces 100
    admin names
    admin bans
    admin remove 2
    admin restore 2
    admin rename p1 renamed
    admin ban p2
    admin unban p2
    admin link p3 key.pub"""
PRINTOUTS = """
    help
    who
    config
    link
    scores
    scores tetris --mode sprint
    scores --json
    league
    league --json
    league tetris --month {month}
    results
    replay 1 --export -"""


def lines_of(text):
    return [line.strip() for line in text.format(month=last_month()).strip().splitlines()]


def ms_to_run(command, **arguments):
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    return milliseconds(partial(subprocess.run, command, **quietly, **arguments))


def on_each_folder(scene):
    """A scene yields labels and milliseconds. Each round has a fresh copy of the folder."""

    def compare():
        times = defaultdict(lambda: defaultdict(list))
        for size in [*club.SIZES] * ROUNDS:
            with tempfile.TemporaryDirectory() as top:
                for label, ms in scene(Path(top), partial(shutil.copytree, club.sample(size))):
                    times[label][size].append(ms)
        print(f"{f'{scene.__name__}, in ms':<44}", *(f"{size:>14}" for size in club.SIZES))
        for label, by_size in times.items():
            print(f"{label:<44}", *(f"{median(ms):14,.0f}" for ms in by_size.values()), flush=True)

    compare.__name__ = scene.__name__
    return compare


@on_each_folder
def commands(top, copy_to):
    environment = {"HOME": str(top), "ARCADE_SCORES": str(copy_to(top / "scores"))}
    (top / "new.log").write_bytes(finished("tetris", "ultra", 120_000).log.encode())
    new_key(top / "key")
    for line in lines_of(COMMANDS):
        yield line, ms_to_run([host_program(), *shlex.split(line)], cwd=top, env=environment)


class Tour:
    """Presses keys, and times them until the screen shows the words that they lead to."""

    def __init__(self, terminal):
        self._terminal, self._screen, self._fed = terminal, pyte.Screen(80, 24), 0
        self._stream = pyte.ByteStream(self._screen)

    def _text(self):
        self._stream.feed(self._terminal.output[self._fed :])
        self._fed = len(self._terminal.output)
        return "\n".join(self._screen.display).replace("\N{NO-BREAK SPACE}", " ")

    def wait_for(self, words, since):
        while words not in self._text():
            assert self._terminal.read(10), f"no {words!r} in\n{self._text()}"
        return 1000 * (self._terminal.heard_at - since)

    def press(self, key, words):
        self._terminal.listen(0.06)  # A key that comes with a screen is meant for the one before.
        assert words not in self._text(), f"{words!r} is already in\n{self._text()}"
        began = time.perf_counter()
        os.write(self._terminal.fd, key)
        return self.wait_for(words, began)


def from_the_start_screen(command, folder, is_on_a_host):
    with Terminal(command, scores=folder) as terminal:
        tour = Tour(terminal)
        press = tour.press
        yield "launch to the start screen", tour.wait_for("Score all you can", terminal.began)
        modes = [mode for definition in games.every() for mode in definition.modes]
        cards = [press(DOWN, mode.blurb[1:26]) for mode in modes[1:]]
        yield "the slowest mode's card", max(cards)
        yield "Today", press(HOME, "Streak")
        press(3 * DOWN, "> share")
        yield "share", press(ENTER, "last 7 days")
        yield "back to the start screen", press(BACK, "Streak")
        yield "Settings", press(END, "Theme")
        press(LEFT, "> your page")
        yield "your page", press(ENTER, "Last games")
        yield "your top ten", press(ENTER, "Replay #")
        yield "back to your page", press(BACK, "Last games")
        press(BACK, "> your page")
        yield "the list of score tables", press(DOWN + ENTER, "High scores")
        yield "the same, with past days", press(b"a", "hide past days")
        press(HOME, "> Snake classic")
        yield "a table", press(ENTER, "Replay #")
        yield "a table's every game", press(b"a", "(every attempt)")
        yield "a replay", press(ENTER, "take over")
        press(BACK, "Replay #")
        press(BACK, "High scores")
        press(BACK, "> high scores")
        yield "your games", press(DOWN + ENTER, "Games of")
        press(BACK, "> your games")
        yield "unfinished games", press(DOWN + ENTER, "Unfinished games")
        press(BACK, "> unfinished")
        if is_on_a_host:
            yield "People", press(LEFT, "tetris match")
            press(2 * DOWN, "> league")
            yield "the league", press(ENTER, "Played")
            press(b"\t", f"league, {month_name(this_month())}")
            yield "last month's league", press(b"\t", f"league, {month_name(last_month())}")
            press(BACK, "> league")
            yield "a room", press(b"m", "Enter ready")


def from_a_command(command, folder):
    def launch(flags):
        with Terminal([*command, *flags.split()], scores=folder) as terminal:
            return Tour(terminal).wait_for("? help", terminal.began)

    modes = [f"{one.name} --mode {mode.name}" for one in games.every() for mode in one.modes]
    yield "launch to Tetris", launch("tetris")
    slowest = max(map(launch, [*modes, "bounce", "snake --daily", "tetris --race best"]))
    yield "launch to the slowest mode", slowest
    with Terminal([*command, "tetris", "--mode", "ultra"], scores=folder) as terminal:
        tour = Tour(terminal)
        tour.wait_for("? help", terminal.began)
        for _ in range(14):
            terminal.press(LEFT + RIGHT + b" ", 0.02)
        tour.wait_for("(y/n)", terminal.began)
        terminal.listen(1)
        yield "a review", tour.press(b"v", "Review")


@on_each_folder
def screens(top, copy_to):
    folder, command = str(copy_to(top / "scores")), [host_program(), "--name", club.VIEWER]
    yield from from_the_start_screen(command, folder, is_on_a_host=False)
    yield from from_a_command(command, folder)


@on_each_folder
def hosted(top, copy_to):
    key = new_key(top / "key")
    with Crowd(prepare=copy_to) as crowd:
        yield "the host's start", 1000 * (time.perf_counter() - crowd.began)
        admin = [host_program(), "admin", "--scores", crowd.folder]
        subprocess.run([*admin, "link", club.VIEWER, f"{key}.pub"], check=True, capture_output=True)
        client = ssh(crowd.port, club.VIEWER, key, "-o", "LogLevel=error")
        ms_to_run([*client, "league"])  # This waits until the host has read the league.
        for line in lines_of(PRINTOUTS):
            yield f"ssh host {line}", ms_to_run([*client, line])
        yield from from_the_start_screen(client, None, is_on_a_host=True)
        yield from from_a_command([*client, "-t"], None)
        for action in ("who", "say hello"):
            yield f"admin {action}", ms_to_run([*admin, *action.split()])


def run():
    run_scenes("EVERYTHING", "", commands, screens, hosted)
