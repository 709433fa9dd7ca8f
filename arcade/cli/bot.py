"""`arcade bot`."""

import json
import time
from argparse import Namespace

from arcade import games
from arcade.cli.game_flags import setup_from
from arcade.cli.output import ProgressLine
from arcade.core.errors import UsageError
from arcade.core.game import GameStatus
from arcade.core.setup import GameSetup
from arcade.games.definition import BotCommandSpec
from arcade.replay.recorder import Recorder

_STRIDE_MS = 100  # shorter than any bot takes over a move that counts, so a limit is met exactly


def run(args: Namespace) -> None:
    definition = games.find(args.game)
    report = definition.bot_command
    assert report
    for other in games.every():
        for flag in _flags_of(other.bot_command):
            if getattr(args, flag) and flag not in _flags_of(report):
                raise UsageError(f"--{flag} is not for {definition.name}")
    stop_at = None
    if report.stop_at:
        figure, usual_limit = report.stop_at
        stop_at = figure, getattr(args, figure) or usual_limit
    first, began, results = setup_from(definition, args), time.perf_counter(), []
    with ProgressLine() as progress:
        for number in range(args.games):
            setup = first._replace(seed=first.seed + number)
            label = f"game {number + 1} of {args.games}"
            results.append(_play(setup, stop_at, progress, label))
    seconds = round(time.perf_counter() - began, 3)
    figures = {"games": len(results), **report.tally(results), "seconds": seconds}
    if args.json:
        print(json.dumps(figures))
    else:
        print("\n".join(f"{name.replace('_', ' '):<12}{value}" for name, value in figures.items()))


def _flags_of(report: BotCommandSpec | None) -> list[str]:
    if report is None:
        return []
    flags = [option.name for option in report.options]
    return [*flags, report.stop_at[0]] if report.stop_at else flags


def _play(
    setup: GameSetup, stop_at: tuple[str, int] | None, progress: ProgressLine, label: str
) -> GameStatus:
    recorder = Recorder.of_the_bot(setup)
    while not recorder.over:
        status = recorder.status()
        if stop_at and status.figures[stop_at[0]] >= stop_at[1]:
            break
        progress.show(f"{label}, score {status.score}")
        recorder.advance(max(recorder.log.clock + _STRIDE_MS, recorder.due() or 0))
    return recorder.status()
