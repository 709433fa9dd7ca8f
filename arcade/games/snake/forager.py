"""A planner for boards with no tour: eat when there is a way out afterwards, else wait."""

from collections import deque
from collections.abc import Sequence

from arcade.field import Cell
from arcade.games.snake.arena import Arena
from arcade.games.snake.search import shortest_way


class Forager:
    def __init__(self, arena: Arena) -> None:
        self._neighbours = {cell: arena.neighbours(cell) for cell in arena.cells()}
        self._route: deque[Cell] = deque()
        self._length = self._hungry_steps = 0

    def next_cell(self, body: Sequence[Cell], food: Cell) -> Cell:
        self._hungry_steps = self._hungry_steps + 1 if len(body) == self._length else 0
        self._length = len(body)
        if not self._route:
            self._route = deque(self._plan(list(body), food))
        return self._route.popleft()

    def _plan(self, body: list[Cell], food: Cell) -> list[Cell]:
        # Waiting can go on for ever, so hunger in the end beats caution, and then life itself.
        rounds = self._hungry_steps // len(self._neighbours)
        if rounds >= 8:
            return [body[-1]]
        route = shortest_way(body, food, self._neighbours)
        if route and (rounds >= 4 or self._escape((body + route)[-len(body) - 1 :])):
            return route
        steps = [cell for cell in self._neighbours[body[-1]] if cell not in body[1:]]
        escapes = {
            cell: self._escape([*body[cell != food :], cell])
            for cell in steps
            if cell not in body[-2:]
        }
        safe = sorted((cell for cell in escapes if escapes[cell]), key=lambda c: len(escapes[c]))
        if not safe:
            return [*escapes, body[-1]][:1]
        # The long way round packs the body; an odd choice now and then breaks a cycle.
        return [safe[self._hungry_steps * 7 // 11 % len(safe) if rounds else -1]]

    def _escape(self, body: list[Cell]) -> list[Cell]:
        return shortest_way(body, body[0], self._neighbours) if len(body) > 2 else body
