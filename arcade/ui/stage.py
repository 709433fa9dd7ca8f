"""A game on the canvas, whoever plays it: its view, a banner, and the key bar."""

from collections.abc import Sequence

from arcade.cabinet import AnyCabinet, Scene, View
from arcade.canvas import Canvas, Rect
from arcade.game import Game
from arcade.look import CHOSEN
from arcade.ui.keybar import Hint, draw_bar


class Stage:
    def __init__(self, cabinet: AnyCabinet, game: Game, scene: Scene, race: bool = False) -> None:
        self._race = race
        self.cabinet, self.game, self.scene = cabinet, game, scene
        self.needs = cabinet.needs(game)
        self.next_frame: int | None = None  # of an animation, in game time
        self.view: View | None = None

    def cover(self, clock_stands: bool) -> None:
        """Time to think must not be free in a race."""
        self.scene = self.scene._replace(covered=self._race and clock_stands)

    def paint(self, canvas: Canvas, clock: int, banner: str = "") -> None:
        self.view = self.cabinet.view(self.game, canvas, self.scene)
        self.update(clock)
        if banner:
            _paint_banner(canvas, self.view.board, f" {banner} ")

    def paint_board_alone(self, canvas: Canvas, clock: int) -> None:
        """To stand behind a dialog, which would cut the figures round it into scraps."""
        if self.needs[0] > canvas.width or self.needs[1] > canvas.height:
            return
        self.paint(canvas, clock)
        assert self.view
        board, area = self.view.board.grown(1), canvas.area
        canvas.erase(area._replace(width=board.x))
        canvas.erase(area._replace(x=board.right))
        canvas.erase(area._replace(height=board.y))

    def update(self, clock: int) -> None:
        assert self.view
        self.next_frame = self.view.draw(clock)

    def bar(self, canvas: Canvas, hints: Sequence[Hint], state: str = "") -> None:
        assert self.view
        if canvas.changed("bar", (hints, state)):
            draw_bar(canvas, self.view.bar_row, hints, state)


def _paint_banner(canvas: Canvas, board: Rect, text: str) -> None:
    """Near the middle, where it hides nothing: a paused player plans their next move."""
    spot = board.centre(len(text), 1)
    for y in sorted(range(board.y, board.bottom), key=lambda y: abs(y - spot.y)):
        if spot.width <= board.width and canvas.is_blank(spot._replace(y=y - 1, height=2)):
            canvas.move(spot.x, y).colour(CHOSEN).text(text)
            return
