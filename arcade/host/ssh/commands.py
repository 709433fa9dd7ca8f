"""Splitting a visitor's command into words, with no shell, and the types that printouts use."""

import os
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.host.league.league import League
from arcade.settings import Settings

_MAX_LENGTH = 200
# The client's shell has removed any quotes. So a name runs up to the next flag, and may contain
# spaces.
_WATCH = r"watch\b(?P<name>.*?)(?P<ascii>\s--ascii)?"
_ROOM = r"\s--room(?=[\s=]|$)=?(?P<name>.*?)(?=\s--|$)"

Write = Callable[[bytes], object]


class WhoIsHere(NamedTuple):
    people: list[tuple[str, str, int]]  # each visitor's name, activity and seconds online
    open_rooms: list[str]
    lately: list[tuple[str, float]]


class PrintoutSource(NamedTuple):
    """All that a printout may read. It holds no SSH key.

    `other_names` can contain a guest's address, and must not be printed.
    """

    folder: str
    player: str  # "" if the visitor has no name here yet
    settings: Callable[[], Settings]
    league: Callable[[Report], League]
    who: WhoIsHere | None = None
    other_names: Sequence[str] = ()  # under which the visitor may have used a daily attempt


class Printout(NamedTuple):
    """A command that only prints, and so needs no terminal."""

    run: Callable[[PrintoutSource, Write, Report], None]


def words_of(command: str) -> list[str]:
    """Turn a visitor's command into arguments for `arcade`. The caller must check them."""
    if len(command) > _MAX_LENGTH:
        raise ArcadeError(f"a command has {_MAX_LENGTH} characters at most")
    command = re.sub(r"^arcade(\s+|$)", "", command.strip())
    if watch := re.fullmatch(_WATCH, command):
        name = watch["name"].strip("'\" ")
        if not name:
            raise ArcadeError("say whom to watch, as in `watch ada`")
        return ["watch", *(["--ascii"] if watch["ascii"] else []), "--", name]
    room = re.search(_ROOM, command)
    words = (command.replace(room[0], " ", 1) if room else command).replace("=", " ").split()
    if "--room" in words or (room and not room["name"].strip()):
        raise ArcadeError("--room needs a game and one name: `tetris --room lunch`")
    return [*words, f"--room={room['name']}"] if room else words


def link_code(command: str) -> str | None:
    """The code in a `link` command, "" if it has none, and None for any other command."""
    match command[:_MAX_LENGTH].removeprefix("arcade ").split():
        case ["link"]:
            return ""
        case ["link", code]:
            return code
        case ["link", *_]:
            raise ArcadeError("link takes one code, or none")
    return None


def for_the_log(command: str) -> str:
    """The command without its room name, because anybody who knows that name can enter."""
    words = [word for word in words_of(command) if word != "--"]
    return " ".join("in a room" if word.startswith("--room=") else word for word in words)


def for_a_visitor(trouble: str, score_folder: str) -> str:
    """Remove the server's paths from an error, and the advice meant for the operator."""
    if not score_folder or score_folder not in trouble:
        return trouble
    words = trouble.replace(score_folder + os.sep, "the host's ")
    return words.replace(score_folder, "the host's folder").partition("; ")[0]
