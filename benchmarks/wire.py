"""What a player feels over SSH, beside Debian's games (those that are installed)."""

import os
import sys
from itertools import product
from statistics import mean, median
from typing import NamedTuple

from arcade.games.tetris import marathon
from benchmarks.common import installed, proportional_mb, report, schedule
from benchmarks.terminal import Terminal

YARDSTICK = """
import curses
def show(window, column=20):
    for row in range(20):
        window.addstr(row, 10, "<!" + " ." * 10 + "!>")
    while True:
        window.addstr(21, 0, ("[]" * 4).rjust(column).ljust(60))
        column += 2 if window.getch() == curses.KEY_RIGHT else -2
curses.wrapper(show)
"""


class Game(NamedTuple):
    command: list[str]
    opening: bytes = b""
    left_right_turn: tuple[bytes, ...] = (b"\x1bOD", b"\x1bOC", b"\x1bOA")
    drop: bytes = b" "


LETTERS = (b"j", b"l", b"k")
PEERS = {
    "vitetris": Game(["/usr/games/vitetris"], b"\r\r\r", (b"\x1b[D", b"\x1b[C", b"\x1b[A")),
    "tint": Game(["/usr/games/tint", "-l", "1"], b"", LETTERS),
    "bastet": Game(["/usr/games/bastet"], b"\r", (b"\x1bOD", b"\x1bOC", b" "), b"\r"),
    "petris": Game(["/usr/games/petris"], b"\r "),
    "tetris-bsd": Game(["/usr/games/tetris-bsd"], b"", LETTERS),
    "bare curses": Game([sys.executable, "-S", "-c", YARDSTICK], drop=b""),
}
COLUMNS = ("move B", "piece B", "idle B/s", "key ms", "wakes/s", "paused/s", "MB")


def begin(game, size=(80, 24)):
    terminal = Terminal(game.command, size)
    for key in game.opening:
        terminal.listen(0.3)
        os.write(terminal.fd, bytes([key]))
    terminal.listen(0.4)
    return terminal


def at_rest(terminal, seconds):
    wakes = schedule(terminal.pid)[1]
    sent = terminal.listen(seconds)
    return sent / seconds, (schedule(terminal.pid)[1] - wakes) / seconds


def shuffle(terminal, game):
    answers = [terminal.press(key) for key in game.left_right_turn[:2] * 20]
    return map(median, zip(*answers, strict=True))


def measure(game):
    left, right, turn = game.left_right_turn
    with begin(game) as terminal:
        idle_bytes, wakes = at_rest(terminal, 4)
        megabytes = proportional_mb(terminal.pid)
        key_ms, move_bytes = shuffle(terminal, game)
        terminal.press(b"p", 0.5)
        paused = at_rest(terminal, 1)[1]
    with begin(game) as terminal:
        piece_bytes = sum(
            sum(terminal.press(key)[1] for key in (turn, side, side))
            + terminal.press(game.drop, 0.6)[1]
            for side in (left, right, left, right, left) * bool(game.drop)
        )
    return move_bytes, piece_bytes / 5, idle_bytes, key_ms, wakes, paused, megabytes


def run():
    seeds = {marathon(seed).piece.shape: seed for seed in range(60)}
    ours = [Game([installed(), "tetris", "--seed", str(seed)], b"a") for seed in seeds.values()]
    rounds = {"arcade": ours} | {
        n: [g] * (3 if g.drop else 7) for n, g in PEERS.items() if os.path.exists(g.command[0])
    }
    results = {name: [] for name in rounds}
    for number in range(7):  # in turns, so that a change in the machine's pace falls on all
        for name, games in rounds.items():
            results[name] += map(measure, games[number : number + 1])
    print(" " * 12, *(f"{column:>10}" for column in COLUMNS))
    for name, rows in results.items():
        print(f"{name:<12}", *(f"{mean(column):10.2f}" for column in zip(*rows, strict=True)))
    report("the costliest shape's sideways move", max(row[0] for row in results["arcade"]), "bytes")
    for size in ((80, 24), (200, 60)):
        with begin(ours[0], size) as terminal:
            report("a key at {}x{}".format(*size), next(shuffle(terminal, ours[0])), "ms")
    for board, size in product(("small", "large"), ((80, 24), (120, 35), (140, 45))):
        with begin(
            Game([installed(), "snake", "--size", board, "--seed", "3", "--demo"]), size
        ) as terminal:
            sent, _ = at_rest(terminal, 15)
        report("the bot's Snake on the {} board at {}x{}".format(board, *size), sent, "bytes/s")
