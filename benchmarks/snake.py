"""How well the Snake bots play: alone, in the mazes, and against scripted people and each other."""

import statistics
import time

from arcade.games.snake.rules.levels import NAMES
from arcade.games.snake.rules.match import GROWTH_FROM_MS
from benchmarks.bots import bot
from benchmarks.common import report
from benchmarks.seats import winner
from tests.support.games import bots_match, recorder_of
from tests.support.snake import people as snake_people

DUELS = 100
HALF_A_MINUTE_MS = 30_000


def bots_steps_in(maze, seeds):
    """For each seed on which it clears that maze."""
    steps = []
    for seed in range(seeds):
        recorder = recorder_of("snake", "maze", bot=True, seed=seed, options={"level": maze})
        game = recorder.game
        while not (recorder.over or game.level):
            recorder.advance(game.due())
        steps += [game.steps] if game.level_times else []
    return steps


def against_people(level):
    people = snake_people.circler, snake_people.lapper, snake_people.forager, snake_people.hunter
    for person in people:
        matches = [snake_people.duel(person, level, seed) for seed in range(DUELS)]
        lost = [match for match in matches if match.leaders == [1]]
        counts = {
            "it wins": sum(match.leaders == [0] for match in matches),
            "it is out in two minutes": sum(match.ended_ms < GROWTH_FROM_MS for match in lost),
            "the bot is out in 30 s": sum(
                match.out_ms.get(1, HALF_A_MINUTE_MS) < HALF_A_MINUTE_MS for match in matches
            ),
        }
        for what, count in counts.items():
            report(f"snake, a {person.__name__} and level {level}: {what}", count, f"of {DUELS}")


def against_each_other():
    for level in range(3, 16, 2):
        wins = sum(winner("snake", [level, level - 2], seed) == 0 for seed in range(DUELS))
        report(f"snake, level {level} beats level {level - 2}", wins, f"of {DUELS}")
    began, recorder = time.process_time(), bots_match("snake", [15] * 8, seed=1)
    decisions = 0
    while not recorder.over:
        decisions += len(recorder.game.living)
        recorder.advance(recorder.game.due())
    ms = 1000 * (time.process_time() - began) / decisions
    report("snake, eight at level 15: a decision and its step", ms, "ms")


def alone():
    for size in ("6x6", "9x8", "12x12", "14x15", "30x30"):
        figures = bot("snake", "--size", size, "--games", 100)
        report(f"snake, alone on {size}: wins in 100", figures["wins"])
        report(f"snake, alone on {size}: mean steps", figures["mean_steps"])


def run():
    alone()
    for maze in NAMES:
        report(f"snake, the bot in {maze}", statistics.median(bots_steps_in(maze, 100)), "steps")
    for level in (1, 5, 10, 15):
        against_people(level)
    against_each_other()
