"""What somebody else's terminal can show, by its TERM and their environment."""

import re
import subprocess
import sys
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from arcade.core.errors import ArcadeError

_PLAIN_NAME = re.compile(r"[A-Za-z0-9][\w.+-]{0,63}")  # any other could be a path
# curses reads one terminfo entry in a process's life, so each name gets a process of its own.
_LOOK_UP = """
import curses, sys
curses.setupterm(sys.argv[1])
moves_as_ansi = (curses.tigetstr("cup") or b"").startswith(b"\\x1b[")
print(int(moves_as_ansi), curses.tigetnum("colors"), int(bool(curses.tigetstr("smcup"))))
"""


class Abilities(NamedTuple):
    colours: int = 256  # or 8, or 0
    unicode: bool = True
    second_screen: bool = True  # which hides the shell's text, and gives it back afterwards


def abilities_of(term: str, environment: Mapping[str, str]) -> Abilities:
    """This is slow for a TERM that has not been seen yet."""
    found = _in_terminfo(term) if _PLAIN_NAME.fullmatch(term) else Abilities()
    if found is None:
        raise ArcadeError(f"TERM={term} cannot move the cursor; try TERM=xterm-256color")
    locales = (environment.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    locale = next(filter(None, locales), "UTF-8")
    return found._replace(
        colours=0 if environment.get("NO_COLOR") else found.colours,
        unicode=found.unicode and "utf8" in locale.lower().replace("-", ""),
    )


@lru_cache(maxsize=256)
def _in_terminfo(term: str) -> Abilities | None:
    command = [sys.executable, "-I", "-S", "-c", _LOOK_UP, term]
    answer = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if answer.returncode:  # hosts often lack a newer terminal's entry, and those all speak xterm
        return Abilities()
    moves_as_ansi, count, second_screen = map(int, answer.stdout.split())
    if not moves_as_ansi:
        return None
    colours = next((enough for enough in (256, 8) if count >= enough), 0)
    # A terminal with no colours at all is taken for a real VT100.
    return Abilities(colours, unicode=count > 0, second_screen=bool(second_screen))
