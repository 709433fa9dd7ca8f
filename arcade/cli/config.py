"""`arcade config`."""

import sys
from argparse import Namespace

from arcade import settings
from arcade.cli.context import settings_in_force, settings_store
from arcade.cli.output import tell
from arcade.settings.file import describe


def run(args: Namespace) -> None:
    store = settings_store()
    lines = describe(settings_in_force(args, store), settings.path())
    if store.trouble:
        tell(store.trouble)
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())  # TOML is UTF-8
