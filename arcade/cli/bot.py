"""`arcade bot`."""

import json
import time
from argparse import Namespace

from arcade import games
from arcade.cabinet import AnyCabinet, Setup
from arcade.cli.arguments import wish_from
from arcade.cli.output import Progress
from arcade.errors import UsageError
from arcade.game import Status
from arcade.replay.log import Log
from arcade.replay.session import Session

_STRIDE_MS = 100  # shorter than any bot takes over a piece, so that a limit is met exactly


def run(args: Namespace) -> None:
    cabinet = games.find(args.game)
    if args.size and all(option.name != "size" for option in cabinet.options):
        raise UsageError(f"--size is not for {cabinet.name}")
    if args.pieces and not cabinet.bot_limit:
        raise UsageError(f"--pieces is not for {cabinet.name}")
    limit = cabinet.bot_limit and (cabinet.bot_limit[0], args.pieces or cabinet.bot_limit[1])
    wish, began = wish_from(cabinet, args), time.perf_counter()
    with Progress() as progress:
        results = [
            _play(
                cabinet,
                wish._replace(seed=wish.seed + n),
                limit,
                progress,
                f"game {n + 1} of {args.games}",
            )
            for n in range(args.games)
        ]
    seconds = round(time.perf_counter() - began, 3)
    figures = {"games": len(results), **cabinet.tally(results), "seconds": seconds}
    if args.json:
        print(json.dumps(figures))
    else:
        print("\n".join(f"{name.replace('_', ' '):<12}{value}" for name, value in figures.items()))


def _play(
    cabinet: AnyCabinet, setup: Setup, limit: tuple[str, int] | None, progress: Progress, label: str
) -> Status:
    session = Session(cabinet, Log(setup), recording=False)
    session.pilots.append(cabinet.bot(setup))
    while not session.over and not (limit and session.status().figures[limit[0]] >= limit[1]):
        progress.show(f"{label}, score {session.status().score}")
        session.advance(max(session.log.clock + _STRIDE_MS, session.due() or 0))
    return session.status()
