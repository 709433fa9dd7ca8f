"""The check for what the `serve` extra installs."""

import re
import warnings
from importlib.util import find_spec

from arcade.core.errors import ArcadeError

# Older ones let a client that has signed with its own key pass for the owner of another.
_OLDEST_ASYNCSSH = "2.24.1"
_INSTALL = "in a clone: pipx install -f '.[serve]'"


def require_serve_extra() -> None:
    if not all(map(find_spec, ("asyncssh", "confusable_homoglyphs", "uvloop"))):
        raise ArcadeError(f"hosting needs the serve extra; {_INSTALL}")
    with warnings.catch_warnings(action="ignore"):  # asyncssh's, of ciphers that we do not use
        from asyncssh import __version__ as installed
    if _numbers(installed) < _numbers(_OLDEST_ASYNCSSH):
        raise ArcadeError(
            f"hosting needs asyncssh {_OLDEST_ASYNCSSH} or newer, not {installed}; {_INSTALL}"
        )


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
