"""What a match in a room means for the league: whether it is rated, and who beat whom."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import permutations
from typing import NamedTuple

from arcade.host.league.bradley_terry import DUEL
from arcade.kit.game import Outcome
from arcade.kit.setup import SHARES, SHARES_IN_WORDS, Seat


class Placing(NamedTuple):
    """How one person fared in a match."""

    seat: int
    place: int  # of their side
    team: int = 0
    gave_up: bool = False  # It is noted only in teams, where the place does not show it.

    @property
    def side(self) -> int:
        return self.team or self.seat


class MatchOutcome:
    """Who beat whom. People are indexes into `placings`, so matches can share an outcome."""

    def __init__(self, placings: Sequence[Placing]) -> None:
        self.placings = placings
        best = min(placing.place for placing in placings)
        self.is_a_draw = len({placing.side for placing in placings if placing.place == best}) > 1
        self.results: list[Outcome] = [
            "lost" if gave_up or place > best else "draw" if self.is_a_draw else "won"
            for _, place, _, gave_up in placings
        ]
        self.wins: list[tuple[int, int]] = []  # pairs of a winner and a beaten opponent
        self.draws: list[tuple[int, int]] = []  # each pair is listed both ways round
        let_down: list[tuple[int, int]] = []  # pairs of a winner and an ally who gave up
        for (one, first), (other, second) in permutations(enumerate(placings), 2):
            if first.gave_up:
                continue  # Whoever gives up beats nobody.
            is_ahead = (first.place, first.gave_up) < (second.place, second.gave_up)
            if first.side == second.side:
                let_down += [(one, other)] if is_ahead and first.place == best else []
            elif is_ahead:
                self.wins.append((one, other))
            elif first.place == second.place:
                self.draws.append((one, other))
        # However many seats a match has, it weighs no more for a player than one duel.
        weight = DUEL // (len(placings) - 1)
        self.points = [(one, other, weight) for one, other in self.wins + let_down]
        self.points += [(one, other, weight // 2) for one, other in self.draws]


class RoomResult(NamedTuple):
    """A stored match between people."""

    id: int  # of its first row
    uid: str
    game: str
    date: str  # when the match began, in UTC
    day: str  # the day of `date` in this machine's time zone, such as 2026-12-25
    players: tuple[int, ...]  # their ids
    outcome: MatchOutcome
    is_rated: bool


def why_unrated(seats: Sequence[Seat], guests: Collection[str] = (), handicap: str = "") -> str:
    """Why a match with these seats is not rated, or "" if it is rated."""
    for seat in seats:
        if seat.share != SHARES[0]:
            part = SHARES_IN_WORDS.get(seat.share, "some")
            return f"{seat.name} has a handicap, and gets only {part} of the {handicap}"
    for seat in seats:
        if seat.is_a_bot:
            return "a bot plays"
        if seat.name in guests:
            return f"{seat.name} has no SSH key"
    sizes = Counter(seat.side(number) for number, seat in enumerate(seats))
    return "the teams are of different sizes" if len(set(sizes.values())) > 1 else ""
