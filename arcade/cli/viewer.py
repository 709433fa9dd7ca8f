"""Who would see the game that a command prints."""

from argparse import Namespace
from contextlib import suppress

from arcade.cli.context import settings_in_force
from arcade.core.errors import ArcadeError
from arcade.settings import Settings
from arcade.settings.store import settings_store
from arcade.store import folder
from arcade.store.scores import ScoreStore
from arcade.store.seal import DealViewer


def local_viewer(args: Namespace) -> DealViewer:
    settings = Settings()
    with suppress(ArcadeError):  # a mistake in the settings does not stop these commands
        settings = settings_store().load()
    return DealViewer(ScoreStore(folder.find(args.scores)), settings_in_force(args, settings).name)
