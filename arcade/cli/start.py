"""`arcade` with no command, which opens the start screen."""

from argparse import Namespace
from functools import partial

from arcade.cli import play
from arcade.cli.on_this_terminal import run_program
from arcade.settings import Settings
from arcade.settings.store import settings_store
from arcade.ui.app import Flow
from arcade.ui.settings.own_name import under_the_present_name
from arcade.ui.start.flow import start
from arcade.ui.start.friends import LocalSession


def run(args: Namespace) -> None:
    run_program(partial(flow_for, args), args, settings_store(), LocalSession())


def flow_for(args: Namespace, settings: Settings) -> tuple[Flow, Settings]:
    """The flow for no command, or for the command of a game or a toy."""
    if args.command is None:
        return partial(under_the_present_name, start), settings
    return play.flow_for(args, settings)
