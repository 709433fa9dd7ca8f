"""What is settled about a game before its first input."""

from collections.abc import Mapping
from typing import NamedTuple

Options = Mapping[str, int | str]

MAX_SEED = 2**63 - 1
SEEDS_A_DAY = 10_000_000_000  # a daily game's seed is its day followed by ten more digits
MAX_FILE_NAME = 64
SEATS = range(2, 9)  # how many a match can have
SHARES_IN_WORDS = {100: "all", 75: "3/4", 50: "half", 25: "1/4"}
SHARES = tuple(SHARES_IN_WORDS)
TEAMS = ("North", "South", "East", "West")


class Seat(NamedTuple):
    name: str
    level: int = 0  # of a bot; 0 is a person
    share: int = 100  # the handicap: the percentage of each attack that reaches this seat
    team: int = 0  # from 1; 0 in a match with no teams

    @property
    def is_a_bot(self) -> bool:
        return self.level > 0

    def side(self, number: int) -> int:
        """Given its own number: one that is the same for all who win or lose together."""
        return self.team or number


class GameSetup(NamedTuple):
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
    wins: tuple[int, ...] = ()  # by seat, in the earlier matches of its series

    @property
    def day(self) -> str:
        """The day whose daily game this is, as 2026-12-25, or "" for any other game.

        It is the player's calendar day, so it can differ from the day in `date`. In the logs of
        earlier releases, the seed is the day alone.
        """
        digits = f"{self.seed // SEEDS_A_DAY or self.seed:08}"
        return f"{digits[:4]}-{digits[4:6]}-{digits[6:]}" if self.deal == "daily" else ""
