"""Checking that the packages of the `serve` extra are installed, and recent enough."""

import re
import warnings
from importlib.util import find_spec

from arcade.core.errors import ArcadeError

# Older versions let a client sign with its own key and pass for the owner of another key.
_OLDEST_ASYNCSSH = "2.24.1"
_INSTALL = "in a clone: pipx install -f '.[serve]'"


def require_serve_extra() -> None:
    if not all(map(find_spec, ("asyncssh", "confusable_homoglyphs", "uvloop"))):
        raise ArcadeError(f"hosting needs the serve extra; {_INSTALL}")
    # Importing asyncssh warns about ciphers that we do not use.
    with warnings.catch_warnings(action="ignore"):
        from asyncssh import __version__ as installed
    if _numbers(installed) < _numbers(_OLDEST_ASYNCSSH):
        raise ArcadeError(
            f"hosting needs asyncssh {_OLDEST_ASYNCSSH} or newer, not {installed}; {_INSTALL}"
        )


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
