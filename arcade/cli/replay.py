"""`arcade replay`."""

import os
from argparse import Namespace

from arcade import games
from arcade.cli.context import arcade, settings_in_force
from arcade.errors import ArcadeError
from arcade.replay.log import Log, LogError, parse, read_file
from arcade.replay.session import verify
from arcade.store import folder
from arcade.store.database import FILE_NAME
from arcade.store.records import Entry
from arcade.store.scores import Scores
from arcade.text import stopwatch
from arcade.ui.cast import cast_lines
from arcade.ui.watch import ReplayScreen


def run(args: Namespace) -> None:
    scores = Scores(folder.locate(args.scores))
    game_id = int(args.replay) if args.replay.isdecimal() and len(args.replay) < 19 else None
    try:
        log = parse(read_file(args.replay) if game_id is None else scores.log(game_id), games.find)
        if args.verify:
            _verify(log, None if game_id is None else scores.entry(game_id))
    except LogError as error:
        raise ArcadeError(f"{'' if game_id is None else 'game '}{args.replay}: {error}") from None
    cabinet = games.find(log.setup.game)
    for path in filter(None, (args.export, args.cast)):
        if os.path.basename(os.path.realpath(path)) == FILE_NAME:
            raise ArcadeError(f"{path} is a score file, and will not be overwritten")
    if args.export:
        with open(args.export, "wb") as file:
            file.write(log.encode())
    if args.cast:
        lines = cast_lines(cabinet, log, settings_in_force(args).look)
        with open(args.cast, "w", encoding="utf-8", newline="\n") as text:
            text.writelines(lines)
    if not (args.verify or args.export or args.cast):
        with arcade(args) as app:
            app.loop.run(ReplayScreen(app, cabinet, log))


def _verify(log: Log, stored: Entry | None) -> None:
    cabinet = games.find(log.setup.game)
    real = Entry.of(cabinet, log, verify(cabinet, log))
    for name in ("score", "ms", "outcome", "player", "table"):
        if stored and getattr(stored, name) != getattr(real, name):
            listed, true = getattr(stored, name), getattr(real, name)
            raise LogError(f"its {name} is listed as {listed}, but its log gives {true}")
    result = f"score {real.score} in {stopwatch(real.ms)}"
    print(f"Verified: {real.table.title}, {result}, by {real.player}")
