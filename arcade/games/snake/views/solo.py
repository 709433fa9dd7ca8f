"""A game with one snake: the board, with figures above it and captions on its border."""

from collections.abc import Hashable
from typing import TypeVar

from arcade.games.snake.rules.solo import STEP_MS, SoloSnakeGame
from arcade.games.snake.views.board import (
    SnakeBoardView,
    SnakeOnBoard,
    crash_blink,
    smallest_region,
)
from arcade.games.snake.views.cells import FRUIT, SnakeCellContent, SnakeSkin
from arcade.games.snake.views.header import SnakeHeader, line_width, spread
from arcade.kit import BOLD, GOOD, MUTED, Cell, Rect, Style, View, duration, earliest, fit, width

_G = TypeVar("_G", bound=SoloSnakeGame)

_LEAST_WIDTH = 30  # for the longest Score and Best
_SHORTEST_CAPTION = 5
_ON_PORTALS = [
    "Rings are fruit too. Eat one, and you come out of its twin",
    "Eat a ring, and you come out of its twin",
    "Eat a ring",
]
_POINTS_SHOWN_MS = 700
_NOWHERE = Rect(0, -1, 0, 0)


class SnakeView(View[_G]):
    clock_step_ms = 1000

    @staticmethod
    def needs(game: _G) -> tuple[int, int]:
        columns, rows = smallest_region(game.arena)
        return max(columns, _LEAST_WIDTH), rows

    def lay_out(self) -> None:
        region, widths = self.region, self._widest_figures()
        header_rows = 1 if line_width(widths) <= region.width else 2
        self._board = board = SnakeBoardView(region, self.game.arena, header_rows)
        self.board, self.bar_row = board.area, board.bar_row
        places = spread(widths, board.header_rows, board.area, region.area)
        self._header = SnakeHeader(region, places)

    def draw(self, now: int) -> int | None:
        game = self.game
        news, next_news = self._news_at(now)
        shows_crash, next_blink = False, None
        if game.has_crashed:
            shows_crash, next_blink = crash_blink(game.ended_ms, now, self.region.look)
        explains_portals = game.difficulty.has_portals and not (game.fruit or game.has_crashed)
        scene = game.outcome, news, explains_portals
        is_new_scene = self.changed("scene", scene)
        if is_new_scene:
            self._board.enter(game.arena)
        is_new_board = self.changed("board", (scene, game.steps, shows_crash))
        if is_new_board:
            snake = SnakeOnBoard(game.body, game.heading, SnakeSkin(shows_crash=shows_crash))
            self._board.add_walls(game.arena)
            self._board.show([snake], self._food(), game.steps)
            self._draw_points()
        self._crash = _NOWHERE
        if game.has_crashed:
            self._crash = self._board.place_of_crash(game.body[-1], game.heading)
        if is_new_scene:  # after the board, because the news looks for a free row on it
            self._caption(self.board.y - 1, self._titles(), BOLD)
            if not game.has_crashed:  # The result would cut a caption in two.
                self._draw_news(now)
            if explains_portals:
                self._caption(self.board.bottom, _ON_PORTALS, MUTED)
        if is_new_board and game.has_crashed:
            self._board.mark_crash(self._crash)
        ms = now if game.outcome == "running" else game.ended_ms
        if self.changed("figures", (game.fruit, game.outcome, ms // self.clock_step_ms)):
            self._header.show(self._figures(ms), self.context.score_style(game.score))
        return earliest([next_news, next_blink])

    def follow(self, corrected: _G) -> bool:
        if corrected.level != self.game.level or self.game.outcome != "running":
            return False
        self.game = corrected
        self._board.forget_the_snakes()
        self.forget("board")
        return True

    @property
    def focus(self) -> Rect:
        return self._board.place_of(self.game.body[-1])

    def _draw_points(self) -> None:
        """The points go away with a step, so they need no frame of their own."""
        game = self.game
        if game.last_meal and game.outcome == "running" and self.region.look.animations:
            step, cell = game.last_meal
            if (game.steps - step) * game.step_ms < _POINTS_SHOWN_MS:
                self._board.write_beside(cell, f"+{game.difficulty.points}")

    def _food(self) -> dict[Cell, SnakeCellContent]:
        fruits = [] if self.context.covered else self.game.fruits
        food: dict[Cell, SnakeCellContent] = {}
        for number, fruit in enumerate(fruits, 1):
            portal = SnakeCellContent("portal", pair=number if len(fruits) > 1 else 0)
            food |= dict.fromkeys(fruit, portal if len(fruit) > 1 else FRUIT)
        return food

    def _figures(self, ms: int) -> dict[str, str]:
        game = self.game
        return {
            "Score": str(game.score),
            "Best": self.context.best,
            "Fruit": f"{game.fruit_here}/{game.difficulty.quota}",
            "Length": str(len(game.body)),
            "Speed": _speed(game.step_ms),
            "Time": duration(ms),
        }

    def _widest_figures(self) -> dict[str, int]:
        """The most columns that each of this mode's figures can take, so that none ever moves."""
        game, quota = self.game, self.game.difficulty.quota
        most_fruit = quota * len(game.arenas) if quota else game.arena.width * game.arena.height
        growth = {"Fruit": len(f"{quota}/{quota}")} if quota else {"Length": len(str(most_fruit))}
        return {
            "Score": len(str(most_fruit * game.difficulty.points)),
            "Best": width(self.context.best),
            **growth,
            "Speed": len("9+"),
            "Time": len("1:00:00"),
        }

    def _titles(self) -> list[str]:
        """The longest first."""
        titles = [str(self.context.title)]
        if self.context.title.details:
            titles += [", ".join(options) for _, *options in self.context.title.shorter()]
        return titles

    def _news_at(self, now: int) -> tuple[Hashable, int | None]:
        """A value that changes with the captions, and when time alone will next change it."""
        return None, None

    def _draw_news(self, now: int) -> None:
        if self.game.outcome == "won":
            self._caption(self.board.bottom, ["The board is full: you win!", "You win!"], GOOD)

    def _caption(self, y: int, choices: list[str], style: Style) -> None:
        """Write the first choice that fits, or else the last, cut. Keep clear of a crash's mark."""
        free, crash = self.board, self._crash
        if crash.y <= y < crash.bottom:
            left = free._replace(width=crash.x - free.x)
            right = free._replace(x=crash.right, width=free.right - crash.right)
            free = max(left, right, key=lambda part: part.width)
        space = free.width - 2
        if space >= _SHORTEST_CAPTION:
            words = next((words for words in choices if width(words) <= space), choices[-1])
            text = f" {fit(words, space).rstrip()} "
            x = min(max(self.board.centre(width(text), 1).x, free.x), free.right - width(text))
            self.region.move(x, y).colour(style).text(text)


def _speed(step_ms: int) -> str:
    """On the scale of --speed, with a "+" once the pace has risen past its end."""
    reached = sum(step_ms <= ms for ms in STEP_MS)
    return f"{reached}+" if step_ms < STEP_MS[-1] else str(reached)
