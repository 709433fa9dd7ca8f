"""Play over slow links. LAG names some of the scenes, as "turns crowd:200"."""

import os
import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from arcade.replay.log import parse
from arcade.replay.recorder import Recorder, verify
from benchmarks.common import report, run_scenes
from benchmarks.crowd import PROBE, Crowd, Visitor, host_program
from benchmarks.hosting import cost_of_a_key
from benchmarks.screen_players import ARROWS, SnakeTurner, TSpinner, t_spin_plans
from tests.support.fake_host import FakeHost
from tests.support.real.ssh import Sshd
from tests.support.scripted_players import snake_duel

LINKS = {"no delay": (0, 0), "80 to 150 ms": (115, 35), "200 ms": (200, 10)}  # with their jitter
SECONDS = 30
SNAKE = "snake --mode wrap --size large --ascii"


def alone_on_the_host(crowd, link):
    crowd.move_away(*link)
    return {"alone on a host": crowd.gather("alone", 2, SNAKE, b"Move to start")}


def through_sshd(crowd, sshd, link):
    client = sshd.client("-qt", port=crowd.link_to(sshd.port, *link))
    visitors = []
    for name in ("ada", "bob"):
        command = f"{host_program()} {SNAKE} --name {name} --scores {crowd.folder}-of-sshd"
        # This terminal type has no code for a repeated character, which pyte does not know.
        visitors.append(crowd.add(Visitor([*client, command], (80, 24), term="screen")))
    crowd.until(lambda: all(b"Move to start" in one.output for one in visitors))
    return {"through sshd": visitors}


def in_matches(crowd, link):
    seats = {"in a match": [], "their near opponents": []}
    for room in ("one", "two"):
        for (label, visitors), distance in zip(seats.items(), (link, (0, 0)), strict=True):
            crowd.move_away(*distance)
            command = f"snake --room {room} --ascii"
            visitors += crowd.gather(label.split()[0] + room, 1, command, b"Enter")
    return seats


def turns():
    for name, link in LINKS.items():
        with Crowd() as crowd, closing(Sshd(crowd.folder.with_name("sshd"))) as sshd:
            alone = alone_on_the_host(crowd, link) | through_sshd(crowd, sshd, link)
            seats, scripts = in_matches(crowd, link), {}
            crowd.listen(1)
            for label, visitors in (alone | seats).items():
                scripts[label] = [SnakeTurner(crowd, visitor) for visitor in visitors]
                for visitor in visitors:
                    visitor.press(ARROWS["right"] if label in alone else b"\r")
            crowd.listen(SECONDS)
        for label, players in scripts.items():
            exact, count = (
                sum(one.exact_turns for one in players),
                sum(one.turns for one in players),
            )
            report(f"{name}, {label}: exact turns, of {count}", 100 * exact / count, "%")


def t_spins(early_ms=50):
    plans, counted = list(islice(t_spin_plans(), 40)), 0
    with Crowd() as crowd:
        crowd.move_away(150)
        for first in range(0, len(plans), 8):
            group = plans[first : first + 8]
            visitors = [
                crowd.arrive(f"p{one.seed}", f"tetris --seed {one.seed} --ascii") for one in group
            ]
            crowd.until(lambda all_in=visitors: all(b"Move to" in one.output for one in all_in))
            crowd.listen(0.5)
            scripts = list(map(partial(TSpinner, crowd, early_ms=early_ms), visitors, group))
            crowd.until(lambda scripts=scripts: all(one.is_done for one in scripts))
            crowd.listen(2.5)
            for visitor in visitors:
                crowd.dismiss(visitor)
        crowd.listen(1)
        for path in crowd.folder.glob("unfinished*/*"):
            counted += Recorder(parse(path.read_bytes())).game.figures["t_spins"]
    label = f"150 ms: T-spins {early_ms} ms before the lock that count, of {len(plans)}"
    report(label, 100 * counted / len(plans), "%")


def duel(level, seed):
    """On a simulated clock. The far player takes each seat in turn."""
    far_seat = seed % 2
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(ARCADE_SCORES=folder, ARCADE_CONFIG=str(Path(folder, "none.toml")))
        with closing(FakeHost()) as host:
            round_trips = [150 if seat == far_seat else 0 for seat in range(2)]
            match, _ = snake_duel(host, round_trips, seed, level)
    assert verify(match.recorder.log) == match.recorder.status()
    return "far" if match.game.winners == [far_seat] else "near" if match.game.winners else "draw"


def duels(level, count=200):
    with ProcessPoolExecutor() as pool:
        results = Counter(pool.map(partial(duel, level), range(count)))
    for result in ("far", "near", "draw"):
        report(
            f"{count} duels of skill {level}, 150 ms against 0: {result}",
            100 * results[result] / count,
            "%",
        )


def cost(round_trip_ms, count=50):
    with Crowd() as crowd:
        crowd.move_away(round_trip_ms)
        microseconds = cost_of_a_key(crowd, count)[0]
    report(f"{count} at {round_trip_ms} ms: for each Tetris key", microseconds, "µs")


class LateTurner:
    """Turns twice a second or so, always so late that the host has already sent the next step.

    Such a key is answered at once, by a correction, which comes between two steps.
    """

    def __init__(self, crowd, visitor, round_trip_ms):
        self._crowd, self._visitor, self._round_trip_ms = crowd, visitor, round_trip_ms
        self._keys, self._steps_to_go, self._pressed_at = cycle(["down", "right"]), 3, None
        self._frames_since_the_key = 0
        self.added_ms, self.is_playing = [], True
        visitor.on_output = self._read

    def _read(self, data):
        if data == PROBE:
            return
        if self._pressed_at:
            # The first frame is the step that was on its way, unless it came too late for that.
            self._frames_since_the_key += 1
            added_ms = 1000 * (self._visitor.heard_at - self._pressed_at) - self._round_trip_ms
            if added_ms >= 0 and (self._frames_since_the_key > 1 or added_ms > 50):
                self.added_ms.append(added_ms)
                self._pressed_at, self._steps_to_go = None, random.randint(1, 3)
        elif self.is_playing:
            self._steps_to_go -= 1
            if not self._steps_to_go:
                self._crowd.later(random.uniform(0.08, 0.11), self._press)

    def _press(self):
        self._pressed_at, self._frames_since_the_key = time.perf_counter(), 0
        os.write(self._visitor.fd, ARROWS[next(self._keys)])


def crowd(count, round_trip_ms=100):
    label = f"{count} Snake players at {round_trip_ms} ms"
    with Crowd() as crowd:
        crowd.move_away(round_trip_ms)
        visitors = crowd.gather("snake", count, "snake --mode wrap --size large", b"Move to start")
        crowd.listen(1)
        crowd.start(visitors)
        scripts = [LateTurner(crowd, visitor, round_trip_ms) for visitor in visitors]
        crowd.later(SECONDS - 1, lambda: [setattr(one, "is_playing", False) for one in scripts])
        share = crowd.measure(SECONDS)
        paused = sum(b"Paused" in one.output for one in visitors)
    added = [ms for one in scripts for ms in one.added_ms]
    report(f"{label}: keys", len(added))
    report(f"{label}: added to a key, median", median(added), "ms")
    report(f"{label}: added to a key, 99th percentile", quantiles(added, n=100)[98], "ms")
    report(f"{label}: the server's processor", share, "cores")
    report(f"{label}: games that paused", paused)


def run():
    usual = "turns t_spins duels:8 duels:15 cost:0 cost:100 crowd:200"
    run_scenes("LAG", usual, turns, t_spins, duels, cost, crowd)
