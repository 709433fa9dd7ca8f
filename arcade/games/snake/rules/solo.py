"""Snake's rules. A step costs the same however long the snake is."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from arcade.games.snake.rules.arena import HEADINGS, OPPOSITE, SnakeArena
from arcade.games.snake.rules.placing import FreeCells, suits_a_portal, suits_a_wall
from arcade.kit import Cell, Figures, GameStatus, Outcome, Rng

STEP_MS = (500, 300, 210, 160, 125, 100, 80, 62, 48)  # at speeds 1 to 9
LEVEL_WAIT_MS = 1500
FRUIT_A_WALL = 2
_QUEUED_TURNS = 3
_FASTEST_AFTER = 80  # fruit, by which a rising pace has doubled

# The cells of one fruit. It has two if it is a pair of portals, and none if there was no room.
Fruit = tuple[Cell, ...]


class SnakeDifficulty(NamedTuple):
    speed: int
    points: int = 10
    rising: bool = False
    quota: int | None = None  # fruit that opens the next arena, or wins in the last
    fruit_at_once: int = 1
    grows_walls: bool = False
    has_portals: bool = False


def queue_turn(turns: deque[str], heading: str, action: str) -> None:
    before = turns[-1] if turns else heading
    turning = action in HEADINGS and action not in (before, OPPOSITE[before])
    if turning and len(turns) < _QUEUED_TURNS:
        turns.append(action)


class SoloSnakeGame:
    def __init__(
        self, seed: int, arenas: Sequence[SnakeArena], difficulty: SnakeDifficulty
    ) -> None:
        self.arenas, self.difficulty = arenas, difficulty
        self.fruit = self.steps = self.ended_ms = 0
        self.eaten_ms: list[int] = []  # for each fruit
        self.outcome: Outcome = "running"
        self._rng = Rng(seed)
        self._enter(0)
        self._due = self.step_ms

    @property
    def score(self) -> int:
        return self.fruit * self.difficulty.points

    @property
    def has_crashed(self) -> bool:
        return self.outcome == "lost"

    @property
    def step_ms(self) -> int:
        progress = min(self.fruit, _FASTEST_AFTER) if self.difficulty.rising else 0
        return STEP_MS[self.difficulty.speed - 1] * _FASTEST_AFTER // (_FASTEST_AFTER + progress)

    @property
    def food_cells(self) -> list[Cell]:
        return [cell for fruit in self.fruits for cell in fruit]

    @property
    def food(self) -> Cell | None:
        """The first of them, which without twists is the only one."""
        return next(iter(self.food_cells), None)

    @property
    def portals(self) -> dict[Cell, Cell]:
        """Where each one leads."""
        exits = {}
        for one, other in (fruit for fruit in self.fruits if len(fruit) == 2):
            exits[one], exits[other] = other, one
        return exits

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
        for number, fruit in enumerate(self.fruits):
            if head in fruit:
                self._add_head(self.portals.get(head, head))
                self._eat(number)
                break
        else:
            self._drop_tail()
            self._add_head(head)
        self._due += self.step_ms

    def act(self, now: int, action: str) -> None:
        queue_turn(self._turns, self.heading, action)

    def status(self) -> GameStatus:
        return GameStatus(self.score, self.outcome, self.figures())

    def figures(self) -> Figures:
        return {"fruit": self.fruit, "length": len(self.body), "steps": self.steps}

    def _enter(self, level: int) -> None:
        self.level, self.arena = level, self.arenas[level]
        self.heading = self.arena.heading
        self.fruit_here = 0
        self.last_meal: tuple[int, Cell] | None = None  # the step and the cell
        self.body: deque[Cell] = deque()  # tail first
        self._occupied: set[Cell] = set()
        self._turns: deque[str] = deque()
        self._free = FreeCells(self.arena)
        for cell in self.arena.first_body():
            self._add_head(cell)
        self.fruits: list[Fruit] = []
        for _ in range(self.difficulty.fruit_at_once):
            self.fruits.append(self._new_fruit())

    def _add_head(self, cell: Cell) -> None:
        self.body.append(cell)
        self._occupied.add(cell)
        self._free.discard(cell)

    def _drop_tail(self) -> None:
        cell = self.body.popleft()
        self._occupied.remove(cell)
        if cell not in self.arena.barren:
            self._free.add(cell)

    def _eat(self, number: int) -> None:
        self.fruit += 1
        self.fruit_here += 1
        self.eaten_ms.append(self._due)
        self.last_meal = self.steps, self.body[-1]
        self.fruits[number] = ()
        if self.fruit_here != self.difficulty.quota:
            if self.difficulty.grows_walls and self.fruit % FRUIT_A_WALL == 0:
                self._grow_a_wall()
            self.fruits[number] = self._new_fruit()
            if any(self.fruits):
                return
        if self.level + 1 == len(self.arenas):
            self._end("won")
        else:
            self._enter(self.level + 1)
            self._due += LEVEL_WAIT_MS

    def _new_fruit(self) -> Fruit:
        """Where there is no safe place for a pair of portals, the fruit is a plain one."""
        if self.difficulty.has_portals and (pair := self._new_portals()):
            return pair
        cell = self._free.draw(self._rng, self.food_cells)
        return (cell,) if cell else ()

    def _new_portals(self) -> Fruit:
        pair: Fruit = ()
        for _ in range(2):
            fits = partial(suits_a_portal, self.arena, (self.body[-1], *self.portals, *pair))
            if not (cell := self._free.draw_fitting(self._rng, self.food_cells, fits)):
                return ()
            pair += (cell,)
        return pair

    def _grow_a_wall(self) -> None:
        fits = partial(suits_a_wall, self.arena, self.body[-1], self.portals)
        if cell := self._free.draw_fitting(self._rng, self.food_cells, fits):
            self._free.discard(cell)
            self.arena = self.arena._replace(obstacles=self.arena.obstacles | {cell})

    def _end(self, outcome: Outcome) -> None:
        self.outcome, self.ended_ms = outcome, self._due
