"""Which matches count towards being listed among a league's established players.

Anybody can make new SSH keys and beat them, so matches against such keys do not count. They do not
count for the losers either, who would otherwise be listed above the winner.
"""

from arcade.core.progress import Report, with_reports
from arcade.store.league_table import LeagueTable
from arcade.store.rating import Totals, copy_of


def matches_that_count(all_time: LeagueTable, report: Report) -> Totals:
    """How many each player has, by player and then by month."""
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


def _only_loses_to_one_player(player: str, table: LeagueTable) -> bool:
    """Whether one opponent was in all of their matches, and they never beat that opponent."""
    row = table.rows[player]
    records = () if row.won else table.against(player).values()
    return any(record.matches == row.played and not record.won for record in records)
