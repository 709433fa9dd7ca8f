"""Options: the choices that change a mode's rules, and so its score table.

A mode lists its own. Its flags, its remote commands and its part of the menu all come from them.
"""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from arcade.core.errors import UsageError
from arcade.kit.setup import Options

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


class Flag(NamedTuple):
    """A flag that changes no rule, and so is no option. Its game reads the value itself."""

    name: str
    help: str
    metavar: str
    allowed: range | None = None  # Without a range, it takes any text.
    group: str = ""  # Only one flag of a group can be given.
