"""`arcade serve`."""

import os
import sys
from argparse import Namespace

from arcade.cli import launch, play, remote
from arcade.cli.context import settings_in_force
from arcade.cli.serve_extra import require_serve_extra
from arcade.core.errors import ArcadeError
from arcade.settings import GLYPHS
from arcade.settings.store import settings_store
from arcade.store import folder
from arcade.ui.app import Program


def run(args: Namespace) -> None:
    if args.forced_command:
        asked = remote.parse(os.environ.get("SSH_ORIGINAL_COMMAND", ""))
        asked = Namespace(**vars(asked), scores=args.scores, name=args.name)
        launch.run(asked, is_visitor=True)
        return
    if sys.platform == "win32":
        raise ArcadeError("hosting needs Linux or another Unix")
    require_serve_extra()
    from arcade.serve.host import Host, HostLimits
    from arcade.serve.server import serve

    limits = HostLimits(args.max_players, args.max_per_address, args.idle_seconds)
    host = Host(
        folder.locate(args.scores),
        settings_in_force(args, settings_store().load()).name,
        limits,
        _program,
    )
    serve(host, args.host, args.port, args.authorized_keys, args.public_address)


def _program(command: str) -> Program:
    args = remote.parse(command)
    in_ascii = {GLYPHS.name: "ascii"} if args.ascii else {}
    return lambda settings: play.flow_for(args, settings.changed(in_ascii))
