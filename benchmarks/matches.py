"""Tetris matches on one host. MATCHES names some scenes, as rooms:seats:watchers."""

import os
import time
from statistics import quantiles

from benchmarks.common import report
from benchmarks.crowd import MOVE, SIDEWAYS, Crowd
from benchmarks.hosting import report_keys

SECONDS = 12


def fill_room(crowd, room, seats):
    """The first comes alone, to get seat 1: at 80x24 the later seats of eight have no board."""
    command = f"tetris --room {room}"
    first = crowd.gather(f"{room}s", 1, command, b"friend")
    return first + crowd.gather(f"{room}t", seats - 1, command, b"friend")


def matches(rooms, seats, watchers):
    label = f"{rooms} matches of {seats}, {watchers} watching"
    with Crowd() as crowd:
        tables = [fill_room(crowd, f"r{room}", seats) for room in range(rooms)]
        players = [player for table in tables for player in table]
        for number in range(watchers):
            crowd.gather(f"w{number}", 1, f"watch r{number % rooms}s0", b"Watching")
        for number, player in enumerate(players):
            crowd.later(number / 50, lambda player=player: player.press(b"\r"))
        crowd.listen(len(players) / 50 + 3.5)
        seen = seen_by_the_others(crowd, tables[0], players[seats:])
        for player in players:  # a new piece, so that none lands while keys are timed
            player.press(b" ")
        crowd.listen(0.5)
        before = [player.received for player in players]
        report_keys(label, *crowd.play(players, SECONDS, MOVE))
        most = max(player.received - start for player, start in zip(players, before, strict=True))
        report(f"{label}: sent to a player, at most", most / SECONDS / 1000, "kB a second")
        report(f"{label}: the others see a move, median", quantiles(seen, n=100)[49], "ms")
        report(f"{label}: the others see a move, slowest", max(seen), "ms")


def seen_by_the_others(crowd, table, busy):
    """One seat moves in a room that is otherwise still, and the other rooms play on.

    It moves between two falls, so the next thing that the others are sent is that move.
    """
    mover, *others = table
    delays, first_heard = [], {}
    crowd.plan_keys(busy, 9)
    crowd.until(lambda: time.perf_counter() - mover.drawn_at > 0.5)
    frames = mover.frames
    crowd.until(lambda: mover.frames > frames)
    fall = mover.drawn_at
    for second in range(8):
        for number, key in enumerate(SIDEWAYS):
            crowd.listen(fall + second + 0.25 + 0.35 * number + second / 80 - time.perf_counter())
            pressed = time.perf_counter()
            mover.press(key)
            first_heard.clear()
            while len(first_heard) < len(others):
                crowd.listen(0.002)
                for other in others:
                    if other.drawn_at > pressed:
                        first_heard.setdefault(other, other.drawn_at)
            delays += [1000 * (heard - pressed) for heard in first_heard.values()]
    crowd.listen(1)
    return delays


def run():
    for scene in os.environ.get("MATCHES", "10:4:20 25:4:50 1:8:0").split():
        matches(*map(int, scene.split(":")))
