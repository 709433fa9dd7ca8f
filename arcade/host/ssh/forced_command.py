"""`arcade serve --forced-command`: one visitor, whom the operator's own sshd has let in."""

import os
import sys
from argparse import Namespace
from functools import partial

from arcade.cli import play, start
from arcade.cli.context import settings_in_force
from arcade.cli.on_this_terminal import run_program
from arcade.core.errors import ArcadeError
from arcade.core.progress import unreported
from arcade.host.league import command as league
from arcade.host.ssh import remote
from arcade.host.ssh.commands import PrintoutSource, for_a_visitor
from arcade.host.ssh.printouts import PRINTOUTS, printout_for
from arcade.scores import folder
from arcade.settings import Settings
from arcade.settings.store import settings_store
from arcade.ui.session import Session


class ForcedCommandSession(Session):
    def __init__(self, score_folder: str) -> None:
        self._folder = score_folder

    def reported(self, trouble: str) -> str:
        return for_a_visitor(trouble, self._folder)


def serve_one_visitor(args: Namespace) -> None:
    asked = remote.parse(os.environ.get("SSH_ORIGINAL_COMMAND", ""))
    asked = Namespace(**vars(asked), scores=args.scores, name=args.name)
    where, store = folder.find(asked.scores), settings_store(is_visitor=True)
    if asked.command in PRINTOUTS:
        _print(asked, where, settings_in_force(asked, store.load()))
    else:
        play.check_needs_no_host(asked)
        run_program(partial(start.flow_for, asked), asked, store, ForcedCommandSession(where))


def _print(asked: Namespace, where: str, settings: Settings) -> None:
    source = PrintoutSource(where, settings.name, lambda: settings, partial(league.read, where))
    try:
        printout_for(asked).run(source, sys.stdout.buffer.write, unreported)
    except ArcadeError as error:
        raise ArcadeError(for_a_visitor(str(error), where)) from None
