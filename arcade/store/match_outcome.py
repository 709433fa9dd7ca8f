"""What a match in a room means for the league: whether it is rated, and who beat whom."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from arcade.core.setup import SHARES, SHARES_IN_WORDS, Seat

Result = Literal["won", "lost", "draw"]


class Placing(NamedTuple):
    """How one person fared."""

    seat: int
    place: int  # of their side
    team: int = 0
    gave_up: bool = False  # a team match, which their team may still have won

    @property
    def side(self) -> int:
        return self.team or self.seat


class MatchOutcome:
    """It knows the people only by their numbers, so that many matches can share one."""

    def __init__(self, placings: Sequence[Placing]) -> None:
        self.placings = placings
        best = min(placing.place for placing in placings)
        self.is_a_draw = len({placing.side for placing in placings if placing.place == best}) > 1
        self.results: list[Result] = [
            "lost" if gave_up or place > best else "draw" if self.is_a_draw else "won"
            for _, place, _, gave_up in placings
        ]
        self.wins: list[tuple[int, int]] = []  # each is somebody, and one whom they beat
        self.draws: list[tuple[int, int]] = []
        for (one, first), (other, second) in combinations(enumerate(placings), 2):
            if first.gave_up or second.gave_up:
                # Giving up is a loss to everybody who played on, even to one's own team.
                if not (first.gave_up and second.gave_up):
                    self.wins.append((other, one) if first.gave_up else (one, other))
            elif first.place != second.place:
                self.wins.append((one, other) if first.place < second.place else (other, one))
            elif first.side != second.side:
                self.draws.append((one, other))
        self.wins_over_opponents = [
            (one, other) for one, other in self.wins if placings[one].side != placings[other].side
        ]


class RoomResult(NamedTuple):
    """A stored match between people."""

    id: int  # of its first row
    uid: str
    game: str
    date: str  # on which it began, in UTC
    day: str  # the same in this machine's time zone, as 2026-12-25
    players: tuple[str, ...]
    outcome: MatchOutcome
    is_rated: bool


def why_unrated(seats: Sequence[Seat], guests: Collection[str] = ()) -> str:
    """What keeps a match with these seats out of the league, or "" if nothing does."""
    for seat in seats:
        if seat.share != SHARES[0]:
            part = SHARES_IN_WORDS.get(seat.share, "some")
            return f"{seat.name} has a handicap, and gets only {part} of the garbage"
    for seat in seats:
        if seat.is_a_bot:
            return "a bot plays"
        if seat.name in guests:
            return f"{seat.name} has no SSH key"
    sizes = Counter(seat.side(number) for number, seat in enumerate(seats))
    return "the teams are of different sizes" if len(set(sizes.values())) > 1 else ""
