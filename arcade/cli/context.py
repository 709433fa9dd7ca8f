"""The settings in force for a command."""

from argparse import Namespace
from contextlib import suppress

from arcade import settings
from arcade.settings import Settings
from arcade.text import name_from_login, player_name


def settings_in_force(args: Namespace) -> Settings:
    from_file = settings.load()
    name = (from_file.name or _login_name()) if args.name is None else args.name
    glyphs = "ascii" if args.ascii else from_file.glyphs
    return from_file._replace(name=player_name(name), glyphs=glyphs)


def _login_name() -> str:
    import getpass

    with suppress(KeyError, OSError, ImportError):  # an account with no name, as in a container
        return name_from_login(getpass.getuser())
    return "player"
