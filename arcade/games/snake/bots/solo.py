"""The Snake bot: it turns a planner's next cell into a key."""

from arcade.games.snake.bots.forager import ForagingPlanner
from arcade.games.snake.bots.tour import TourPlanner, has_tour
from arcade.games.snake.rules.arena import HEADINGS, Arena
from arcade.games.snake.rules.solo import Snake


class SnakeBot:
    def __init__(self) -> None:
        self._decided_step = -1
        self._arena: Arena | None = None
        self._planner: TourPlanner | ForagingPlanner

    def due(self, game: Snake) -> int | None:
        """At once after each step."""
        return None if self._decided_step == game.steps else 0

    def move(self, game: Snake, now: int) -> str | None:
        self._decided_step, arena = game.steps, game.arena
        if arena is not self._arena:
            self._arena = arena
            self._planner = TourPlanner(arena) if has_tour(arena) else ForagingPlanner(arena)
        assert game.food
        target = self._planner.next_cell(game.body, game.food)
        if arena.step(game.body[-1], game.heading) == target:
            return None
        return next((way for way in HEADINGS if arena.step(game.body[-1], way) == target), None)
