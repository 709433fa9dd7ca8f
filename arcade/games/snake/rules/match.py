"""The rules of a Snake match."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from arcade.games.snake.rules.match_board import (
    BITS,
    ahead,
    bits_of,
    first_fruit,
    lanes,
    on_one_colour,
    steps_to_the_wall,
)
from arcade.games.snake.rules.solo import STEP_MS, queue_turn
from arcade.kit import Cell, Figures, Match, Rng, Seat

RULES = 3  # 2 brought the fair start, and 3 the fruit that a dead snake leaves
POINTS = 10
GROWTH_FROM_MS = 120_000
_GROWTH_EVERY = 4  # steps
_CELLS_A_FRUIT = 3  # of a dead snake
_SAFE_MS = 2000  # for a snake that nobody steers


class CauseOfDeath(NamedTuple):
    kind: Literal["wall", "body", "head", "left"]
    by: int | None = None  # the seat whose body or head it was


class MatchSnake:
    """One seat's snake. When it is out, it stays as it was before its last step."""

    def __init__(self, body: Iterable[Cell], heading: str) -> None:
        self.body, self.heading = deque(body), heading  # tail first
        self.bits = bits_of(self.body)
        self.turns: deque[str] = deque()
        self.fruit = self.knockouts = 0
        self.fate: CauseOfDeath | None = None


class _SnakeStep(NamedTuple):
    """Where a step would leave a snake."""

    head: Cell
    behind: int  # the rest of it, as bits
    length: int


class SnakeMatch(Match):
    def __init__(self, seed: int, seats: Sequence[Seat], speed: int, rules: int = RULES) -> None:
        super().__init__(seats)
        self._rng = Rng(seed)
        starts = lanes(len(seats))
        self.food: list[Cell] = []
        self._fruit_count = (len(seats) + 1) // 2
        self._remains: set[Cell] = set()  # the food that the dead left, which does not grow back
        self._leaves_remains = rules >= 3
        if rules >= 2:
            starts = list(map(on_one_colour, starts))
            self.food = first_fruit(starts, self._fruit_count, self._rng)
        self.snakes = [
            MatchSnake(start.first_body(), start.heading) for start in self._rng.shuffled(starts)
        ]
        self.steps, self.step_ms = 0, STEP_MS[speed - 1]
        to_the_wall_ms = min(map(steps_to_the_wall, starts)) * self.step_ms
        self._due = max(self.step_ms, _SAFE_MS + 1 - to_the_wall_ms)
        self._add_food()

    def playfield(self, seat: int) -> "SnakeMatch":
        """All share the one board."""
        return self

    def next_event(self) -> int:
        return self._due

    @property
    def all_grow_next(self) -> bool:
        return self._due >= GROWTH_FROM_MS and (self.steps + 1) % _GROWTH_EVERY == 0

    def happen(self, now: int) -> None:
        moves = {seat: self._next_move(self.snakes[seat]) for seat in self.living}
        for seat, move in moves.items():
            if fate := _fate_of(seat, moves):
                self._knock_out(seat, fate, now)
            else:
                self._advance(self.snakes[seat], move)
        heads = [move.head for move in moves.values()]
        self.food = [cell for cell in self.food if cell not in heads]
        self._remains.difference_update(heads)
        for seat in moves:
            if not self.is_in(seat):
                self._turn_into_fruit(self.snakes[seat])
        self._add_food()
        self.steps += 1
        self._due += self.step_ms

    def press(self, seat: int, now: int, action: str) -> None:
        queue_turn(self.snakes[seat].turns, self.snakes[seat].heading, action)

    def take_off(self, seat: int, now: int) -> None:
        self.snakes[seat].fate = CauseOfDeath("left")
        self._turn_into_fruit(self.snakes[seat])

    def score_of(self, seat: int) -> tuple[int, Figures]:
        snake = self.snakes[seat]
        figures = {"fruit": snake.fruit, "length": len(snake.body), "knockouts": snake.knockouts}
        return snake.fruit * POINTS, figures

    def how_it_ended(self, seat: int) -> str:
        fate = self.snakes[seat].fate
        assert fate
        if fate.by is None:
            return "hit the wall" if fate.kind == "wall" else "gave up"
        if fate.by == seat:
            return "ran into itself"
        other = self.seats[fate.by].name
        return f"ran into {other}" if fate.kind == "body" else f"met {other} head on"

    def _next_move(self, snake: MatchSnake) -> _SnakeStep:
        if snake.turns:
            snake.heading = snake.turns.popleft()
        head = ahead(snake.body[-1], snake.heading)
        if head in self.food or self.all_grow_next:
            return _SnakeStep(head, snake.bits, len(snake.body) + 1)
        return _SnakeStep(head, snake.bits & ~BITS[snake.body[0]], len(snake.body))

    def _advance(self, snake: MatchSnake, move: _SnakeStep) -> None:
        snake.body.append(move.head)
        if len(snake.body) > move.length:
            snake.body.popleft()
        snake.bits = move.behind | BITS[move.head]
        snake.fruit += move.head in self.food

    def _knock_out(self, seat: int, fate: CauseOfDeath, now: int) -> None:
        self.snakes[seat].fate = fate
        if fate.by is not None and fate.by not in self.allies[seat]:
            self.snakes[fate.by].knockouts += 1
        self.put_out(seat, now)

    def _turn_into_fruit(self, snake: MatchSnake) -> None:
        if not self._leaves_remains:
            return
        from_the_head, taken = list(reversed(snake.body)), self._taken()
        for cell in from_the_head[_CELLS_A_FRUIT - 1 :: _CELLS_A_FRUIT]:
            if not BITS[cell] & taken:  # a head may have followed its tail
                self.food.append(cell)
                self._remains.add(cell)

    def _taken(self) -> int:
        return bits_of(self.food) | sum(self.snakes[seat].bits for seat in self.living)

    def _add_food(self) -> None:
        while len(self.food) - len(self._remains) < self._fruit_count:
            taken = self._taken()
            free = [cell for cell, bit in BITS.items() if not bit & taken]
            if not free:
                return
            self.food.append(self._rng.choice(free))


def _fate_of(seat: int, moves: dict[int, _SnakeStep]) -> CauseOfDeath | None:
    """What kills this snake, if anything. Two that swap heads hit each other's neck."""
    head, _, length = moves[seat]
    if head not in BITS:
        return CauseOfDeath("wall")
    for other, move in moves.items():
        if BITS[head] & move.behind:
            return CauseOfDeath("body", other)
    met = [other for other, move in moves.items() if other != seat and move.head == head]
    longest = max(met, key=lambda other: moves[other].length, default=None)
    if longest is not None and moves[longest].length >= length:
        return CauseOfDeath("head", longest)
    return None
