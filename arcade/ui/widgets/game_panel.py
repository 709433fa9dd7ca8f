"""A game in a region, whoever plays it: its view, a banner, and the key bar."""

from collections.abc import Callable, Sequence
from typing import Any

from arcade.core.game import Game
from arcade.draw.look import CHOSEN
from arcade.draw.region import Rect, Region
from arcade.draw.view import View, ViewContext
from arcade.games.definition import Mode
from arcade.ui.widgets.keybar import Hint, draw_bar


class GamePanel:
    """Times are the game's. A screen makes one each time that it is painted."""

    news = ""  # for the key bar

    def __init__(
        self, region: Region, mode: Mode, game: Game, context: ViewContext, ms: int
    ) -> None:
        self._region = region
        self.view: View[Any] = mode.view(game, region, context)
        self.draw(ms)

    def draw(self, ms: int) -> None:
        self.next_frame = self.view.draw(ms)  # of an animation

    def draw_bar(self, hints: Sequence[Hint], state: str = "") -> None:
        if self.view.changed("key bar", (hints, state)):
            draw_bar(self._region, self.view.bar_row, hints, state)

    def draw_banner(self, words: str) -> None:
        """Near the middle, where it hides nothing: a paused player plans their next move."""
        board, text = self.view.board, f" {words} "
        middle = board.centre(len(text), 1)
        if middle.width > board.width:
            return
        for y in sorted(range(board.y, board.bottom), key=lambda y: abs(y - middle.y)):
            if self._region.is_blank(Rect(middle.x, y - 1, middle.width, 2)):
                self._region.move(middle.x, y).colour(CHOSEN).text(text)
                return


MakePanel = Callable[[Region, Mode, Game, ViewContext, int], GamePanel]
