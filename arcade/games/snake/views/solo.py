"""A game with one snake: the board, with figures above it and captions on its border."""

from arcade.draw.look import BOLD, GOOD, Style
from arcade.draw.region import Rect
from arcade.draw.text import duration, fit, width
from arcade.draw.view import View
from arcade.games.snake.rules.solo import LEVEL_WAIT_MS, STEP_MS, SoloSnakeGame
from arcade.games.snake.views.board import (
    SnakeBoardView,
    SnakeOnBoard,
    crash_blink,
    smallest_region,
)
from arcade.games.snake.views.cells import SnakeSkin
from arcade.games.snake.views.header import SnakeHeader, line_width, spread

_LEAST_WIDTH = 30  # for the longest Score and Best
_COUNTDOWN_FROM = 3
_COUNT_MS = LEVEL_WAIT_MS // _COUNTDOWN_FROM
_SHORTEST_CAPTION = 5
_CHEER = GOOD._replace(reverse=True)


class SnakeView(View[SoloSnakeGame]):
    @staticmethod
    def needs(game: SoloSnakeGame) -> tuple[int, int]:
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
        count, next_count = self._countdown(now)
        shows_crash, next_blink = False, None
        if game.outcome == "lost":
            shows_crash, next_blink = crash_blink(game.ended_ms, now, self.region.look)
        scene = game.level, game.outcome, count
        is_new_scene = self.changed("scene", scene)
        if is_new_scene:
            self._board.enter(game.arena)
        is_new_board = self.changed("board", (scene, game.steps, shows_crash))
        if is_new_board:
            snake = SnakeOnBoard(game.body, game.heading, SnakeSkin(shows_crash=shows_crash))
            self._board.show([snake], [game.food] if game.food else [], game.steps)
        if is_new_scene:  # after the board, because the news looks for a free row on it
            self._draw_title()
            self._draw_news(count)
        if is_new_board and game.outcome == "lost":  # last, since the title may be what it hit
            self._board.mark_crash(game.body[-1], game.heading)
        ms = now if game.outcome == "running" else game.ended_ms
        if self.changed("figures", (game.fruit, ms // 1000)):
            self._header.show(self._figures(ms), self.context.score_style(game.score))
        return next_count or next_blink

    @property
    def focus(self) -> Rect:
        return self._board.place_of(self.game.body[-1])

    def _countdown(self, now: int) -> tuple[int, int | None]:
        """The number to show in the wait before a new maze, or 0, and when it next changes."""
        game, due = self.game, self.game.due()
        if due is None or game.level == 0 or now >= due - game.step_ms:
            return 0, None
        end = due - game.step_ms
        counts_to_come = (end - now - 1) // _COUNT_MS
        return counts_to_come + 1, end - counts_to_come * _COUNT_MS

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

    def _draw_title(self) -> None:
        game, (mode, _, variant) = self.game, self.context.title.partition(", ")
        titles = [self.context.title]
        if variant:
            titles += [", ".join(options) for _, *options in self.context.shorter_titles()]
        if game.difficulty.quota and game.arena.name != "custom":  # else the title names it
            maze = f"{game.arena.name}, {game.level + 1} of {len(game.arenas)}"
            titles = [f"{mode}: {maze}", maze]
        self._caption(self.board.y - 1, titles, BOLD)

    def _draw_news(self, count: int) -> None:
        game, board = self.game, self.board
        if game.outcome == "won":
            why = "The last level" if game.difficulty.quota else "The board is full"
            self._caption(board.bottom, [f"{why}: you win!", "You win!"], GOOD)
        elif count:
            news = f"{game.arenas[game.level - 1].name.capitalize()} cleared! Go in {count}"
            # Near the middle, but hiding nothing: the player is reading the new maze.
            row = self.region.blank_row(board, len(news) + 2)
            self._caption(row or board.bottom, [news], _CHEER)

    def _caption(self, y: int, choices: list[str], style: Style) -> None:
        """Write the first choice that fits the board's width, or else the last, cut."""
        space = self.board.width - 2
        if space >= _SHORTEST_CAPTION:
            words = next((words for words in choices if width(words) <= space), choices[-1])
            self.region.centred(self.board, y, f" {fit(words, space).rstrip()} ", style)


def _speed(step_ms: int) -> str:
    """On the scale of --speed, with a "+" once the pace has risen past its end."""
    reached = sum(step_ms <= ms for ms in STEP_MS)
    return f"{reached}+" if step_ms < STEP_MS[-1] else str(reached)
