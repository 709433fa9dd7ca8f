"""What is settled about a game before its first input."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

Options = Mapping[str, int | str]

MAX_SEED = 2**63 - 1
SEEDS_A_DAY = 10_000_000_000  # a daily game's seed is its day followed by ten more digits
MAX_FILE_NAME = 64
SEATS = range(2, 9)  # how many seats a match can have
SHARES_IN_WORDS = {100: "all", 75: "3/4", 50: "half", 25: "1/4"}
SHARES = tuple(SHARES_IN_WORDS)
TEAMS = ("North", "South", "East", "West")


class Seat(NamedTuple):
    name: str
    level: int = 0  # a bot's level, or 0 for a person
    share: int = 100  # the handicap: the percentage of each attack that reaches this seat
    team: int = 0  # from 1; 0 in a match with no teams

    @property
    def is_a_bot(self) -> bool:
        return self.level > 0

    def side(self, number: int) -> int:
        """Given this seat's number, return a number shared by all who win or lose with it."""
        return self.team or number


class GameSetup(NamedTuple):
    """The header of a log."""

    game: str
    mode: str
    rules: int = 1  # the version of the rules
    seed: int = 0
    options: Options = {}  # only those that differ from the mode's defaults
    deal: str = "chosen"  # where the seed came from: "random", "chosen" or "daily"
    player: str = "unknown"
    date: str = ""  # UTC, as 2026-12-25T09:30:00Z
    id: str = ""
    retry: bool = False  # a further attempt at a daily game, which is not ranked
    file: str = ""  # the name of the file that an option was read from, as a label
    seats: tuple[Seat, ...] = ()  # only in a room; a local match's seats follow from its options
    race: str = ""  # "best" races the player's best game; "challenge" races a replay on its seed
    played_on: bool = False  # the game was continued from a moment in a replay
    wins: tuple[int, ...] = ()  # each seat's wins in the earlier matches of the series

    @property
    def day(self) -> str:
        """The day whose daily game this is, as 2026-12-25, or "" for any other game.

        It is the player's calendar day, so it can differ from the day in `date`. In the logs of
        earlier releases, the seed is the day alone.
        """
        digits = f"{self.seed // SEEDS_A_DAY or self.seed:08}"
        return f"{digits[:4]}-{digits[4:6]}-{digits[6:]}" if self.deal == "daily" else ""

    @property
    def day_number(self) -> int:
        """A number that rises by one with each `day`, or 0 if that is no real date."""
        with suppress(ValueError):
            return date.fromisoformat(self.day).toordinal()
        return 0
