"""The argument parser, and the flags that several commands share."""

import argparse
from collections.abc import Callable
from functools import partial
from typing import NoReturn

from arcade.core.errors import UsageError

# A fixed width spares argparse the import of shutil, and with it three compression libraries.
FORMATTER = partial(argparse.RawDescriptionHelpFormatter, width=80, max_help_position=26)
_NAME_HELP = "act as the player with this name, instead of your usual name"


class FlagParser(argparse.ArgumentParser):
    """Raises UsageError instead of exiting, so a mistake prints one line and cannot end a host."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def short_usage(parser: FlagParser) -> str:
    """A usage line with [OPTIONS] in place of every flag, because the help lists them below."""
    operands = [
        f"[{action.metavar}]" if action.nargs in ("?", "*") else str(action.metavar)
        for action in parser._get_positional_actions()
    ]
    return " ".join(["%(prog)s", *operands, "[OPTIONS]"])


def number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be a number from {low} to {high}")
        return int(text)

    return read


def add_shared(parser: FlagParser, *names: str, name_help: str = _NAME_HELP) -> None:
    """Add flags that can stand before or after the command, without resetting them."""
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    if "scores" in names:
        add("--scores", metavar="DIR", help="keep scores in this folder, instead of the usual one")
    if "name" in names:
        add("--name", help=name_help)
    if "ascii" in names:
        add("--ascii", action="store_true", help="draw with ASCII characters only")
