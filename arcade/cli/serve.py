"""`arcade serve`."""

import os
import sys
from argparse import Namespace
from functools import lru_cache

from arcade.cli import arguments, launch, play
from arcade.cli.context import settings_in_force
from arcade.cli.serve_extra import require_serve_extra
from arcade.core.errors import ArcadeError
from arcade.serve import commands
from arcade.settings import GLYPHS, Settings
from arcade.store import folder
from arcade.ui.app import Flow


def run(args: Namespace) -> None:
    if args.forced_command:
        words = commands.allowed(os.environ.get("SSH_ORIGINAL_COMMAND", ""))
        asked = arguments.parse_visitors(words)
        asked.scores, asked.name = args.scores, args.name
        launch.run(asked, is_visitor=True)
        return
    if sys.platform == "win32":
        raise ArcadeError("hosting needs Linux or another Unix")
    require_serve_extra()
    from arcade.serve.host import Host, HostLimits
    from arcade.serve.server import serve

    limits = HostLimits(args.max_players, args.max_per_address, args.idle_seconds)
    host = Host(folder.locate(args.scores), settings_in_force(args).name, limits, _program)
    serve(host, args.host, args.port, args.authorized_keys, args.public_address)


def _program(words: list[str], settings: Settings) -> tuple[Flow, Settings]:
    args = _parsed(tuple(words))
    return play.flow_for(args, settings.changed({GLYPHS.name: "ascii"} if args.ascii else {}))


@lru_cache(maxsize=256)  # building a parser takes as long as drawing the first frame
def _parsed(words: tuple[str, ...]) -> Namespace:
    return arguments.parse_visitors(list(words))
