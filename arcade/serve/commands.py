"""The short list of what a visitor may ask for. No shell ever sees their words."""

import re
from contextlib import suppress

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.games.cabinet import Cabinet

_MAX_LENGTH = 200


def allowed(command: str) -> list[str]:
    """The arguments for `arcade` that this remote command stands for."""
    if len(command) > _MAX_LENGTH:
        raise ArcadeError(f"a command has {_MAX_LENGTH} characters at most")
    words = command.replace("=", " ").split()
    if words[:1] == ["arcade"]:
        del words[0]
    cabinet = games.find(words[0]) if words and words[0] in games.GAMES else None
    names = [*games.GAMES, *games.TOYS]
    flags = iter(words[1:] if words and words[0] in names else words)
    for flag in flags:
        if flag in _switches(cabinet):
            continue
        if not (cabinet and _is_safe(cabinet, flag, next(flags, ""))):
            choices = ", ".join(names)
            raise ArcadeError(f"{flag[:40]!a} is not allowed like that; this host runs {choices}")
    return words


def _switches(cabinet: Cabinet | None) -> list[str]:
    names = ["ascii"]
    if cabinet:
        names += ["daily", *[switch.name for switch in cabinet.switches]]
        names += ["demo"] if cabinet.bot_report else []
    return [f"--{name}" for name in names]


def _is_safe(cabinet: Cabinet, flag: str, text: str) -> bool:
    if not re.fullmatch(r"[a-z0-9]{1,19}", text):
        return False
    for option in cabinet.options:
        if flag == f"--{option.name}":
            with suppress(ArcadeError):  # `check` opens no file, so it refuses a file's name
                option.check(int(text) if text.isdecimal() else text)
                return True
    modes = [mode.name for mode in cabinet.modes]
    return (flag == "--mode" and text in modes) or (flag == "--seed" and text.isdecimal())
