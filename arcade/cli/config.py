"""`arcade config`."""

import sys
from argparse import Namespace

from arcade import settings
from arcade.cli.context import settings_in_force
from arcade.settings.file import describe


def run(args: Namespace) -> None:
    lines = describe(settings_in_force(args), settings.path())
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())  # TOML is UTF-8
