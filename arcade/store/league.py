"""A league: the players' ratings in each game. It is derived from the stored matches."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

FIRST_RATING = 1500
FIRST_UNCERTAINTY = 200.0
NEW_FOR_MATCHES = 10
ALL_TIME = ""  # in place of a month


class HeadToHead(NamedTuple):
    """How one player has fared against another, in all the matches that both were in."""

    won: int = 0
    lost: int = 0
    drawn: int = 0
    gain: float = 0  # the rating won from them, less that lost to them

    @property
    def matches(self) -> int:
        return self.won + self.lost + self.drawn

    def __str__(self) -> str:
        return f"{self.won}-{self.lost}" + (f"-{self.drawn}" if self.drawn else "")


class LeagueRow:
    """One player's standing in one table. Once it is in a League, it never changes."""

    def __init__(self, player: str) -> None:
        self.player = player
        self.skill, self.uncertainty = float(FIRST_RATING), FIRST_UNCERTAINTY
        self.matches = self.wins = 0
        self.is_new = True
        self.against: dict[str, HeadToHead] = {}
        self.gain_from_unproven = 0.0
        self.last_match = ""
        self.last_change = self.last_seats = 0

    @property
    def rating(self) -> int:
        return round(self.skill)

    def copied(self) -> "LeagueRow":
        row = copy(self)
        row.against = self.against.copy()
        return row


LeagueTableId = tuple[str, str]  # a game, and a month such as 2026-12, or ALL_TIME


class League:
    """It never changes, so screens can read one while a thread makes the next."""

    def __init__(self, tables: Mapping[LeagueTableId, Mapping[str, LeagueRow]] = {}) -> None:
        self.tables = tables
        self._in_order = {
            table: sorted(rows.values(), key=lambda row: (-row.skill, row.player))
            for table, rows in tables.items()
        }

    def rows(self, game: str, month: str = ALL_TIME) -> list[LeagueRow]:
        """The best first."""
        return self._in_order.get((game, month), [])

    def row_of(self, player: str, game: str, month: str = ALL_TIME) -> LeagueRow | None:
        return self.tables.get((game, month), {}).get(player)
