"""The settings in force for a command."""

from argparse import Namespace

from arcade import games
from arcade.cli.game_flags import setup_from, switches_from
from arcade.core.home import login_name
from arcade.core.safe_text import player_name
from arcade.core.setup import GameSetup
from arcade.settings import GLYPHS, NAME, Settings


def settings_in_force(args: Namespace, from_file: Settings) -> Settings:
    name = (from_file.name or login_name()) if args.name is None else args.name
    flags = {NAME.name: player_name(name)}
    if args.ascii:
        flags[GLYPHS.name] = "ascii"
    return from_file.changed(flags)


def game_from(args: Namespace, settings: Settings) -> tuple[GameSetup, Settings]:
    """The kind of game that is asked for, and the settings with its switches on."""
    definition = games.find(args.command)
    wanted = setup_from(definition, args)._replace(player=settings.name)
    return wanted, settings.changed(dict.fromkeys(switches_from(definition, args), True))
