"""The day's games and a player's streak, as their stored games show them."""

import time
from collections.abc import Container, Mapping
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from arcade import games
from arcade.core.clock import local_day
from arcade.draw.text import ordinal
from arcade.kit.setup import GameSetup
from arcade.kit.view import Title
from arcade.scores.table_id import ScoreTableId

_ONE_DAY = timedelta(days=1)


def ms_until_tomorrow() -> int:
    """The time until the next local midnight. It is right even when the clocks change."""
    midnight = datetime.combine(local_day() + _ONE_DAY, datetime.min.time())
    return max(int(1000 * (midnight.timestamp() - time.time())), 1)


def todays_setups(player: str) -> list[GameSetup]:
    """The setups of the games under Today, which do not have their seeds yet."""
    return [setup._replace(player=player) for setup in games.daily_setups(local_day().toordinal())]


class DailyResult(NamedTuple):
    """The state of a player's ranked attempt at one of the day's games."""

    setup: GameSetup
    is_tried: bool = False
    is_under_way: bool = False
    result: str = ""  # the score or the time
    place: int = 0
    places: int = 0
    has_looked: bool = False  # whether the player gave up the attempt in order to see the game

    @property
    def title(self) -> Title:
        return games.title_of(self.setup)._replace(day="")

    @property
    def words(self) -> str:
        if self.place and self.places > 1:
            return f"{self.result}, {ordinal(self.place)} of {self.places}"
        if self.result:
            return self.result
        if self.is_under_way:
            return "unfinished"
        if self.has_looked:
            return "seen, not ranked"
        return "not finished" if self.is_tried else "not played yet"

    @property
    def is_done(self) -> bool:
        return self.is_tried and not self.is_under_way


class Today(NamedTuple):
    day: date
    results: list[DailyResult]
    played: Mapping[date, int]  # how many daily games the player finished, by day

    @property
    def streak(self) -> int:
        """The days in a row with a daily game. A day without one ends the streak at midnight."""
        return _run_up_to(self.day, self.played) or _run_up_to(self.day - _ONE_DAY, self.played)

    @property
    def longest_streak(self) -> int:
        longest = run = 0
        for before, day in pairwise([date.min, *sorted(self.played)]):
            run = run + 1 if day - before == _ONE_DAY else 1
            longest = max(longest, run)
        return longest

    def last_days(self, count: int) -> list[date]:
        return [self.day - _ONE_DAY * ago for ago in reversed(range(count))]

    @property
    def is_done(self) -> bool:
        return all(result.is_done for result in self.results)

    def lists(self, table: ScoreTableId) -> bool:
        return any(ScoreTableId.of(result.setup) == table for result in self.results)


def _run_up_to(last: date, played: Container[date]) -> int:
    days = 0
    while last - _ONE_DAY * days in played:
        days += 1
    return days
