"""The solo bot: it turns a planner's next cell into a key."""

from collections import deque

from arcade.games.snake.bots.search import shortest_way
from arcade.games.snake.bots.tour import HamiltonianPlanner, can_tour
from arcade.games.snake.rules.arena import HEADINGS, OPPOSITE, SnakeArena
from arcade.games.snake.rules.solo import SoloSnakeGame
from arcade.kit import Cell, Rng

# Waiting can go on for ever. Hunger counts the steps since a fruit, in boards' worth of cells.
_HUNGER_TO_TAKE_RISKS = 4
_HUNGER_TO_GIVE_UP = 8

Exits = dict[Cell, list[Cell]]  # for each cell, those that a step leads to


class SnakeBot:
    def __init__(self) -> None:
        self._decided_step = self._level = -1
        self._planner: HamiltonianPlanner | ForagingPlanner

    def due(self, game: SoloSnakeGame) -> int | None:
        """It moves at once after each step."""
        return None if self._decided_step == game.steps else 0

    def move(self, game: SoloSnakeGame, now: int) -> str | None:
        self._decided_step = game.steps
        if game.level != self._level:
            self._level = game.level
            self._planner = (HamiltonianPlanner if can_tour(game) else ForagingPlanner)(game.arena)
        way = _next_cells(game).get(self._planner.next_cell(game))
        return None if way == game.heading else way


def _next_cells(game: SoloSnakeGame) -> dict[Cell, str]:
    """Where the head can be after one step, each with the way to go."""
    cells, portals = {}, game.portals
    for way in HEADINGS:
        cell = game.arena.step(game.body[-1], way)
        if cell and way != OPPOSITE[game.heading]:
            cells[portals.get(cell, cell)] = way
    return cells


class ForagingPlanner:
    """Goes for the nearest fruit when there is a way out afterwards, and else waits."""

    def __init__(self, arena: SnakeArena) -> None:
        self._arena = arena
        self._neighbours = {cell: arena.neighbours(cell) for cell in arena.cells()}
        self._route: deque[Cell] = deque()
        self._portals: dict[Cell, Cell] = {}
        self._rng = Rng(0)
        self._length = self._hungry_steps = 0

    def next_cell(self, game: SoloSnakeGame) -> Cell:
        self._hungry_steps = self._hungry_steps + 1 if len(game.body) == self._length else 0
        self._length = len(game.body)
        if game.arena is not self._arena:
            self._note_new_walls(game.arena)
        if not self._route:
            self._portals = game.portals
            self._route = deque(self._plan(list(game.body), game.food_cells, self._exits(game)))
        return self._route.popleft()

    def _note_new_walls(self, arena: SnakeArena) -> None:
        for wall in arena.obstacles - self._arena.obstacles:
            for cell in self._neighbours.pop(wall):
                self._neighbours[cell] = arena.neighbours(cell)
        self._arena = arena

    def _exits(self, game: SoloSnakeGame) -> Exits:
        """As the neighbours, but a step into a portal ends at the other one of its pair."""
        exits, portals = self._neighbours.copy(), self._portals
        for portal in portals:
            for cell in self._neighbours[portal]:
                exits[cell] = [portals.get(beside, beside) for beside in self._neighbours[cell]]
        exits[game.body[-1]] = list(_next_cells(game))
        return exits

    def _plan(self, body: list[Cell], food: list[Cell], exits: Exits) -> list[Cell]:
        hunger = self._hungry_steps // len(exits)
        if hunger >= _HUNGER_TO_GIVE_UP:
            return [body[-1]]
        route = shortest_way(body, food, exits)
        body_after_eating = (body + route)[-len(body) - 1 :]
        if route and (hunger >= _HUNGER_TO_TAKE_RISKS or self._escape(body_after_eating)):
            return route
        escapes = {}
        for cell in exits[body[-1]]:
            if cell not in body[1:]:  # the tail's cell will be free
                rest = body if cell in food else body[1:]
                escapes[cell] = self._escape([*rest, cell])
        safe = [cell for cell in escapes if escapes[cell]]
        if not safe:
            return [next(iter(escapes), body[-1])]
        if hunger:  # it may be going round in a circle, which a random step breaks
            return [self._rng.choice(safe)]
        safe.sort(key=lambda cell: len(escapes[cell]))
        return [safe[-1]]  # the long way round packs the body

    def _escape(self, body: list[Cell]) -> list[Cell]:
        """A way to its tail that leads through no portal."""
        if len(body) <= 2:
            return body
        exits, head, arena = self._neighbours, body[-1], self._arena
        if self._portals:
            exits = exits | {portal: [] for portal in self._portals}
        if entry := self._portals.get(head):  # it has just come out, and cannot turn back
            went = next(way for way in HEADINGS if arena.step(body[-2], way) == entry)
            behind = arena.step(head, OPPOSITE[went])
            exits[head] = [cell for cell in self._neighbours[head] if cell != behind]
            exits[entry] = self._neighbours[entry]
        return shortest_way(body, body[:1], exits)
