"""Snake's rules. A step costs the same however long the snake is."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from arcade.core.game import Cell, GameStatus, Outcome, Rng
from arcade.games.snake.rules.arena import HEADINGS, OPPOSITE, SnakeArena

STEP_MS = (500, 300, 210, 160, 125, 100, 80, 62, 48)  # at speeds 1 to 9
QUOTA = 10
LEVEL_WAIT_MS = 1500
_QUEUED_TURNS = 3
_FASTEST_AFTER = 80  # fruit, by which a rising pace has doubled


class SnakeDifficulty(NamedTuple):
    speed: int
    points: int = 10
    rising: bool = False
    quota: int | None = None  # fruit that opens the next arena


def queue_turn(turns: deque[str], heading: str, action: str) -> None:
    before = turns[-1] if turns else heading
    turning = action in HEADINGS and action not in (before, OPPOSITE[before])
    if turning and len(turns) < _QUEUED_TURNS:
        turns.append(action)


class FreeCells:
    """A set that can be drawn from at random in constant time, however few cells are left."""

    def __init__(self, cells: list[Cell]) -> None:
        self._cells = cells
        self._places = {cell: place for place, cell in enumerate(cells)}

    def add(self, cell: Cell) -> None:
        self._places[cell] = len(self._cells)
        self._cells.append(cell)

    def discard(self, cell: Cell) -> None:
        if cell in self._places:
            place, last = self._places.pop(cell), self._cells.pop()
            if last != cell:
                self._cells[place], self._places[last] = last, place

    def draw(self, rng: Rng) -> Cell | None:
        return rng.choice(self._cells) if self._cells else None


class SoloSnakeGame:
    def __init__(
        self, seed: int, arenas: Sequence[SnakeArena], difficulty: SnakeDifficulty
    ) -> None:
        self.arenas, self.difficulty = arenas, difficulty
        self.fruit = self.steps = self.ended_ms = 0
        self.outcome: Outcome = "running"
        self._rng = Rng(seed)
        self._enter(0)
        self._due = self.step_ms

    @property
    def score(self) -> int:
        return self.fruit * self.difficulty.points

    @property
    def step_ms(self) -> int:
        progress = min(self.fruit, _FASTEST_AFTER) if self.difficulty.rising else 0
        return STEP_MS[self.difficulty.speed - 1] * _FASTEST_AFTER // (_FASTEST_AFTER + progress)

    def due(self) -> int | None:
        return self._due if self.outcome == "running" else None

    def tick(self) -> None:
        if self._turns:
            self.heading = self._turns.popleft()
        head = self.arena.step(self.body[-1], self.heading)
        if head is None or (head in self._occupied and head != self.body[0]):
            self._end("lost")
            return
        self.steps += 1
        if head != self.food:
            self._drop_tail()
        self._add_head(head)
        if head == self.food:
            self._eat()
        self._due += self.step_ms

    def act(self, now: int, action: str) -> None:
        queue_turn(self._turns, self.heading, action)

    def status(self) -> GameStatus:
        figures = {"fruit": self.fruit, "length": len(self.body), "steps": self.steps}
        if self.difficulty.quota:
            figures["levels"] = self.level + (self.outcome == "won")
        return GameStatus(self.score, self.outcome, figures)

    def _enter(self, level: int) -> None:
        self.level, self.arena = level, self.arenas[level]
        self.heading = self.arena.heading
        self.fruit_here = 0
        self.body: deque[Cell] = deque()  # tail first
        self._occupied: set[Cell] = set()
        self._turns: deque[str] = deque()
        self._free = FreeCells([c for c in self.arena.cells() if c not in self.arena.barren])
        for cell in self.arena.first_body():
            self._add_head(cell)
        self.food = self._free.draw(self._rng)

    def _add_head(self, cell: Cell) -> None:
        self.body.append(cell)
        self._occupied.add(cell)
        self._free.discard(cell)

    def _drop_tail(self) -> None:
        cell = self.body.popleft()
        self._occupied.remove(cell)
        if cell not in self.arena.barren:
            self._free.add(cell)

    def _eat(self) -> None:
        self.fruit += 1
        self.fruit_here += 1
        self.food = None if self.fruit_here == self.difficulty.quota else self._free.draw(self._rng)
        if self.food:
            return
        if self.level + 1 == len(self.arenas):
            self._end("won")
        else:
            self._enter(self.level + 1)
            self._due += LEVEL_WAIT_MS

    def _end(self, outcome: Outcome) -> None:
        self.outcome, self.ended_ms = outcome, self._due
