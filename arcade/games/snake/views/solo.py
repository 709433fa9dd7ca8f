"""Snake in a region. A step repaints the snake's two ends, never its length."""

from collections import deque
from itertools import islice

from arcade.core.game import Cell
from arcade.draw.grid import largest_scale
from arcade.draw.look import BOLD, GOOD, Style
from arcade.draw.region import Rect
from arcade.draw.text import fit, width
from arcade.draw.view import View
from arcade.games.snake.rules.arena import HEADINGS
from arcade.games.snake.rules.solo import LEVEL_WAIT_MS, Snake
from arcade.games.snake.views.full_cells import FullCells
from arcade.games.snake.views.half_cells import HalfCells
from arcade.games.snake.views.header import LEAST_WIDTH, SnakeHeader
from arcade.games.snake.views.parts import FLOOR, FRUIT, WALL, Part

_ROWS_AROUND = 4  # the figures, the border and the key bar
_BLINK_MS = 90
_BLINKS = 4  # from dead to alive or back
_BEATS = 3
_BEAT_MS = LEVEL_WAIT_MS // _BEATS
_SHORTEST_CAPTION = 5
_CHEER = GOOD._replace(reverse=True)


class SnakeView(View[Snake]):
    @staticmethod
    def needs(game: Snake) -> tuple[int, int]:
        return max(game.arena.width + 2, LEAST_WIDTH), (game.arena.height + 1) // 2 + _ROWS_AROUND

    def lay_out(self) -> None:
        region, arena = self.region, self.game.arena
        space = region.width - 2, region.height - _ROWS_AROUND
        self._scale = scale = largest_scale(arena.width, arena.height, *space)
        if scale:
            columns, rows = 2 * scale * arena.width, scale * arena.height
        else:
            columns, rows = arena.width, (arena.height + 1) // 2
        self._header = SnakeHeader(
            self.game, self.context.best, region, most_rows=1 + space[1] - rows
        )
        frame = region.area.centre(columns + 2, self._header.rows + rows + 3)
        self.board = Rect(frame.x + 1, frame.y + self._header.rows + 1, columns, rows)
        self.bar_row = frame.bottom - 1
        self._header.place(self.board.grown(1))
        self._body: deque[Cell] = deque()  # as drawn
        self._steps = 0

    def draw(self, now: int) -> int | None:
        game = self.game
        beats, next_beat = self._count_in(now)
        dead, next_blink = self._death(now)
        is_new_picture = self.changed("picture", (game.level, game.outcome, beats, dead))
        if is_new_picture or game.steps - self._steps > len(game.body):
            self._draw_all(dead)
            self._draw_news(beats)
        elif game.steps != self._steps:
            self._draw_ends()
        ms = now if game.outcome == "running" else game.ended_ms
        if self.changed("figures", (game.fruit, ms // 1000)):
            self._header.draw(ms)
        return next_beat or next_blink

    def _count_in(self, now: int) -> tuple[int, int | None]:
        """How many beats are left of the wait before a new maze, and when this one ends."""
        game, due = self.game, self.game.due()
        if due is None or game.level == 0 or now >= due - game.step_ms:
            return 0, None
        end = due - game.step_ms
        later_beats = (end - now - 1) // _BEAT_MS
        return later_beats + 1, end - later_beats * _BEAT_MS

    def _death(self, now: int) -> tuple[bool, int | None]:
        """Whether the snake looks dead, and when it next blinks."""
        game = self.game
        blinks = max(now - game.ended_ms, 0) // _BLINK_MS
        if game.outcome != "lost" or blinks >= _BLINKS or not self.region.look.animations:
            return game.outcome == "lost", None
        return blinks % 2 == 0, game.ended_ms + (blinks + 1) * _BLINK_MS

    def _draw_all(self, dead: bool) -> None:
        game, region, arena = self.game, self.region, self.game.arena
        region.erase(self.board)
        region.box(self.board.grown(1), sides="┌┐└┘┄┆" if arena.wraps else "┌┐└┘─│")
        self._draw_title()
        self._cells: FullCells | HalfCells = (
            FullCells(region, self.board, self._scale)
            if self._scale
            else HalfCells(region, self.board)
        )
        for cell in arena.obstacles:
            self._cells.put(cell, WALL)
        if not self._scale and arena.height % 2 and not arena.wraps:
            for x in range(arena.width):  # the spare half of the last row must not pass for floor
                self._cells.put((x, arena.height), WALL)
        self._body, self._steps, self._food = game.body.copy(), game.steps, game.food
        if game.food:
            self._cells.put(game.food, FRUIT)
        self._draw_snake(list(game.body), dead)

    def _draw_ends(self) -> None:
        game, drawn = self.game, self._body
        steps, self._steps = game.steps - self._steps, game.steps
        drawn += _last(game.body, steps)
        while len(drawn) > len(game.body):
            self._cells.put(drawn.popleft(), FLOOR)
        if game.food and game.food != self._food:
            self._cells.put(game.food, FRUIT)
        self._food = game.food
        self._draw_snake(_last(drawn, steps + 2), dead=False)

    def _draw_snake(self, front: list[Cell], dead: bool) -> None:
        """Draw the tail, and a stretch that ends in the head, all but its first cell."""
        body, put = self._body, self._cells.put
        if len(body) > 1:
            put(body[0], Part("tail", self._way(body[0], body[1]), dead=dead))
        for before, cell, after in zip(front, front[1:], front[2:], strict=False):
            put(cell, Part("body", self._way(cell, after), self._way(before, cell), dead))
        put(body[-1], Part("head", self.game.heading, dead=dead))

    def _way(self, cell: Cell, to: Cell) -> str:
        return next(way for way in HEADINGS if self.game.arena.step(cell, way) == to)

    def _draw_title(self) -> None:
        game, (mode, _, variant) = self.game, self.context.title.partition(", ")
        titles = [self.context.title]
        if variant:
            titles += [", ".join(options) for _, *options in self.context.shorter_titles()]
        if game.difficulty.quota and game.arena.name != "custom":  # one's own is in the title
            maze = f"{game.arena.name}, {game.level + 1} of {len(game.arenas)}"
            titles = [f"{mode}: {maze}", maze]
        self._caption(self.board.y - 1, titles, BOLD)

    def _draw_news(self, beats: int) -> None:
        game, board = self.game, self.board
        if game.outcome == "won":
            why = "The last level" if game.difficulty.quota else "The board is full"
            self._caption(board.bottom, [f"{why}: you win!", "You win!"], GOOD)
        elif beats:
            news = f"{game.arenas[game.level - 1].name.capitalize()} cleared! Go in {beats}"
            # Near the middle, but hiding nothing: the player is reading the new maze.
            middle = board.centre(len(news) + 2, 1)
            rows = sorted(range(board.y, board.bottom), key=lambda y: abs(y - middle.y))
            free = (y for y in rows if self.region.is_blank(middle._replace(y=y)))
            self._caption(next(free, board.bottom), [news], _CHEER)

    def _caption(self, y: int, choices: list[str], style: Style) -> None:
        """The first that fits the board's width, or else the last, cut."""
        space = self.board.width - 2
        if space >= _SHORTEST_CAPTION:
            words = next((words for words in choices if width(words) <= space), choices[-1])
            self.region.centred(self.board, y, f" {fit(words, space).rstrip()} ", style)


def _last(cells: deque[Cell], count: int) -> list[Cell]:
    return list(islice(reversed(cells), count))[::-1]
