"""What a command takes from its flags and the settings file: the player, settings and game."""

from argparse import Namespace
from contextlib import suppress

from arcade import games
from arcade.cli.game_flags import outside_opponents, setup_from, switches_from
from arcade.core.errors import ArcadeError
from arcade.core.home import login_name
from arcade.core.safe_text import player_name
from arcade.kit.setup import GameSetup
from arcade.scores import folder
from arcade.scores.daily.seal import DealViewer
from arcade.scores.store import ScoreStore
from arcade.settings import GLYPHS, NAME, Settings
from arcade.settings.store import settings_store


def settings_in_force(args: Namespace, from_file: Settings) -> Settings:
    name = (from_file.name or login_name()) if args.name is None else args.name
    flags = {NAME.name: player_name(name)}
    if args.ascii:
        flags[GLYPHS.name] = "ascii"
    return from_file.changed(flags)


def game_from(args: Namespace, settings: Settings) -> tuple[GameSetup, Settings]:
    """Return the setup that the flags ask for, and the settings with the game's flags added.

    An outside opponent's command travels in those settings. It is never saved.
    """
    definition = games.find(args.command)
    wanted = setup_from(definition, args)._replace(player=settings.name)
    values = dict.fromkeys(switches_from(definition, args), True)
    for part in outside_opponents(definition):
        if part.option.of(wanted.options):
            names = [part.option.name, *[flag.name for flag in part.flags]]
            values |= {name: getattr(args, name) for name in names}
    return wanted, settings.changed(values)


def local_viewer(args: Namespace) -> DealViewer:
    settings = Settings()
    with suppress(ArcadeError):  # a mistake in the settings does not stop these commands
        settings = settings_store().load()
    return DealViewer(ScoreStore(folder.find(args.scores)), settings_in_force(args, settings).name)
