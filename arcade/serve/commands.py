"""The short list of what a visitor may ask for. No shell ever sees their words."""

import re
from contextlib import suppress

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.games.cabinet import Cabinet

_MAX_LENGTH = 200
# The client's shell has taken the quotes off, so a name runs to the next flag, spaces and all.
_WATCH = r"watch\b(?P<name>.*?)(?P<ascii>\s--ascii)?"
_ROOM = r"\s--room(?=[\s=]|$)=?(?P<name>.*?)(?=\s--|$)"


def allowed(command: str) -> list[str]:
    """The arguments for `arcade` that this remote command stands for."""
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
    cabinet = games.find(words[0]) if words and words[0] in games.GAMES else None
    names = [*games.GAMES, *games.TOYS]
    flags = iter(words[1:] if words and words[0] in names else words)
    for flag in flags:
        if flag in _switches(cabinet):
            continue
        if not (cabinet and _is_safe(cabinet, flag, next(flags, ""))):
            choices = ", ".join(names)
            raise ArcadeError(f"{flag[:40]!a} is not allowed like that; this host runs {choices}")
    if room and not (cabinet and cabinet.match_mode):
        raise ArcadeError("--room goes after a game, as in `tetris --room lunch`")
    return [*words, f"--room={room['name']}"] if room else words


def for_the_log(words: list[str]) -> str:
    """A room's name is its key, so not even the operator is shown it."""
    return " ".join(word.partition("=")[0] for word in words if word != "--")


def _switches(cabinet: Cabinet | None) -> list[str]:
    names = ["ascii"]
    if cabinet:
        names += ["daily", *[switch.name for switch in cabinet.switches]]
        names += [option.name for option in cabinet.options if option.flag_value]
        names += ["demo"] if cabinet.bot_report else []
    return [f"--{name}" for name in names]


def _is_safe(cabinet: Cabinet, flag: str, text: str) -> bool:
    if not re.fullmatch(r"[a-z0-9]{1,19}", text):
        return False
    if flag == "--race":  # any other word is a file's name
        return text == "best" or text.isdecimal()
    for option in [option for mode in cabinet.modes for option in cabinet.options_of(mode)]:
        if flag == f"--{option.name}" and option.choices:  # as on the start screen
            with suppress(ArcadeError):  # `check` opens no file, so it refuses a file's name
                option.check(int(text) if text.isdecimal() else text)
                return True
    modes = [mode.name for mode in cabinet.modes]
    return (flag == "--mode" and text in modes) or (flag == "--seed" and text.isdecimal())
