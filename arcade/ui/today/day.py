"""The day's games and a player's streak, as their stored games show them."""

import time
from collections.abc import Container, Mapping
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from arcade import games
from arcade.core.clock import local_date
from arcade.draw.text import counted, ordinal
from arcade.kit.setup import GameSetup

_ONE_DAY = timedelta(days=1)


def local_day() -> date:
    return date.fromisoformat(local_date())


def ms_until_tomorrow() -> int:
    """The time until the next local midnight. It is right even when the clocks change."""
    midnight = datetime.combine(local_day() + _ONE_DAY, datetime.min.time())
    return max(int(1000 * (midnight.timestamp() - time.time())), 1)


def todays_setups(player: str) -> list[GameSetup]:
    """The setups of the games under Today, which do not have their seeds yet."""
    return [
        GameSetup(definition.name, name, definition.mode(name).rules, deal="daily", player=player)
        for definition in games.every()
        for name in definition.todays_modes
    ]


class DailyResult(NamedTuple):
    """The state of a player's ranked attempt at one of the day's games."""

    title: str
    is_tried: bool = False
    is_under_way: bool = False
    result: str = ""  # as its table shows it
    place: int = 0
    places: int = 0
    has_looked: bool = False  # whether the player gave up the attempt in order to see the game

    @property
    def words(self) -> str:
        if self.place and self.places > 1:
            return f"{self.result}, {ordinal(self.place)} of {self.places}"
        if self.result:
            return self.result
        if self.is_under_way:
            return "to finish"
        if self.has_looked:
            return "seen, so not ranked"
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
        return streak_on(self.day, self.played)

    @property
    def longest_streak(self) -> int:
        longest = run = 0
        for before, day in pairwise([date.min, *sorted(self.played)]):
            run = run + 1 if day - before == _ONE_DAY else 1
            longest = max(longest, run)
        return longest

    def last_days(self, count: int) -> list[date]:
        return [self.day - _ONE_DAY * ago for ago in reversed(range(count))]

    def to_share(self) -> list[str]:
        return [
            f"curses-arcade {self.day}",
            *[f"{result.title}: {result.words}" for result in self.results if result.is_done],
            f"Streak: {counted(self.streak, 'day')}",
        ]


def streak_on(day: date, played: Container[date]) -> int:
    """Count the days in a row with a daily game. A day without one ends the streak at midnight."""
    return _run_up_to(day, played) or _run_up_to(day - _ONE_DAY, played)


def _run_up_to(last: date, played: Container[date]) -> int:
    days = 0
    while last - _ONE_DAY * days in played:
        days += 1
    return days
