"""`arcade serve`."""

import os
import sys
from argparse import Namespace
from functools import partial

from arcade.cli import launch, league, play, remote
from arcade.cli.context import settings_in_force
from arcade.cli.printouts import PRINTOUTS, printout_for
from arcade.cli.serve_extra import require_serve_extra
from arcade.core.errors import ArcadeError
from arcade.core.progress import unreported
from arcade.serve.commands import Printout, PrintoutSource
from arcade.settings import GLYPHS
from arcade.settings.store import settings_store
from arcade.store import folder
from arcade.ui.app import Program
from arcade.ui.session import for_a_visitor


def run(args: Namespace) -> None:
    if args.forced_command:
        asked = remote.parse(os.environ.get("SSH_ORIGINAL_COMMAND", ""))
        asked = Namespace(**vars(asked), scores=args.scores, name=args.name)
        if asked.command in PRINTOUTS:
            _print_for_a_visitor(asked)
        else:
            launch.run(asked, is_visitor=True)
        return
    if sys.platform == "win32":
        raise ArcadeError("hosting needs Linux or another Unix")
    require_serve_extra()
    from arcade.serve.host import Host, HostLimits
    from arcade.serve.server import serve

    limits = HostLimits(
        args.max_players, args.max_per_address, args.idle_seconds, not args.no_guests
    )
    host = Host(
        folder.locate(args.scores),
        settings_in_force(args, settings_store().load()).name,
        limits,
        _program,
    )
    serve(host, args.host, args.port, args.authorized_keys, args.public_address)


def _print_for_a_visitor(asked: Namespace) -> None:
    where = folder.find(asked.scores)
    in_force = settings_in_force(asked, settings_store(is_visitor=True).load())
    source = PrintoutSource(where, in_force.name, lambda: in_force, partial(league.read, where))
    try:
        printout_for(asked).run(source, sys.stdout.buffer.write, unreported)
    except ArcadeError as error:
        raise ArcadeError(for_a_visitor(str(error), where)) from None


def _program(command: str) -> Program | Printout:
    args = remote.parse(command)
    if args.command in PRINTOUTS:
        return printout_for(args)
    in_ascii = {GLYPHS.name: "ascii"} if args.ascii else {}
    return lambda settings: play.flow_for(args, settings.changed(in_ascii))
