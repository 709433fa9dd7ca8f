"""The ratings that some matches give. A match counts as a small duel for each pair in it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from arcade.core.progress import Report, with_reports
from arcade.store.bradley_terry import DUEL, FIRST_RATING, fit
from arcade.store.match_outcome import RoomResult

Totals = defaultdict[str, defaultdict[str, int]]  # by two keys, such as a player and another


def copy_of(totals: Mapping[str, defaultdict[str, int]]) -> Totals:
    copies = {player: theirs.copy() for player, theirs in totals.items()}
    return defaultdict(lambda: defaultdict(int), copies)


class Ratings:
    """It never changes. `after` and `without` give new ratings."""

    def __init__(self) -> None:
        self._weights = copy_of({})
        self._points = defaultdict[str, int](int)
        self._exact: dict[str, float] = {}

    def of(self, player: str) -> int:
        return round(self._exact.get(player, FIRST_RATING))

    def met(self, player: str) -> Iterable[str]:
        """Everybody with whom this player has been compared."""
        return self._weights.get(player, ())

    def after(self, matches: Sequence[RoomResult], report: Report) -> "Ratings":
        return self._counting(matches, 1, report)

    def without(self, matches: Sequence[RoomResult], report: Report) -> "Ratings":
        """As if these of its matches had never been played."""
        return self._counting(matches, -1, report)

    def _counting(self, matches: Sequence[RoomResult], sign: int, report: Report) -> "Ratings":
        if not matches:
            return self
        new = Ratings()
        weights, points = new._weights, new._points = copy_of(self._weights), self._points.copy()
        for match in with_reports(matches, report):
            players, outcome = match.players, match.outcome
            # However many seats a match has, it weighs no more for a player than one duel.
            weight = sign * DUEL // (len(players) - 1)
            for pairs, firsts_points in ((outcome.wins, weight), (outcome.draws, weight // 2)):
                for one, other in pairs:
                    first, second = players[one], players[other]
                    weights[first][second] += weight
                    weights[second][first] += weight
                    points[first] += firsts_points
                    points[second] += weight - firsts_points
        new._exact = fit(weights, points, self._exact, report)
        return new
