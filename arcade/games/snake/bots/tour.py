"""A planner that cannot lose: the snake's body is always part of a tour of the whole board.

The board is cut into blocks of 2x2 cells, each circled one way round. Between two blocks lies
a gate; opening it joins their circles into one. The open gates of any spanning tree of the
blocks therefore make one tour. The planner takes the shortest way to the food if, on arrival,
some tree still agrees with the body. Otherwise it follows the nearest tour that it can find.
"""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from arcade.games.snake.bots.search import shortest_way
from arcade.games.snake.rules.arena import SnakeArena
from arcade.games.snake.rules.solo import SoloSnakeGame
from arcade.kit import Cell

_REPLAN_STEPS = 8


def can_tour(game: SoloSnakeGame) -> bool:
    """Whether the aim is to fill a board that has a tour, and will keep it."""
    rules, arena = game.difficulty, game.arena
    stays_open = not (arena.obstacles or rules.grows_walls or rules.has_portals)
    return stays_open and not rules.quota and arena.width * arena.height % 2 == 0


def _spans(side: int) -> list[range]:
    """Pairs of rows or columns; an odd one out joins the last pair."""
    return [range(at, side if at + 3 == side else at + 2) for at in range(0, side - 1, 2)]


def _leader(leaders: list[int], block: int) -> int:
    """The one block that stands for all that are joined to this one."""
    while leaders[block] != block:
        leaders[block] = leaders[leaders[block]]  # shortens the way for the next search
        block = leaders[block]
    return block


class HamiltonianPlanner:
    """Follows a cycle through every cell, reshaped to reach the fruit sooner.

    Cells are numbered row by row.
    """

    def __init__(self, arena: SnakeArena) -> None:
        self._width, size = arena.width, arena.width * arena.height
        self._session = [0] * size  # the next cell within the block
        self._block = [0] * size
        blocks = [(xs, ys) for ys in _spans(arena.height) for xs in _spans(arena.width)]
        self._blocks = len(blocks)
        for number, (xs, ys) in enumerate(blocks):
            ring = [(x, ys[0]) for x in xs] + [(xs[-1], y) for y in ys[1:-1]]
            ring += [(x, ys[-1]) for x in xs[::-1]] + [(xs[0], y) for y in ys[-2:0:-1]]
            if arena.head[1] % 2:  # the snake's first row must run to the right
                ring.reverse()
            for cell, following in pairwise(self._number([*ring, ring[0]])):
                self._session[cell], self._block[cell] = following, number

        self._cross = [-1] * size  # the next cell through an open gate
        self._gate = [-1] * size
        self._gates: list[tuple[int, int]] = []  # the two cells from which each is crossed
        for xs, ys in blocks:
            if xs[0]:
                self._add_gate([(xs[0], y) for y in ys[:2]], -1)
            if ys[0]:
                self._add_gate([(x, ys[0]) for x in xs[:2]], -self._width)

        # Preferring gates, and preferring to stay, find two different ways of the same length.
        pairs = enumerate(zip(self._cross, self._session, strict=True))
        exits = {cell: [to for to in pair if to >= 0] for cell, pair in pairs}
        self._exit_orders = exits, {cell: ways[::-1] for cell, ways in exits.items()}
        self._next = self._tour({}, self._choices(self._number(arena.first_body())))
        self._route: deque[int] = deque()
        self._until_replan = 0

    def next_cell(self, game: SoloSnakeGame) -> Cell:
        if not self._route or not self._until_replan:
            self._plan(self._number(game.body), self._number(game.food_cells))
        self._until_replan -= 1
        y, x = divmod(self._route.popleft(), self._width)
        return x, y

    def _number(self, cells: Sequence[Cell]) -> list[int]:
        return [y * self._width + x for x, y in cells]

    def _add_gate(self, edge: list[Cell], across: int) -> None:
        first, second = self._number(edge)
        if self._session[first] != second:
            first, second = second, first
        self._cross[first], self._cross[second + across] = first + across, second
        self._gate[first] = self._gate[second + across] = len(self._gates)
        self._gates.append((first, second + across))

    def _plan(self, body: list[int], food: list[int]) -> None:
        self._route = self._route or self._follow(self._next, body[-1], food)
        self._until_replan = _REPLAN_STEPS
        for exits in self._exit_orders:
            way = shortest_way(body, food, exits)
            if not way or len(way) >= len(self._route):
                return
            on_arrival = self._choices((body + way)[-len(body) - 1 :])
            tour = self._tour({}, on_arrival)
            if self._agrees(tour, on_arrival):
                self._next, self._route, self._until_replan = tour, deque(way), len(way)
                return
            tour = self._tour(self._choices([body[-1], *way]), self._choices(body))
            route = self._follow(tour, body[-1], food)
            if len(route) < len(self._route):
                self._next, self._route = tour, route

    def _choices(self, path: list[int]) -> dict[int, bool]:
        """For each gate that a path passes, whether it goes through."""
        gate, cross = self._gate, self._cross
        return {gate[a]: cross[a] == b for a, b in pairwise(path) if gate[a] >= 0}

    def _tour(self, wanted: dict[int, bool], musts: dict[int, bool]) -> list[int]:
        """Each cell's successor, by Kruskal's algorithm: gates wanted open first, shut last."""
        ranks: list[list[int]] = [[], [], [], [], []]
        must_open, wanted_open, free, wanted_shut, must_shut = ranks
        for gate in range(len(self._gates)):
            if gate in musts:
                (must_open if musts[gate] else must_shut).append(gate)
            elif gate in wanted:
                (wanted_open if wanted[gate] else wanted_shut).append(gate)
            else:
                free.append(gate)
        tour, leaders = self._session.copy(), list(range(self._blocks))
        for gate in must_open + wanted_open + free + wanted_shut + must_shut:
            one, other = self._gates[gate]
            first, second = _leader(leaders, self._block[one]), _leader(leaders, self._block[other])
            if first != second:  # the gate joins two circles, where it would otherwise split one
                leaders[first] = second
                tour[one], tour[other] = self._cross[one], self._cross[other]
        return tour

    def _agrees(self, tour: list[int], choices: dict[int, bool]) -> bool:
        firsts = ((self._gates[gate][0], through) for gate, through in choices.items())
        return all((tour[cell] == self._cross[cell]) == through for cell, through in firsts)

    @staticmethod
    def _follow(tour: list[int], cell: int, food: list[int]) -> deque[int]:
        route: deque[int] = deque()
        while cell not in food:
            cell = tour[cell]
            route.append(cell)
        return route
