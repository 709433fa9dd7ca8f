"""The bots, and our engine beside PyPI's `tetris`."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks.common import installed, milliseconds, report
from tests.support.games import recorder_of

BARE_DROPS = """
import time, tetris
from arcade.games.tetris import marathon

def rate(start, playing, drop):
    began, game = time.perf_counter(), start(0)
    for number in range(20_000):
        game = game if playing(game) else start(number)
        drop(game)
    return 20_000 / (time.perf_counter() - began)

print(rate(lambda seed: tetris.BaseGame(seed=seed), lambda g: g.playing, lambda g: g.hard_drop()))
print(rate(marathon, lambda g: g.due(), lambda g: g.act(0, "drop")))
"""


def bot(*arguments):
    command = [installed("tetris"), "bot", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def run():
    figures = bot("tetris", "--pieces", 100_000)
    report("Tetris bot: top-outs in 100,000 pieces", figures["top_outs"])
    report("Tetris bot", figures["pieces"] / figures["seconds"], "pieces/s")
    python = Path(installed("tetris")).with_name(Path(sys.executable).name)
    theirs, ours = subprocess.check_output([python, "-I", "-c", BARE_DROPS]).split()
    report("bare hard drops, PyPI's tetris", float(theirs), "pieces/s")
    report("bare hard drops, our engine", float(ours), "pieces/s")

    recorder, steps = recorder_of("snake", "normal", bot=True, options={"size": "30x30"}), []
    while not recorder.over:
        steps.append(milliseconds(lambda: recorder.advance(recorder.due())))
    report("Snake bot, 30x30: a whole game", sum(steps) / 1000, "s")
    report("Snake bot, 30x30: its slowest step", max(steps), "ms")
