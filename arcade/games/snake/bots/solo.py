"""The solo bot: it turns a planner's next cell into a key."""

from collections import deque
from collections.abc import Sequence

from arcade.core.game import Cell, Rng
from arcade.games.snake.bots.search import shortest_way
from arcade.games.snake.bots.tour import HamiltonianPlanner, has_tour
from arcade.games.snake.rules.arena import HEADINGS, SnakeArena
from arcade.games.snake.rules.solo import SoloSnakeGame

# Waiting can go on for ever. Hunger counts the steps since a fruit, in boards' worth of cells.
_HUNGER_TO_TAKE_RISKS = 4
_HUNGER_TO_GIVE_UP = 8


class SnakeBot:
    def __init__(self) -> None:
        self._decided_step = -1
        self._arena: SnakeArena | None = None
        self._planner: HamiltonianPlanner | ForagingPlanner

    def due(self, game: SoloSnakeGame) -> int | None:
        """It moves at once after each step."""
        return None if self._decided_step == game.steps else 0

    def move(self, game: SoloSnakeGame, now: int) -> str | None:
        self._decided_step, arena = game.steps, game.arena
        if arena is not self._arena:
            self._arena = arena
            self._planner = HamiltonianPlanner(arena) if has_tour(arena) else ForagingPlanner(arena)
        assert game.food
        target = self._planner.next_cell(game.body, game.food)
        if arena.step(game.body[-1], game.heading) == target:
            return None
        return next((way for way in HEADINGS if arena.step(game.body[-1], way) == target), None)


class ForagingPlanner:
    """For boards with no tour: eat when there is a way out afterwards, and else wait."""

    def __init__(self, arena: SnakeArena) -> None:
        self._neighbours = {cell: arena.neighbours(cell) for cell in arena.cells()}
        self._route: deque[Cell] = deque()
        self._rng = Rng(0)
        self._length = self._hungry_steps = 0

    def next_cell(self, body: Sequence[Cell], food: Cell) -> Cell:
        self._hungry_steps = self._hungry_steps + 1 if len(body) == self._length else 0
        self._length = len(body)
        if not self._route:
            self._route = deque(self._plan(list(body), food))
        return self._route.popleft()

    def _plan(self, body: list[Cell], food: Cell) -> list[Cell]:
        hunger = self._hungry_steps // len(self._neighbours)
        if hunger >= _HUNGER_TO_GIVE_UP:
            return [body[-1]]
        route = shortest_way(body, food, self._neighbours)
        body_after_eating = (body + route)[-len(body) - 1 :]
        if route and (hunger >= _HUNGER_TO_TAKE_RISKS or self._escape(body_after_eating)):
            return route
        escapes = {}
        for cell in self._neighbours[body[-1]]:
            if cell not in body[1:] and cell not in body[-2:]:  # the tail's cell will be free
                rest = body if cell == food else body[1:]
                escapes[cell] = self._escape([*rest, cell])
        safe = [cell for cell in escapes if escapes[cell]]
        if not safe:
            return [next(iter(escapes), body[-1])]
        if hunger:  # it may be going round in a circle, which a random step breaks
            return [self._rng.choice(safe)]
        safe.sort(key=lambda cell: len(escapes[cell]))
        return [safe[-1]]  # the long way round packs the body

    def _escape(self, body: list[Cell]) -> list[Cell]:
        return shortest_way(body, body[0], self._neighbours) if len(body) > 2 else body
