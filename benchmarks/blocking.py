"""How long one visitor can hold up all the others. BLOCKING names some of the scenes."""

import os
import signal
import sys
import termios
import time
from contextlib import contextmanager
from functools import cache
from statistics import median

from arcade.games.snake.rules.arena import HEADINGS
from arcade.scores.journals.unfinished import JournalFolder
from benchmarks.crowd import Crowd
from benchmarks.terminal import DOWN, END, HOME, RIGHT, UP
from tests.support.games import recorder_of

WINDOW = (600, 200)
TIMES = 3
HOUR = 3_600_000
CTRL_L = b"\x0c"


class Scene:
    def __init__(self, name, crowd):
        self.name, self.crowd, self._holds = name, crowd, {}

    @contextmanager
    def timing(self, label):
        """Note the longest hold-up from now until the screens have had time to settle."""
        began = time.perf_counter()
        yield
        self.crowd.listen(0.4)
        lines = (self.crowd.folder / "gaps").read_text().split("\n")[:-1]
        gaps = [gap for at, *gap in (map(float, line.split()) for line in lines) if at > began]
        self._holds.setdefault(label, []).append([*map(max, zip([0, 0, 0], *gaps, strict=True))])

    def arrive(self, name, command, words, label="arriving"):
        with self.timing(label):
            visitor = self.crowd.arrive(name, command, WINDOW)
            self.expect(visitor, words)
        return visitor

    def expect(self, visitor, words):
        """A repaint can be longer than the output that a visitor keeps, so look after each read."""
        visitor.awaited = words
        self.crowd.until(lambda: not visitor.awaited)

    def press(self, visitor, label, keys, words=b""):
        with self.timing(label):
            visitor.press(keys)
            self.expect(visitor, words)

    def repaints(self, visitor, state=""):
        for number in range(TIMES):
            self.press(visitor, f"Ctrl-L{state}", CTRL_L)
            with self.timing(f"a resize{state}"):
                termios.tcsetwinsize(visitor.fd, (WINDOW[1], WINDOW[0] - 1 - number))
                visitor.process.send_signal(signal.SIGWINCH)

    def report(self):
        for label, holds in self._holds.items():
            figures = "".join(f"{median(clock):8.1f}" for clock in zip(*holds, strict=True))
            print(f"{f'{self.name}: {label}':<58}{figures}", flush=True)


@cache
def long_game(size):
    """An hour at top speed with five fruit. The snake cuts across a tour of the board."""
    options = {"size": size, "speed": 9, "fruit": 5}
    recorder = recorder_of("snake", "normal", player="ada", options=options)
    game, arena = recorder.game, recorder.game.arena
    rows = [[(x, y) for x in range(1, arena.width)] for y in range(arena.height)]
    tour = [cell for y, row in enumerate(rows) for cell in (row[::-1] if y % 2 else row)]
    tour += [(0, y) for y in reversed(range(arena.height))]
    if arena.head[1] % 2:  # the snake's first row must run to the right
        tour.reverse()
    places = {cell: place for place, cell in enumerate(tour)}

    def ahead(cell):
        return (places[cell] - places[game.body[-1]]) % len(tour)

    while recorder.log.clock < HOUR:
        limit = max(min(*map(ahead, game.food_cells), ahead(game.body[0]) - 20), 1)
        steps = {way: arena.step(game.body[-1], way) for way in HEADINGS}
        ways = {ahead(cell): way for way, cell in steps.items() if cell and ahead(cell) <= limit}
        if ways and ways[max(ways)] != game.heading:
            recorder.act(ways[max(ways)])
        recorder.advance(game.due())
        assert not recorder.over
    return recorder


def snake(scene, size, *twists):
    flags = " ".join(f"--{twist}" for twist in twists)
    ada = scene.arrive("ada", f"snake --size {size} --speed 9 {flags}", b"Score")
    for _ in range(TIMES):
        scene.press(ada, "a restart", b"r")
    scene.repaints(ada)
    watchers = [
        scene.arrive("bob", "watch ada", b"Watching", "a watcher arrives") for _ in range(8)
    ]
    for _ in range(TIMES):
        scene.press(ada, "a restart, with eight watchers", b"r")
    for watcher in watchers:
        scene.crowd.dismiss(watcher)
    for _ in range(TIMES):
        scene.press(ada, "the first move", UP)
        scene.press(ada, "a pause", b"p")
        scene.press(ada, "help", b"?")
        scene.press(ada, "back from help", b"\x1b")
        scene.press(ada, "help and back, eight times in one packet", b"?x" * 8)
        scene.crowd.listen(1)
        scene.press(ada, "the settings", b"o", b"Theme")
        scene.press(ada, "a change of theme", 2 * DOWN + RIGHT)
        scene.press(ada, "back from the settings", b"\x1b")
        scene.press(ada, "a crash, and the result", b"p", b"(y/n)")
        scene.crowd.listen(1)
        scene.press(ada, "Ctrl-L at the result", CTRL_L)
        scene.press(ada, "another round", b"y")


@cache
def long_marathon():
    recorder = recorder_of("tetris", "marathon", bot=True, player="ada")
    recorder.advance(10 * HOUR)
    return recorder


def long_snake(scene, size):
    game = long_game(size)
    scene.name += f", {len(game.game.body)} cells"
    ada = resumed(scene, game.log, f"snake --size {size} --speed 9 --fruit 5")
    scene.press(ada, "a rewind", b"b", b"Score")


def resumed(scene, log, command):
    scene.crowd.arrive("ada", "")  # first, or the game would reserve her name
    scene.crowd.listen(1)
    JournalFolder(str(scene.crowd.folder)).start(log.setup).save(log)
    ada = scene.arrive("ada", command, b"Resume?", "resuming")
    scene.press(ada, "resuming", b"y", b"Paused")
    scene.repaints(ada)
    scene.crowd.dismiss(scene.arrive("bob", "watch ada", b"Watching", "a watcher arrives"))
    scene.press(ada, "a loss, and the result", b"p", b"(y/n)")
    scene.crowd.listen(2)
    with scene.timing("opening the replay"):
        ada.press(b"w")
        scene.crowd.listen(2)
    for _ in range(TIMES):
        scene.press(ada, "seeking the end", END, b"End")
        scene.press(ada, "seeking a minute back", DOWN)
        scene.press(ada, "seeking the start", HOME)
    ada.press(b"q")
    scene.crowd.listen(2)
    return ada


def demo(scene, size):
    ada = scene.arrive("ada", f"snake --size {size} --speed 9 --demo", b"Demo")
    for _ in range(TIMES):
        with scene.timing("a restart, and a second of play"):
            ada.press(b"r")
            scene.crowd.listen(1)


def other(scene, command, words, keys):
    ada = scene.arrive("ada", command, words)
    for key in keys:
        scene.press(ada, "a key", key)
    scene.repaints(ada)
    for _ in range(TIMES):
        scene.press(ada, "a pause", b"p")
        ada.press(b"p")
        with scene.timing("a second of play"):
            scene.crowd.listen(1)


SCENES = {
    "snake": lambda scene: snake(scene, "200x200"),
    "twists": lambda scene: snake(scene, "200x200", "walls", "portals", "fruit 5"),
    "chequered": lambda scene: snake(scene, "118x66"),
    "small": lambda scene: other(scene, "snake", b"Score", [b"r"] * 3),
    "large": lambda scene: snake(scene, "39x20"),
    "tiny": lambda scene: other(scene, "snake --size 4x4", b"Score", [b"r"] * 3),
    "long": lambda scene: long_snake(scene, "200x200"),
    "long-chequered": lambda scene: long_snake(scene, "118x66"),
    "marathon": lambda scene: resumed(scene, long_marathon().log, "tetris"),
    "demo": lambda scene: demo(scene, "200x200"),
    "maze": lambda scene: other(scene, "snake --mode maze --level labyrinth", b"Score", [b"r"] * 3),
    "snakes": lambda scene: other(scene, "snake --mode versus --bots 7", b"Score", [b"r", UP]),
    "tetris": lambda scene: other(scene, "tetris", b"Score", [b" "] * 6),
    "wells": lambda scene: other(scene, "tetris --mode versus --bots 7", b"Rows", [b" "] * 6),
    "bounce": lambda scene: other(scene, "bounce", b"Earth", [b"+"] * 8 + [b"f"]),
}


def run():
    server = [sys.executable, "-m", "benchmarks.timed_server"]
    print(f"{'the longest hold-up, in ms':<58}    loop threads    wall")
    for name in os.environ.get("BLOCKING", " ".join(SCENES)).split():
        with Crowd(
            server=server, prepare=lambda folder: os.environ.update(ARCADE_SCORES=str(folder))
        ) as crowd:
            scene = Scene(name, crowd)
            try:
                SCENES[name](scene)
            finally:
                scene.report()
