"""A room's series. Each belongs to its players, so other members cannot continue or reset it."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.host.rooms.room_match import RoomMatch
from arcade.host.rooms.roster import RoomMember
from arcade.kit.matches.options import SERIES
from arcade.kit.matches.series import Series, series_of
from arcade.kit.setup import Options

# The number of wins needed, and the sides. A match continues a series only if both are the same.
_Terms = tuple[int, frozenset[frozenset[RoomMember]]]


class RoomSeries(NamedTuple):
    players: Sequence[RoomMember]  # in seat order, as in the series' latest match
    score: Series

    def wins_of(self, member: RoomMember) -> int:
        return self.score.wins[self.players.index(member)] if member in self.players else 0


class SeriesBook:
    def __init__(self) -> None:
        self.latest: RoomSeries | None = None  # of the room's last match, if that was in a series
        self._unfinished: dict[_Terms, RoomSeries] = {}
        self._playing: tuple[_Terms, Sequence[RoomMember]] | None = None

    def continued_by(self, options: Options, players: Sequence[RoomMember]) -> RoomSeries | None:
        """The series that a match between these players would go on with."""
        return self._unfinished.get(_terms_of(options, players))

    def begin_match(self, options: Options, players: Sequence[RoomMember]) -> tuple[int, ...]:
        """Note who plays. Return each seat's wins so far, or () if no series is continued."""
        self._playing = _terms_of(options, players), players
        series = self.continued_by(options, players)
        return tuple(map(series.wins_of, players)) if series else ()

    def end_match(self, match: RoomMatch) -> None:
        assert self._playing
        terms, players = self._playing
        score = series_of(match.recorder.log.setup, match.game)
        self.latest = RoomSeries(players, score) if score else None
        if self.latest and self.latest.score.is_under_way:
            self._unfinished[terms] = self.latest
        else:
            self._unfinished.pop(terms, None)
        for member in players:
            unfinished = self._unfinished.values()
            member.has_an_unfinished_series = any(member in one.players for one in unfinished)


def _terms_of(options: Options, players: Sequence[RoomMember]) -> _Terms:
    sides = [frozenset(other for other in players if other.side == one.side) for one in players]
    return SERIES.of(options), frozenset(sides)
