"""The Tetris versus bot, and what else its search does. SEARCH names some of the scenes."""

import json
import os
import random
import subprocess
import tempfile
import time
from collections import defaultdict
from itertools import cycle
from statistics import median, quantiles

from arcade.games.tetris.bots.evaluation import weights_for
from arcade.games.tetris.bots.hint import hint_for, moves_of_the_solution
from arcade.games.tetris.bots.keys import first_playable, press_all, presses_for
from arcade.games.tetris.bots.moves import Move, entry
from arcade.games.tetris.bots.placements import all_placements
from arcade.games.tetris.openers.shapes import OPENERS
from arcade.games.tetris.openers.well import OpenerWell
from arcade.games.tetris.puzzles.generator import GRADES, generate, grade_of, is_obvious
from arcade.games.tetris.puzzles.hints import HintFinder
from arcade.games.tetris.rules.board import HEIGHT
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.puzzle import PuzzleWell, hinted_moves
from arcade.games.tetris.rules.start import StartingPosition
from benchmarks.bots import bot
from benchmarks.common import installed, report, run_scenes
from benchmarks.crowd import MOVE, SIDEWAYS
from benchmarks.terminal import Terminal

PUZZLES = 200
HINTED_PUZZLES = 300
PERFECT_CLEAR_OPENER = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT"


def alone(*levels):
    """Ten marathons of 1,000 pieces, with the simple bot's timed before and after."""

    def ten_games(*flags):
        figures = bot("tetris", "--games", 10, "--pieces", 1000, *flags)
        return figures, 1000 * figures["seconds"] / figures["pieces"]

    for level in levels or (1, 6, 10, 15, 20):
        (_, before), (figures, ms), (_, after) = (
            ten_games(*flags) for flags in ([], ["--strength", level], [])
        )
        report(
            f"level {level}: rows sent for 100 pieces", 100 * figures["sent"] / figures["pieces"]
        )
        report(f"level {level}: top-outs", figures["top_outs"])
        report(f"level {level}: a piece", ms, "ms")
        report(f"level {level}: against the simple bot's time", 2 * ms / (before + after), "times")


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


def practice_hints():
    """Games that follow the hints, and the stack that the perfect-clear opener leaves."""
    in_a_game, after_the_opener = [], []
    for seed in range(20):
        start = StartingPosition.parse(f"{PERFECT_CLEAR_OPENER}|I|")
        games = (
            (PracticeWell(seed), 100, in_a_game),
            (PracticeWell(seed, start=start), 4, after_the_opener),
        )
        for well, pieces, times in games:
            for _ in range(pieces):
                (_, way), ms = timed(hint_for, well)
                press_all(well, [*way, "drop"])
                times.append(ms)
    for label, times in (("in a game", in_a_game), ("after the opener", after_the_opener)):
        report(f"a practice hint {label}: median", median(times), "ms")
        report(f"a practice hint {label}: slowest", max(times), "ms")


def openers():
    for name, opener in OPENERS.items():
        well, times = OpenerWell(1, opener), []
        while well.finished < 200:
            press_all(well, first_playable(well, [well.advice])[1])
            times.append(timed(well.act, 0, "drop")[1])
        report(f"200 deals of {name}: a drop, median", median(times), "ms")
        report(f"200 deals of {name}: a drop, slowest", max(times), "ms")


def run():
    run_scenes("SEARCH", "", alone, keys, reviews, puzzles, hints, practice_hints, openers)
