"""One match in a room. It runs on the host's clock, and never pauses."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

from arcade.host.league.league import League, RatingChanges
from arcade.kit.matches.match import LEAVE, Match, from_seat
from arcade.kit.setup import GameSetup, Seat
from arcade.replay.correction import CorrectableGame
from arcade.replay.log import GameLog
from arcade.replay.recorder import Recorder
from arcade.scores.players.snapshot import PlayersSnapshot

COUNT_IN_MS = 3000


class _SeatsByPresentName(Sequence[Seat]):
    """A match's seats under their players' present names. The log keeps the original names.

    Every frame reads the seats, so the names are looked up only once for each new snapshot.
    """

    def __init__(self, seats: Sequence[Seat], players: Callable[[], PlayersSnapshot]) -> None:
        self._original, self._players = seats, players
        self._cached: tuple[PlayersSnapshot | None, list[Seat]] = None, []

    def __len__(self) -> int:
        return len(self._original)

    def __getitem__(self, number: Any) -> Any:
        return self._renamed()[number]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._renamed())

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy of the match must not copy the host's record of players."""
        return tuple, (self._renamed(),)

    def _renamed(self) -> list[Seat]:
        everybody, (cached_for, seats) = self._players(), self._cached
        if everybody is not cached_for:
            seats = [
                seat if seat.is_a_bot else seat._replace(name=everybody.name_now(seat.name))
                for seat in self._original
            ]
            self._cached = everybody, seats
        return seats


class RoomMatch:
    """A match on the host's clock. Any screen may advance it, with the same result."""

    def __init__(
        self, setup: GameSetup, now: int, players: Callable[[], PlayersSnapshot], is_rated: bool
    ) -> None:
        self.is_rated = is_rated
        self.recorder = Recorder(GameLog(setup))
        self.correctable = CorrectableGame(self.recorder)
        self.game.seats = _SeatsByPresentName(self.game.seats, players)
        self.origin = now + COUNT_IN_MS  # the console's time at which the game's time is 0
        self.offline: frozenset[int] = frozenset()  # seats whose connection dropped or stalled
        self.round_trips_ms: dict[int, int] = {}  # by seat, of the people who are still playing
        self.why_unstored = ""  # the error, while the result cannot be stored
        self.is_called_off = False

    @property
    def game(self) -> Match:
        """A key from a slow link can replace this object, so do not keep it."""
        return cast(Match, self.recorder.game)

    @property
    def is_over(self) -> bool:
        return self.recorder.over

    def has_begun(self, now: int) -> bool:
        return now >= self.origin

    def due(self) -> int:
        return self.origin + (self.correctable.due() or 0)

    def advance(self, now: int) -> None:
        if self.has_begun(now):
            self.correctable.advance(max(now - self.origin, self.correctable.ms))

    def give_up(self, seat: int, now: int) -> None:
        self.advance(now)
        if self.game.is_in(seat):
            self.recorder.act(from_seat(seat, LEAVE))

    def is_won_by(self, seat: int) -> bool:
        """Giving up is a loss, even if the seat's team goes on to win."""
        return seat in self.game.winners and seat not in self.game.given_up

    def changes_in(self, league: League) -> RatingChanges:
        """How this match changed the ratings. Empty if one of its players has since been banned."""
        changes = league.known_changes.get(self.recorder.log.setup.id, {})
        return changes if len(changes) == len(self.game.seats) else {}

    def who_is_offline(self) -> str:
        """A message about the seats that are still in but offline, or "" if there are none."""
        names = [self.game.seats[seat].name for seat in self.game.living if seat in self.offline]
        if len(names) > 1:
            return f"{len(names)} are offline"
        return f"{names[0]} is offline" if names else ""
