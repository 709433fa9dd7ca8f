"""Options, which change a mode's rules and so its score table, and flags, which do not.

A mode lists its options. Its command-line flags, locally and over SSH, and its choices on the start
screen are all made from that list.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from arcade.core.errors import UsageError
from arcade.draw.text import as_a_sentence
from arcade.kit.setup import Options

_T = TypeVar("_T", int, str)

_MOST_DIGITS = 19


class Option(Generic[_T]):
    has_a_flag = True  # False for an option that only the arcade sets, such as a puzzle's board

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
        phrase: Callable[[_T], str] | None = None,
        usual: _T | None = None,
        flag_value: str = "",
        words: Mapping[_T, str] = {},
        effect: str = "",
        notes: Mapping[_T, str] = {},
    ) -> None:
        """The menu offers `choices`. The flag takes `allowed`, which defaults to `choices`.

        Two arguments must never change, because they identify logs and score tables. One is
        `default`, the value in a log that does not name the option. To give new games another
        value, set `usual`. The other is `label`, with {} for the value. Titles show the label too,
        unless `phrase` has better words for a value.

        With a `flag_value`, the flag takes no argument and sets that value. In the menu, `words`
        replaces some values with text, and `effect` explains the option in place of `help`.
        `notes` has a line about each value, which the menu shows while that value is chosen.
        """
        self.name, self.help, self.flag_value = name, help, flag_value
        self.effect = effect or as_a_sentence(help)
        self.words: Mapping[_T, str] = words
        self.notes: Mapping[_T, str] = notes
        self.default: _T = default
        self.usual: _T = default if usual is None else usual
        self._phrase: Callable[[_T], str] | None = phrase
        self.choices: Sequence[_T] = choices
        self.caption, self._label = caption or name.capitalize(), label or f"{name} {{}}"
        self.allowed: Sequence[_T] = allowed or choices

    @property
    def metavar(self) -> str:
        if isinstance(self.allowed, range):
            return f"{self.allowed[0]}-{self.allowed[-1]}"
        return "|".join(map(str, self.allowed))

    def of(self, options: Options) -> _T:
        """Return this option's value from options that have been checked."""
        return cast(_T, options.get(self.name, self.default))

    def read(self, text: str, may_open_a_file: bool) -> int | str:
        """Turn what was typed into the value that the log keeps."""
        value = int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else text
        self.check(value)
        return value

    def check(self, value: object) -> None:
        """Raise UsageError for a bad value. Never open a file: the value may be a stranger's."""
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

    def phrase(self, value: _T) -> str:
        return self._phrase(value) if self._phrase else self.label(value)


def off_or_on(name: str, help: str, caption: str = "", effect: str = "") -> Option[str]:
    """An option whose flag takes no value."""
    choices = "off", "on"
    return Option(
        name, help, "off", choices, caption=caption, label=name, flag_value="on", effect=effect
    )


class Flag(NamedTuple):
    """A command-line flag that changes no rule. The game that declares it reads its value."""

    name: str
    help: str
    metavar: str
    allowed: range | None = None  # Without a range, it takes any text.
    group: str = ""  # Only one flag of a group can be given.
