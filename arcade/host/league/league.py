"""A league: each game's table for all time and for every month, derived from the stored matches."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from heapq import nlargest
from itertools import takewhile
from typing import Protocol

from arcade.core.clock import local_date, utc_timestamp
from arcade.core.progress import Report, unreported, with_reports
from arcade.host.league.bradley_terry import FIRST_RATING
from arcade.host.league.match_outcome import RoomResult
from arcade.host.league.rating import Totals, copy_of
from arcade.host.league.table import HeadToHead, LeagueRow, LeagueTable

ALL_TIME = ""  # in place of a month
INACTIVE_AFTER_DAYS = 90
MATCHES_TO_BE_RANKED = 10  # A player with fewer matches is listed lower.

_TableId = tuple[str, str]  # a game, and a month such as 2026-12, or ALL_TIME

RatingChanges = Mapping[int, tuple[int, int]]  # by player id: the rating before a match, and after


def this_month() -> str:
    return local_date()[:7]


def last_month() -> str:
    return (date.fromisoformat(f"{this_month()}-01") - timedelta(days=1)).isoformat()[:7]


class League:
    """All the tables. Its matches never change, so screens read it while a thread builds the next.

    A table is computed when it is first asked for, which may be slow. The tables for all time, this
    month and last month are computed in advance, because the start screen cannot wait.
    """

    def __init__(
        self,
        added: Sequence[RoomResult] = (),
        before: "League | None" = None,
        report: Report = unreported,
        names: Mapping[int, str] = {},
    ) -> None:
        """Build a league from the matches of the league `before`, plus the matches `added`.

        The matches hold their players' ids. `names` gives the name to show for each id.
        """
        self.names = names
        self.matches: list[RoomResult] = [*(before.matches if before else ()), *added]
        # The rating changes, by match uid. A change depends only on earlier matches, so later
        # leagues can reuse it.
        self.known_changes: dict[str, RatingChanges] = dict(before.known_changes if before else {})
        self._rated: dict[_TableId, list[RoomResult]] = dict(before._rated if before else {})
        self._tables: dict[_TableId, LeagueTable] = dict(before._tables if before else {})
        self._counted: dict[str, Totals[str]] = dict(before._counted if before else {})  # by game
        # Each table's sorted rows, with the day on which they were sorted.
        self._orders: dict[_TableId, tuple[str, list[LeagueRow]]] = {}
        for table, matches in _by_table(with_reports(added, report)).items():
            game, month = table
            self._rated[table] = [*self._rated.get(table, ()), *matches]
            earlier = self._tables.pop(table, None)
            if month in (ALL_TIME, this_month(), last_month()):
                new = matches if earlier else self._rated[table]
                self._tables[table] = LeagueTable(new, earlier, report)
            if month == ALL_TIME:
                self._counted[game] = matches_that_count(self._tables[table], report)

    def name_of(self, player: int) -> str:
        """The player's name, or their id as text if no name is known."""
        return self.names.get(player) or str(player)

    def opponents_of(self, player: int, game: str, month: str) -> dict[str, HeadToHead]:
        """The player's record against each of their opponents, by the opponent's name."""
        records = self.table(game, month).against(player)
        return {self.name_of(other): record for other, record in records.items()}

    def months(self, game: str) -> list[str]:
        """The months that have a rated match, the latest first."""
        return sorted((month for one, month in self._rated if one == game and month), reverse=True)

    def table(self, game: str, month: str = ALL_TIME, report: Report = unreported) -> LeagueTable:
        if (game, month) not in self._rated:
            return LeagueTable()
        if (game, month) not in self._tables:
            self._tables[game, month] = LeagueTable(self._rated[game, month], None, report)
        return self._tables[game, month]

    def row_of(self, player: int, game: str, month: str = ALL_TIME) -> LeagueRow | None:
        """The player's row. In a month's table, `is_new` is as it was at the end of that month."""
        if not (row := self.table(game, month).rows.get(player)):
            return None
        counts = self._counted[game][player]
        so_far = sum(count for one, count in counts.items() if one <= month or not month)
        long_ago = date.fromisoformat(local_date()) - timedelta(days=INACTIVE_AFTER_DAYS)
        return row._replace(
            player=self.name_of(player),
            is_new=so_far < MATCHES_TO_BE_RANKED,
            has_few=bool(month) and counts[month] < MATCHES_TO_BE_RANKED,
            is_inactive=not month and row.last_played <= long_ago.isoformat(),
        )

    def rows(self, game: str, month: str = ALL_TIME) -> list[LeagueRow]:
        """The established players by rating, and then the others. The inactive come last."""
        day, rows = self._orders.get((game, month), ("", []))
        if day != local_date():
            marked = [self.row_of(player, game, month) for player in self.table(game, month).rows]
            rows = sorted(filter(None, marked), key=lambda row: (order_of(row), row.player))
            self._orders[game, month] = local_date(), rows
        return rows

    def active_rows(self, game: str, month: str = ALL_TIME) -> list[LeagueRow]:
        return [row for row in self.rows(game, month) if not row.is_inactive]

    def winners(self, game: str, month: str) -> list[str]:
        """The names at the top of a month's table. Players with equal records share the win.

        A player who has only lost to new players is listed above them, but has not won the month.
        """
        rows = self.rows(game, month)
        top = takewhile(lambda row: order_of(row) == order_of(rows[0]), rows)
        return [row.player for row in top if row.rating >= FIRST_RATING]

    def latest(self, game: str | None, since: str, count: int, report: Report) -> list[RoomResult]:
        """The latest matches, rated or not, in one game or in all. `since` is a day, or ""."""
        now = sort_date = utc_timestamp()
        dated = []
        for match in with_reports(self.matches[::-1], report):
            # A date in the future came from a wrong clock, and would stay at the top of the list.
            # Such a match is sorted by the date of the next match that was stored.
            sort_date = match.date if match.date <= now else sort_date
            if game in (None, match.game) and match.day >= since:
                dated.append((sort_date, match.id, match))
        return [match for _, _, match in nlargest(count, dated)]

    def work_out_changes(self, wanted: Iterable[RoomResult], report: Report) -> None:
        """Add to `known_changes` how these matches changed the ratings when they were stored.

        The matches are taken out of the ratings one by one, in reverse order of storing. Dates play
        no part, so a wrong clock cannot alter a change.
        """
        left = {match.uid for match in wanted if match.is_rated} - self.known_changes.keys()
        ratings = {game: self.table(game).ratings for game, month in self._rated if not month}
        # By game: later matches, still to be taken out.
        later = defaultdict[str, list[RoomResult]](list)
        for match in with_reports(self.matches[::-1], report):
            if not left:
                break
            if match.uid in left:
                left.remove(match.uid)
                after = ratings[match.game].without(later.pop(match.game, []), report)
                before = ratings[match.game] = after.without([match], report)
                self.known_changes[match.uid] = {
                    one: (round(before.of(one, report)), round(after.of(one, report)))
                    for one in match.players
                }
            elif match.is_rated:
                later[match.game].append(match)


def order_of(row: LeagueRow) -> tuple[int, ...]:
    """What a table is sorted by."""
    return row.is_inactive, row.is_new, row.has_few, -row.rating, -row.won, row.lost


def _by_table(matches: Iterable[RoomResult]) -> dict[_TableId, list[RoomResult]]:
    tables = defaultdict[_TableId, list[RoomResult]](list)
    for match in matches:
        if match.is_rated:
            tables[match.game, ALL_TIME].append(match)
            tables[match.game, match.day[:7]].append(match)
    return tables


def matches_that_count(all_time: LeagueTable, report: Report) -> Totals[str]:
    """Count each player's matches towards MATCHES_TO_BE_RANKED, by player and then by month.

    A match counts only if it still has two sides without the players who only ever lose to one
    opponent. So nobody can become established by beating a second key of their own.
    """
    counts = copy_of(all_time.played_by_month)
    players = with_reports(list(all_time.rows), report)
    suspects = {player for player in players if _only_loses_to_one_player(player, all_time)}
    for match in with_reports(all_time.matches, report) if suspects else ():
        if not suspects.isdisjoint(match.players):
            placings = zip(match.players, match.outcome.placings, strict=True)
            if len({placing.side for player, placing in placings if player not in suspects}) < 2:
                for player in match.players:
                    counts[player][match.day[:7]] -= 1
    return counts


def _only_loses_to_one_player(player: int, table: LeagueTable) -> bool:
    """Whether one opponent was in all of their matches, and they never beat that opponent."""
    row = table.rows[player]
    records = () if row.won else table.against(player).values()
    return any(record.matches == row.played and not record.won for record in records)


class LeagueSource(Protocol):
    """Holds the newest league, which can be replaced while a player looks at it."""

    league: League
    why_no_league: str

    def set_league(self, league: League, why_none: str = "") -> None: ...
