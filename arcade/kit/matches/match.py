"""What the matches of every game share: seats, the order of going out, and places.

In a log each action begins with its seat's number, as "3 left". Seats count from 1 there and on
the screen, and from 0 in the code.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from arcade.draw.text import ordinal
from arcade.kit.game import AutoPlayer, Figures, Game, GameStatus, Outcome
from arcade.kit.setup import TEAMS, Seat

LEAVE = "leave"  # the action with which a player gives up their seat

_MS_ON_A_SEAT_THAT_IS_OUT = 2000  # A watcher stays this long, to see how the seat went out.
_NEVER = 2**62


def from_seat(seat: int, action: str) -> str:
    return f"{seat + 1} {action}"


# This is not an ABC, because every frame calls `isinstance`, which is slow for an ABC.
class Match:
    """The rules that all matches share.

    A side is a team or, in a match with no teams, one seat. A match ends when only one side is
    left, or when only sides of bots are left.
    """

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats: Sequence[Seat] = seats
        self.has_teams = bool(seats[0].team)
        by_side: dict[int, list[int]] = {}
        for number, seat in enumerate(seats):
            by_side.setdefault(seat.side(number), []).append(number)
        self.sides = list(by_side.values())
        # A seat counts among its own allies.
        self.allies = {seat: side for side in self.sides for seat in side}
        self.out_ms: dict[int, int] = {}  # when each seat went out
        self.given_up: set[int] = set()  # the seats whose players left
        self.is_over = False
        self.ended_ms = 0  # set as soon as the end is certain
        # When each seat lost, if a late key can still undo that loss. Such a seat is still in.
        # Only a match that is being played has any: see replay/correction.py.
        self.in_doubt: dict[int, int] = {}
        self._certain_ms: int | None = None

    @abstractmethod
    def playfield(self, seat: int) -> Any:
        """The part of the match that this seat's bot and held keys look at."""

    @abstractmethod
    def next_event(self) -> int: ...

    @abstractmethod
    def happen(self, now: int) -> None:
        """Perform all that is due at this moment, in every seat."""

    @abstractmethod
    def press(self, seat: int, now: int, action: str) -> None: ...

    @abstractmethod
    def score_of(self, seat: int) -> tuple[int, Figures]: ...

    @abstractmethod
    def how_it_ended(self, seat: int) -> str:
        """Words to follow the name of a seat that is out. They say who knocked the seat out."""

    def take_off(self, seat: int, now: int) -> None:
        """Remove a seat that was given up from the board."""

    def close(self, now: int) -> None:
        """Stop the seats that are still in, as the match is over."""

    @property
    def shares_a_board(self) -> bool:
        return self.playfield(0) is self.playfield(1)

    def due_for(self, seat: int) -> int | None:
        """The next event that this seat must see at once."""
        return self.due()

    def due(self) -> int | None:
        return None if self.is_over else self.ended_ms or self.next_event()

    def tick(self) -> None:
        if self.ended_ms:
            self.is_over = True
            self.close(self.ended_ms)
        else:
            self.happen(self.next_event())

    def act(self, now: int, action: str) -> None:
        seat, action = self.seat_and_action(action)
        if not self.is_in(seat):
            return
        if action != LEAVE:
            self.press(seat, now, action)
            return
        self.put_out(seat, now)
        if not self.is_in(seat):
            self.given_up.add(seat)
            self.take_off(seat, now)

    def logged(self, seat: int, action: str) -> str:
        """A seat's action as `act` takes it, and the log keeps it."""
        return from_seat(seat, action)

    def seat_and_action(self, logged: str) -> tuple[int, str]:
        number, _, action = logged.partition(" ")
        return int(number) - 1, action

    def came_from_a_bot(self, logged: str) -> bool:
        return self.seats[self.seat_and_action(logged)[0]].is_a_bot

    def seated(self, auto_player: AutoPlayer[Any], seat: int) -> AutoPlayer[Any]:
        return SeatedAutoPlayer(auto_player, seat)

    def doubt_losses_after(self, ms: int | None) -> None:
        """A seat that would go out after this time is only put `in_doubt`. None ends that."""
        self._certain_ms = ms

    def put_out(self, seat: int, now: int) -> None:
        if seat in self.in_doubt or (self._certain_ms is not None and now > self._certain_ms):
            self.in_doubt.setdefault(seat, now)
            return
        self.out_ms[seat] = now
        sides_in = [side for side in self.sides if self._side_is_in(side[0])]
        if len(sides_in) < 2 or all(map(self.are_bots, sides_in)):
            # The match ends 1 ms later, so that all who go out at this moment share a place.
            self.ended_ms = now + 1

    def show_as(self, seat: int, name: str) -> None:
        """Show a seat under its player's new name. The log keeps the old name."""
        seats = list(self.seats)
        seats[seat] = seats[seat]._replace(name=name)
        self.seats = seats

    def seat_after(self, seat: int) -> int:
        """The next seat to watch. While the match runs, those that are out are skipped."""
        others = range(len(self.seats)) if self.ended_ms else self.living
        return next((other for other in others if other > seat), others[0])

    def seat_to_watch(self, seat: int, now: int) -> int:
        """Stay on this seat until just after it goes out, and then move to the next."""
        if self.ended_ms or self.is_in(seat) or now < self.out_ms[seat] + _MS_ON_A_SEAT_THAT_IS_OUT:
            return seat
        return next(filter(self.is_in, self.allies[seat]), self.seat_after(seat))

    def is_in(self, seat: int) -> bool:
        return seat not in self.out_ms

    def can_move(self, seat: int) -> bool:
        return seat not in self.out_ms and seat not in self.in_doubt

    @property
    def living(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if seat not in self.out_ms]

    def seats_after(self, seat: int) -> list[int]:
        """All the other seats in order, starting with the next seat and wrapping around."""
        count = len(self.seats)
        return [(seat + step) % count for step in range(1, count)]

    def opponents_of(self, seat: int) -> list[int]:
        """The opposing seats that are still in, in the order of `seats_after`."""
        others = filter(self.is_in, self.seats_after(seat))
        return [other for other in others if other not in self.allies[seat]]

    def are_bots(self, seats: list[int]) -> bool:
        return all(self.seats[seat].is_a_bot for seat in seats)

    def side_name(self, seat: int) -> str:
        name, _, _, team = self.seats[seat]
        return TEAMS[team - 1] if team else name

    def place_of(self, seat: int) -> int:
        """The rank of a seat's side, from 1. All that are still in tie for first."""
        own = self._side_out_ms(seat)
        return 1 + sum(self._side_out_ms(side[0]) > own for side in self.sides)

    def place_in_words(self, seat: int) -> str:
        """A seat's place, such as "2nd".

        Only a winner is "1st". Bots that outlast all the people are not put in order.
        """
        if self.place_of(seat) > 1 or seat in self.winners:
            return ordinal(self.place_of(seat))
        if self._side_is_in(seat):
            return "alive" if self.is_in(seat) else "out"
        return "draw"

    def has_place(self, seat: int) -> bool:
        return not self.is_in(seat) or (self.is_over and seat in self.winners)

    @property
    def leaders(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.place_of(seat) == 1]

    @property
    def winners(self) -> list[int]:
        """The seats of the side that has won, if one has."""
        return self.leaders if self.leaders in self.sides else []

    @property
    def by_place(self) -> list[int]:
        """The seats, best first. Teammates are together, ordered by how long they lasted."""
        sides = sorted(self.sides, key=lambda side: self.place_of(side[0]))
        lasted = {seat: self.out_ms.get(seat, _NEVER) for seat in self.allies}
        return [seat for side in sides for seat in sorted(side, key=lambda one: -lasted[one])]

    def places(self) -> list[tuple[str, str]]:
        """Each seat's rank in words, with its name, the best first."""
        return [(self.place_in_words(seat), self.seats[seat].name) for seat in self.by_place]

    def who_won(self) -> str:
        if self.winners:
            return f"{self.side_name(self.winners[0])} wins"
        return "The bots win" if self.are_bots(self.leaders) else "A draw"

    def status(self, seat: int = 0) -> GameStatus:
        score, figures = self.score_of(seat)
        standing = {"place": self.place_of(seat), "seat": seat + 1, "seats": len(self.seats)}
        if self.has_teams:
            standing["team"] = self.seats[seat].team
        return GameStatus(score, self._outcome_of(seat), figures | standing)

    def _outcome_of(self, seat: int) -> Outcome:
        if not self.is_over:
            return "running"
        if seat not in self.leaders:
            return "lost"
        return "won" if self.winners else "draw"

    def _side_is_in(self, seat: int) -> bool:
        return self._side_out_ms(seat) == _NEVER

    def _side_out_ms(self, seat: int) -> int:
        return max(self.out_ms.get(ally, _NEVER) for ally in self.allies[seat])


class SeatedAutoPlayer:
    """Adapts an AutoPlayer for one board to a seat of a match."""

    def __init__(self, auto_player: AutoPlayer[Any], seat: int) -> None:
        self.auto_player, self.seat = auto_player, seat

    def due(self, game: Match) -> int | None:
        return self.auto_player.due(game.playfield(self.seat)) if game.can_move(self.seat) else None

    def move(self, game: Match, now: int) -> str | None:
        action = self.auto_player.move(game.playfield(self.seat), now)
        return action and game.logged(self.seat, action)


class LoneSeat:
    """Gives a single-player game the methods of a match, so that a screen can treat both alike."""

    seats: Sequence[Seat] = ()
    has_teams = shares_a_board = False

    def __init__(self, game: Game) -> None:
        self._game = game

    def playfield(self, seat: int) -> Any:
        return self._game

    def status(self, seat: int = 0) -> GameStatus:
        return self._game.status()

    def due_for(self, seat: int) -> int | None:
        return self._game.due()

    def logged(self, seat: int, action: str) -> str:
        return action

    def seat_and_action(self, logged: str) -> tuple[int, str]:
        return 0, logged

    def came_from_a_bot(self, logged: str) -> bool:
        return False

    def seated(self, auto_player: AutoPlayer[Any], seat: int) -> AutoPlayer[Any]:
        return auto_player

    def doubt_losses_after(self, ms: int | None) -> None:
        """A single-player game is made to wait before its ending instead."""

    def seat_after(self, seat: int) -> int:
        return 0

    def seat_to_watch(self, seat: int, now: int) -> int:
        return 0

    def show_as(self, seat: int, name: str) -> None:
        """A single-player game shows no name."""

    def who_won(self) -> str:
        return "FINISHED" if self.status().outcome == "won" else "GAME OVER"


def seating_of(game: Game) -> Match | LoneSeat:
    return game if isinstance(game, Match) else LoneSeat(game)
