"""Ratings from a set of matches. A match counts as a small duel for each pair of its players.

With a single fit for everybody, a win can lower the winner's rating: if their usual rival comes
last, the rival's fall pulls them down too. So each player gets their own fit, which leaves out how
the others fared against each other in that player's matches. A better result then never earns less.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from arcade.core.progress import Report, unreported, with_reports
from arcade.host.league.bradley_terry import FIRST_RATING, fit
from arcade.host.league.match_outcome import RoomResult

# The time for one fit per player grows with the cube of the number of players. A table with more
# players than this uses a single fit for everybody.
MOST_PLAYERS_WITH_OWN_FITS = 50

_Key = TypeVar("_Key")

Totals = defaultdict[int, defaultdict[_Key, int]]  # by a player's id, and then by another key
_PairPoints = defaultdict[tuple[int, int], int]  # the first player's points against the second


def copy_of(totals: Mapping[int, defaultdict[_Key, int]]) -> Totals[_Key]:
    copies = {player: theirs.copy() for player, theirs in totals.items()}
    return defaultdict(lambda: defaultdict(int), copies)


class Ratings:
    """The matches behind these ratings never change. `after` and `without` give new ratings."""

    def __init__(self) -> None:
        self._weights: Totals[int] = copy_of({})
        self._points = defaultdict[int, int](int)
        self._common_fit: dict[int, float] = {}
        # By player: what the others scored against each other in that player's matches.
        self._among_others: dict[int, _PairPoints] = {}

    def of(self, player: int, report: Report = unreported) -> float:
        """The player's rating. This may take a few milliseconds."""
        if player not in self._among_others:
            return self._common_fit.get(player, FIRST_RATING)
        weights, points = copy_of(self._weights), self._points.copy()
        for (first, second), scored in self._among_others[player].items():
            weights[first][second] -= scored
            weights[second][first] -= scored
            points[first] -= scored
        return fit(weights, points, self._common_fit, report).get(player, FIRST_RATING)

    def met(self, player: int) -> Iterable[int]:
        """Everybody with whom this player has been compared."""
        return self._weights.get(player, ())

    def after(self, matches: Sequence[RoomResult], report: Report) -> "Ratings":
        return self._counting(matches, 1, report)

    def without(self, matches: Sequence[RoomResult], report: Report) -> "Ratings":
        """The ratings as they would be if these matches had never been played."""
        return self._counting(matches, -1, report)

    def _counting(self, matches: Sequence[RoomResult], sign: int, report: Report) -> "Ratings":
        if not matches:
            return self
        new = Ratings()
        weights, points = new._weights, new._points = copy_of(self._weights), self._points.copy()
        for match in with_reports(matches, report):
            players = match.players
            for one, other, scored in match.outcome.points:
                first, second, scored = players[one], players[other], sign * scored
                weights[first][second] += scored
                weights[second][first] += scored
                points[first] += scored
        new._common_fit = fit(weights, points, self._common_fit, report)
        if len(weights) <= MOST_PLAYERS_WITH_OWN_FITS:
            new._among_others = {player: old.copy() for player, old in self._among_others.items()}
            new._count_among_others(matches, sign, report)
        return new

    def _count_among_others(self, matches: Sequence[RoomResult], sign: int, report: Report) -> None:
        for match in with_reports(matches, report):
            players = match.players
            for number, player in enumerate(players) if len(players) > 2 else ():
                totals = self._among_others.setdefault(player, defaultdict(int))
                for one, other, scored in match.outcome.points:
                    if one != number != other:
                        totals[players[one], players[other]] += sign * scored
