"""The short list of what a visitor may ask for. No shell ever sees their words."""

import re
from contextlib import suppress

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.games.definition import GameDefinition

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
    definition = games.find(words[0]) if words and words[0] in games.GAMES else None
    flags = iter(words[1:] if words and words[0] in (*games.GAMES, *games.TOYS) else words)
    for flag in flags:
        if flag in _switches(definition):
            continue
        if not (definition and flag in _flags_with_values(definition)):
            raise ArcadeError(f"{flag[:40]!a} is not allowed here; {_what_is_allowed(definition)}")
        _check_value(definition, flag, next(flags, ""))
    if room and not (definition and definition.match_mode and room["name"].strip()):
        raise ArcadeError("--room needs a game with matches and a name: `tetris --room lunch`")
    return [*words, f"--room={room['name']}"] if room else words


def link_code(command: str) -> str | None:
    """None unless it is `link`, which is not one of the arcade's own commands. "" for no code."""
    match command[:_MAX_LENGTH].removeprefix("arcade ").split():
        case ["link"]:
            return ""
        case ["link", code]:
            return code
        case ["link", *_]:
            raise ArcadeError("link takes one code, or none")
    return None


def for_the_log(words: list[str]) -> str:
    """A room's name is its key, so not even the operator is shown it."""
    return " ".join(word.partition("=")[0] for word in words if word != "--")


def _switches(definition: GameDefinition | None) -> list[str]:
    names = ["ascii"]
    if definition:
        names += ["daily", *[switch.name for switch in definition.switches]]
        names += [
            name for name, (first, *_) in definition.options_by_name.items() if first.flag_value
        ]
        names += ["demo"] if definition.bot_report else []
    return [f"--{name}" for name in names]


def _flags_with_values(definition: GameDefinition) -> list[str]:
    """Of the options, those that the start screen offers."""
    options = [
        name
        for name, (first, *_) in definition.options_by_name.items()
        if first.choices and not first.flag_value
    ]
    return [f"--{name}" for name in ("mode", *options, "seed", "race")]


def _what_is_allowed(definition: GameDefinition | None) -> str:
    if definition:
        flags = [*_flags_with_values(definition), *_switches(definition)]
        flags += ["--room"] if definition.match_mode else []
        return f"{definition.name} takes {' '.join(flags)}"
    return f"try {', '.join([*games.GAMES, *games.TOYS])}, watch NAME, link, or no command"


def _check_value(definition: GameDefinition, flag: str, text: str) -> None:
    if not re.fullmatch(r"[a-z0-9]{1,19}", text):
        raise ArcadeError(f"{flag} needs a plain word or number; a file is not allowed here")
    if flag == "--mode":
        modes = [mode.name for mode in definition.modes]
        if text not in modes:
            raise ArcadeError(f"--mode is one of {', '.join(modes)}")
    elif flag == "--seed":
        if not text.isdecimal():
            raise ArcadeError("--seed is a number")
    elif flag == "--race":
        if not (text == "best" or text.isdecimal()):
            raise ArcadeError("--race is best or a game's number; a file is not allowed here")
    else:
        _check_option(definition, flag.removeprefix("--"), int(text) if text.isdecimal() else text)


def _check_option(definition: GameDefinition, name: str, value: int | str) -> None:
    """Modes can mean different things by one name. `check` opens no file, so it refuses one."""
    examples: dict[str, None] = {}
    for option in [option for mode in definition.modes for option in mode.options]:
        if option.name == name and option.choices:
            with suppress(ArcadeError):
                return option.check(value)
            choices = option.choices
            is_range = isinstance(choices, range)
            examples[option.metavar if is_range else ", ".join(map(str, choices))] = None
    raise ArcadeError(f"--{name} {value} is not allowed here; try {', or '.join(examples)}")
