"""What is settled about a game before its first input."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arcade.core.errors import UsageError

Options = Mapping[str, int | str]

MAX_SEED = 2**63 - 1
MAX_FILE_NAME = 64
SEATS = range(2, 9)  # how many a match can have
BOT_LEVELS = range(1, 16)
SHARES = (100, 75, 50, 25)


class Seat(NamedTuple):
    name: str
    level: int = 0  # of a bot; 0 is a person
    share: int = 100  # the handicap: the percentage that it takes of what is sent to it


class Setup(NamedTuple):
    """The header of a log."""

    game: str
    mode: str
    rules: int = 1  # their version
    seed: int = 0
    options: Options = {}  # only those that differ from the mode's defaults
    deal: str = "chosen"  # where the seed came from: "random", "chosen" or "daily"
    player: str = "unknown"
    date: str = ""  # UTC, as 2026-12-25T09:30:00Z
    id: str = ""
    retry: bool = False  # a daily game that is not the player's first of the day
    file: str = ""  # the name of the file that an option was read from, as a label
    seats: tuple[Seat, ...] = ()  # of a match in a room; any other's follow from its options
    race: str = ""  # against a replay: the player's "best" game, or a "challenge" on its deal
    played_on: bool = False  # it began as a part of a replay


class Option:
    """A flag that changes the rules, and so the score table. This kind is a whole number."""

    flag_value = ""  # if its flag takes no value: the one that the flag stands for

    def __init__(self, name: str, help: str, low: int = 0, high: int = 0) -> None:
        self.name, self.help, self._low, self._high = name, help, low, high
        self.metavar = f"{low}-{high}"
        self.caption = name.capitalize()
        self.choices: Sequence[int | str] = range(low, high + 1)  # that the start screen offers

    def read(self, text: str) -> int | str:
        """Turn what was typed into the value that the log keeps. It opens no file."""
        value = int(text) if text.isdecimal() and len(text) < 20 else text
        self.check(value)
        return value

    def read_or_open(self, text: str) -> int | str:
        """For a player at their own terminal, who may have named a file."""
        return self.read(text)

    def check(self, value: object) -> None:
        """Refuse a bad value. It may come from a stranger's log, so open no file for it."""
        if type(value) is not int or not self._low <= value <= self._high:
            raise UsageError(f"{self.name} must be a number from {self._low} to {self._high}")

    def implies(self, value: int | str) -> Options:
        """Values for other options, unless those are given too."""
        return {}

    def is_from_a_file(self, value: int | str) -> bool:
        return False

    def label(self, value: int | str) -> str:
        """It identifies a score table, so it must never change."""
        return f"{self.name} {value}"
