"""One table of the league: the players of one game, over all time or in one month."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.core.progress import Report, unreported, with_reports
from arcade.store.bradley_terry import FIRST_RATING
from arcade.store.match_outcome import RoomResult
from arcade.store.rating import Ratings, Totals, copy_of

MATCHES_TO_BE_RANKED = 10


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
    player: str
    rating: int = FIRST_RATING
    won: int = 0
    lost: int = 0
    drawn: int = 0
    last_played: str = ""  # a day
    matches_to_go: int = MATCHES_TO_BE_RANKED  # until they rank among the established in this table
    is_new: bool = True  # they have matches to go in the all-time table
    is_inactive: bool = False

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


class LeagueTable:
    """It never changes, so screens can read one while a thread makes the next."""

    def __init__(
        self,
        added: Sequence[RoomResult] = (),
        before: "LeagueTable | None" = None,
        report: Report = unreported,
    ) -> None:
        """The table of the matches that were in the one `before`, and those `added`."""
        self.matches: list[RoomResult] = [*(before.matches if before else ()), *added]
        self.ratings: Ratings = (before.ratings if before else Ratings()).after(added, report)
        self._wins: Totals = copy_of(before._wins if before else {})
        self._draws: Totals = copy_of(before._draws if before else {})
        self._results: Totals = copy_of(before._results if before else {})  # by result
        self._last_played: dict[str, str] = dict(before._last_played if before else {})
        self._count(added, report)
        self.rows = {player: self._row_of(player) for player in self._last_played}
        self._mark_the_established(report)

    def head_to_head(self, player: str, other: str) -> HeadToHead:
        def count(totals: Totals, first: str, second: str) -> int:
            return totals[first].get(second, 0) if first in totals else 0

        drawn = count(self._draws, player, other) + count(self._draws, other, player)
        return HeadToHead(count(self._wins, player, other), count(self._wins, other, player), drawn)

    def against(self, player: str) -> dict[str, HeadToHead]:
        """The player's record against each of their opponents."""
        records = {other: self.head_to_head(player, other) for other in self.ratings.met(player)}
        return {other: record for other, record in records.items() if record.matches}

    def _count(self, matches: Sequence[RoomResult], report: Report) -> None:
        wins, draws, results = self._wins, self._draws, self._results
        last_played = self._last_played
        for match in with_reports(matches, report):
            players, outcome, day = match.players, match.outcome, match.day
            for one, other in outcome.wins_over_opponents:
                wins[players[one]][players[other]] += 1
            for one, other in outcome.draws:
                draws[players[one]][players[other]] += 1
            for player, result in zip(players, outcome.results, strict=True):
                results[result][player] += 1
                if day > last_played.get(player, ""):
                    last_played[player] = day

    def _row_of(self, player: str) -> LeagueRow:
        won, lost, drawn = (self._results[result][player] for result in ("won", "lost", "draw"))
        return LeagueRow(
            player, self.ratings.of(player), won, lost, drawn, self._last_played[player]
        )

    def _mark_the_established(self, report: Report) -> None:
        """Anybody can make keys and beat them, so matches against such keys establish nobody.

        They do not count for the losers either, who would otherwise be listed above the winner.
        """
        counted = {player: row.played for player, row in self.rows.items()}
        beaten = set(filter(self._only_loses_to_one_player, with_reports(list(counted), report)))
        for match in with_reports(self.matches, report) if beaten else ():
            if not beaten.isdisjoint(match.players):
                placings = zip(match.players, match.outcome.placings, strict=True)
                if len({placing.side for player, placing in placings if player not in beaten}) < 2:
                    for player in match.players:
                        counted[player] -= 1
        for player, row in self.rows.items():
            to_go = max(MATCHES_TO_BE_RANKED - counted[player], 0)
            self.rows[player] = row._replace(matches_to_go=to_go, is_new=to_go > 0)

    def _only_loses_to_one_player(self, player: str) -> bool:
        """Whether one opponent was in all of their matches, and they never beat that opponent."""
        row = self.rows[player]
        records = () if row.won else self.against(player).values()
        return any(record.matches == row.played and not record.won for record in records)
