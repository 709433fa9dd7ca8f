"""Options: the choices that change a mode's rules, and so its score table.

A mode lists its own. Its flags, its remote commands and its part of the menu all come from them.
"""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar, cast

from arcade.core.errors import UsageError
from arcade.core.setup import SEATS, TEAMS, Options
from arcade.draw.text import counted

_T = TypeVar("_T", int, str)

_MOST_DIGITS = 19


class Option(Generic[_T]):
    has_a_flag = True  # and is not set by the deal alone

    def __init__(
        self,
        name: str,
        help: str,
        default: _T,
        choices: Sequence[_T],
        *,
        allowed: Sequence[_T] = (),
        caption: str = "",
        label: str = "",
        flag_value: str = "",
        words: Mapping[_T, str] = {},
        effect: str = "",
    ) -> None:
        """The menu offers `choices`, and a flag takes `allowed`, if that is more.

        `label` has {} for the value. It identifies a score table, so it must never change.
        A flag with a `flag_value` stands for that, and takes no value. The menu shows some values
        as `words`, and explains the option by its `effect`, if its caption is not enough.
        """
        self.name, self.help, self.flag_value, self.effect = name, help, flag_value, effect
        self.words: Mapping[_T, str] = words
        self.default: _T = default
        self.choices: Sequence[_T] = choices
        self.caption, self._label = caption or name.capitalize(), label or f"{name} {{}}"
        self.allowed: Sequence[_T] = allowed or choices

    @property
    def metavar(self) -> str:
        if isinstance(self.allowed, range):
            return f"{self.allowed[0]}-{self.allowed[-1]}"
        return "|".join(map(str, self.allowed))

    def of(self, options: Options) -> _T:
        """Its value among options that have been checked."""
        return cast(_T, options.get(self.name, self.default))

    def read(self, text: str, may_open_a_file: bool) -> int | str:
        """Turn what was typed into the value that the log keeps."""
        value = int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else text
        self.check(value)
        return value

    def check(self, value: object) -> None:
        """Refuse a bad value. It may come from a stranger's log, so open no file for it."""
        if type(value) is type(self.default) and value in self.allowed:
            return
        *others, last = map(str, self.allowed)
        if isinstance(self.allowed, range):
            raise UsageError(f"{self.name} must be a number from {others[0]} to {last}")
        raise UsageError(f"{self.name} must be {', '.join(others)} or {last}")

    def is_from_a_file(self, value: int | str) -> bool:
        return False

    def label(self, value: int | str) -> str:
        return self._label.format(value)


def off_or_on(name: str, help: str, caption: str = "", effect: str = "") -> Option[str]:
    """An option whose flag takes no value."""
    choices = "off", "on"
    return Option(
        name, help, "off", choices, caption=caption, label=name, flag_value="on", effect=effect
    )


class LocalSeatsOption(Option[int]):
    """Says who plays a match on one terminal. A room has its own seats instead."""


class _EngineOption(LocalSeatsOption):
    """The log keeps only that an engine played. Its command is never stored, so none is run."""

    metavar = "COMMAND"

    def read(self, text: str, may_open_a_file: bool) -> int:
        return 1


def bot_level_up_to(highest: int) -> LocalSeatsOption:
    help = f"in versus, the bots' strength from 1 to {highest}"
    return LocalSeatsOption("level", help, 1, range(1, highest + 1), caption="Bot level")


BOT_LEVEL = bot_level_up_to(15)  # it can read the level of a game that has more
_HOW_MANY_BOTS = "in versus, how many bots you play against"
BOTS = LocalSeatsOption("bots", _HOW_MANY_BOTS, 1, range(1, SEATS[-1]), allowed=range(SEATS[-1]))
ENGINE = _EngineOption(
    "engine",
    "play versus against this program, which speaks the Tetris Bot Protocol; it is not ranked",
    0,
    (),
    allowed=(0, 1),
    label="engine",
)
TEAM_COUNT = Option(
    "teams",
    "in versus, share the seats out among so many teams",
    0,
    (0, *range(2, len(TEAMS) + 1)),
    label="{} teams",
    words={0: "none"},
    effect="A team is in while any of its seats is.",
)
SERIES = Option(
    "series",
    "in versus, play on until one side has so many wins",
    1,
    (1, 2, 3, 5),
    caption="First to",
    label="first to {}",
    words={wins: counted(wins, "win") for wins in (1, 2, 3, 5)},
    effect="Matches follow each other until one side has so many wins.",
)
# For a game that two can play at one keyboard:
BOTS_OR_NONE = LocalSeatsOption("bots", _HOW_MANY_BOTS, 1, range(SEATS[-1]))
PLAYERS = LocalSeatsOption(
    "players",
    "in versus: 2 share the keyboard, WASD and the arrows",
    1,
    range(1, 3),
    effect="Two people can share the keyboard. Their matches are not ranked.",
)
