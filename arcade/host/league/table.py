"""One table of the league: the players of one game, over all time or in one month."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.core.progress import Report, unreported, with_reports
from arcade.host.league.bradley_terry import FIRST_RATING
from arcade.host.league.match_outcome import RoomResult
from arcade.host.league.rating import Ratings, Totals, copy_of


class HeadToHead(NamedTuple):
    """How one player has fared against another, in the matches in which they were opponents."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def matches(self) -> int:
        return self.won + self.lost + self.drawn

    def __str__(self) -> str:
        return f"{self.won}-{self.lost}" + (f"-{self.drawn}" if self.drawn else "")


class LeagueRow(NamedTuple):
    player_id: int
    rating: int = FIRST_RATING
    won: int = 0
    lost: int = 0
    drawn: int = 0
    last_played: str = ""  # a day
    # `League.row_of` sets the rest, because they depend on names, other tables and today's date.
    player: str = ""  # the name to show
    is_new: bool = True
    has_few: bool = False  # whether they have few matches in the table's month
    is_inactive: bool = False

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


class LeagueTable:
    """A table never changes, so screens can read one while a thread makes the next."""

    def __init__(
        self,
        added: Sequence[RoomResult] = (),
        before: "LeagueTable | None" = None,
        report: Report = unreported,
    ) -> None:
        """Build a table from the matches of the table `before`, plus the matches `added`."""
        self.matches: list[RoomResult] = [*(before.matches if before else ()), *added]
        self.ratings: Ratings = (before.ratings if before else Ratings()).after(added, report)
        self.played_by_month: Totals[str] = copy_of(before.played_by_month if before else {})
        self._wins: Totals[int] = copy_of(before._wins if before else {})
        self._draws: Totals[int] = copy_of(before._draws if before else {})
        self._results: Totals[str] = copy_of(before._results if before else {})
        self._last_played: dict[int, str] = dict(before._last_played if before else {})
        self._count(added, report)
        self.rows = {player: self._row_of(player, report) for player in self._last_played}

    def head_to_head(self, player: int, other: int) -> HeadToHead:
        def count(totals: Totals[int], first: int, second: int) -> int:
            return totals[first].get(second, 0) if first in totals else 0

        won, lost = count(self._wins, player, other), count(self._wins, other, player)
        return HeadToHead(won, lost, count(self._draws, player, other))

    def against(self, player: int) -> dict[int, HeadToHead]:
        """The player's record against each of their opponents."""
        records = {other: self.head_to_head(player, other) for other in self.ratings.met(player)}
        return {other: record for other, record in records.items() if record.matches}

    def _count(self, matches: Sequence[RoomResult], report: Report) -> None:
        wins, draws, results = self._wins, self._draws, self._results
        last_played, played_by_month = self._last_played, self.played_by_month
        for match in with_reports(matches, report):
            players, outcome, day, month = match.players, match.outcome, match.day, match.day[:7]
            for one, other in outcome.wins:
                wins[players[one]][players[other]] += 1
            for one, other in outcome.draws:
                draws[players[one]][players[other]] += 1
            for player, result in zip(players, outcome.results, strict=True):
                results[player][result] += 1
                played_by_month[player][month] += 1
                if day > last_played.get(player, ""):
                    last_played[player] = day

    def _row_of(self, player: int, report: Report) -> LeagueRow:
        won, lost, drawn = (self._results[player][result] for result in ("won", "lost", "draw"))
        rating = round(self.ratings.of(player, report))
        return LeagueRow(player, rating, won, lost, drawn, self._last_played[player])
