"""A Snake game as it is drawn."""

import pytest

from arcade.draw.canvas import Canvas
from arcade.draw.look import GROUNDS, Appearance
from arcade.draw.region import Region
from arcade.games.snake.rules.timed import MazeRun, SnakeSprint
from arcade.games.snake.views.solo import SnakeView
from arcade.games.snake.views.timed import MazeView, SnakeSprintView
from arcade.kit.view import Title, ViewContext
from tests.support.games import text_of

COLOUR, MONO, ASCII = Appearance(), Appearance(theme="mono"), Appearance(ascii=True, theme="mono")
LOOKS = pytest.mark.parametrize("look", [COLOUR, MONO, ASCII], ids=["colour", "mono", "ascii"])


class Shown:
    def __init__(self, game, size, look=COLOUR, now=0, title="Title"):
        self.canvas = Canvas(*size, look)
        view = {MazeRun: MazeView, SnakeSprint: SnakeSprintView}.get(type(game), SnakeView)
        self.view = view(
            game, Region(self.canvas), ViewContext(Title(title), "300", score_to_pass=300)
        )
        self.wake = self.view.draw(now)
        self.scale = self.view.board.width // (2 * game.arena.width)

    @property
    def text(self):
        return text_of(self.canvas)

    @property
    def everything(self):
        return self.canvas.chars, self.canvas.styles

    def cell(self, x, y):
        """Its characters and styles, row by row; of a half cell, the character that it is in."""
        board, scale = self.view.board, self.scale
        columns = range(2 * scale * x, 2 * scale * (x + 1)) if scale else [x]
        rows = range(scale * y, scale * (y + 1)) if scale else [y // 2]
        chars, styles = self.everything
        return tuple(
            tuple(
                (chars[board.y + r][board.x + c], styles[board.y + r][board.x + c]) for c in columns
            )
            for r in rows
        )

    def pixels(self, x, y):
        """Whether each half of each character shows something other than the ground."""
        return [
            [
                (style.ink if char in f"█{half}●" else style.paper) not in ("", *GROUNDS)
                for char, style in row
            ]
            for row in self.cell(x, y)
            for half in "▀▄"
        ]
