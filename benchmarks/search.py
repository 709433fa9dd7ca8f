"""The top Tetris bots, and what else their search does. SEARCH names some of the scenes."""

import json
import os
import random
import subprocess
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import median, quantiles

from arcade.games.tetris.bots.evaluation import weights_for
from arcade.games.tetris.bots.hint import moves_of_the_solution
from arcade.games.tetris.bots.keys import presses_for
from arcade.games.tetris.bots.moves import Move, entry
from arcade.games.tetris.bots.placements import all_placements
from arcade.games.tetris.puzzles.generator import GRADES, generate, grade_of, is_obvious
from arcade.games.tetris.puzzles.hints import HintFinder
from arcade.games.tetris.rules.board import HEIGHT
from arcade.games.tetris.rules.puzzle import PuzzleWell, hinted_moves
from benchmarks.bots import bot
from benchmarks.common import installed, report, run_scenes
from benchmarks.crowd import MOVE, SIDEWAYS
from benchmarks.terminal import Terminal

DUELS, LONG_DUELS = 100, 50  # two bots that search last for minutes
PUZZLES = 200
HINTED_PUZZLES = 300


def alone(*levels):
    """Ten marathons of 1,000 pieces, with the simple bot's timed before and after."""

    def ten_games(*flags):
        figures = bot("tetris", "--games", 10, "--pieces", 1000, *flags)
        return figures, 1000 * figures["seconds"] / figures["pieces"]

    for level in levels or range(15, 21):
        (_, before), (figures, ms), (_, after) = (
            ten_games(*flags) for flags in ([], ["--strength", level], [])
        )
        report(
            f"level {level}: rows sent for 100 pieces", 100 * figures["sent"] / figures["pieces"]
        )
        report(f"level {level}: top-outs", figures["top_outs"])
        report(f"level {level}: a piece", ms, "ms")
        report(f"level {level}: against the simple bot's time", 2 * ms / (before + after), "times")


def duels(*levels):
    def count(level):
        return LONG_DUELS if level > 16 else DUELS

    def wins(level):
        flags = "--strength", level, "--against", level - 1, "--games", count(level)
        return bot("tetris", *flags)["wins"]

    levels = levels or range(2, 21)
    installed("tetris")  # before the threads all ask for it
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for level, won in zip(levels, pool.map(wins, levels), strict=True):
            report(f"level {level} against {level - 1}: wins in {count(level)}", won)


def keys():
    """Each match is left after 15 s, before the player's first piece locks."""
    delays = []
    for seed in range(5):
        flags = f"tetris --mode versus --level 20 --bots 7 --seed {seed}".split()
        with Terminal([installed("tetris"), *flags]) as terminal:
            terminal.listen(1)
            terminal.press(SIDEWAYS[1])
            for _, key in zip(range(200), cycle(SIDEWAYS), strict=False):
                delays.append(terminal.press(key, random.uniform(0.05, 0.09), answer=MOVE)[0])
    report("seven bots of level 20: a key's answer, median", median(delays), "ms")
    report("seven bots of level 20: 99th percentile", quantiles(delays, n=100)[98], "ms")
    report("seven bots of level 20: slowest", max(delays), "ms")


def timed(work, *arguments):
    """Its result, and the milliseconds that it took."""
    began = time.perf_counter()
    return work(*arguments), 1000 * (time.perf_counter() - began)


def reviews():
    def review(log):
        command = [installed("tetris"), "replay", log, "--review", "--json"]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    for level in (5, 15, 20):
        with tempfile.TemporaryDirectory() as folder:
            log = os.path.join(folder, "ultra.log")
            game = bot("tetris", "--mode", "ultra", "--strength", level, "--export", log)
            moves, ms = timed(review, log)
        report(f"a review of level {level}'s two minutes, {game['pieces']} pieces", ms / 1000, "s")
        report(f"a review of level {level}'s two minutes: moves named", len(moves))


def puzzles():
    for grade in GRADES:
        made, times = zip(*[timed(generate, seed, grade) for seed in range(PUZZLES)], strict=True)
        label = f"{PUZZLES} puzzles of grade {grade}"
        report(f"{label}: median", median(times), "ms")
        report(f"{label}: slowest", max(times), "ms")
        report(f"{label}: obvious", sum(map(is_obvious, made)))


def wrong_first_moves(puzzle, seed):
    """Of the moves that leave the known solution: the three that look best, and one at random."""
    stack, known = puzzle.board.bits, next(iter(moves_of_the_solution(puzzle).values()))
    rated = [
        (one, shape)
        for shape in puzzle.queue[:2]
        for one in all_placements(stack, entry(stack, shape), weights_for(puzzle.goal), HEIGHT)
    ]
    rated.sort(reverse=True)
    moves = [Move.at(shape, one.rotation, one.place, one.spin) for one, shape in rated]
    wrong = [move for move in moves if not move.is_same(known)]
    return [*wrong[:3], random.Random(seed).choice(wrong[3:])]


def hints():
    times = defaultdict(list)
    for seed in range(HINTED_PUZZLES):
        puzzle = generate(seed, grade_of(seed, 0))
        for move in wrong_first_moves(puzzle, seed):
            well = PuzzleWell(puzzle)
            presses_for(well, [move])
            answer, ms = timed(HintFinder().move, well, 0)
            times["a move" if answer in hinted_moves() else answer].append(ms)
    for answer, all_ms in times.items():
        label = f"hints after a wrong first move, {answer}"
        report(f"{label}: positions", len(all_ms))
        report(f"{label}: median", median(all_ms), "ms")
        report(f"{label}: slowest", max(all_ms), "ms")


def run():
    run_scenes("SEARCH", "", alone, duels, keys, reviews, puzzles, hints)
