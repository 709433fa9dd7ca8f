"""The box of stars, its bodies, and the buttons above it."""

import math

from arcade.core.events import Mouse
from arcade.core.game import Cell, Rng
from arcade.draw.field import HalfField
from arcade.draw.look import ACCENT, BAD, CHOSEN, MUTED
from arcade.draw.region import Rect
from arcade.draw.view import View
from arcade.games.bounce.physics import UNIT, Body
from arcade.games.bounce.planets import ANGLES, sprite
from arcade.games.bounce.rules import SIDE, Bounce

_TITLE = "Astrophysics for beginners"
_FINEST_PIXEL = 11.0
_MOST_SIDES = 2.5  # in a taller box the Earth would take too long to settle
_CELLS_A_STAR = 45
_SHAKE_FRAME_MS = 50
_SHAKE = ((1, 0), (-1, -1), (1, 0), (-1, 0))
_BUTTONS = {
    "add": " Add ",
    "remove": " Remove ",
    "resistance": " Resistance off ",
    "quit": " Quit ",
}


def _pixel_size(board: Rect) -> float:
    """A half cell, in the box's units.

    A large window gets a larger box, not only larger bodies, as a frame costs the bodies' area.
    """
    filling = SIDE / min(board.width, 2 * board.height)
    return max(filling, min(_FINEST_PIXEL, _MOST_SIDES * filling))


def _board_in(width: int, height: int) -> Rect:
    return Rect(1, 2, width - 2, height - 4)


class BounceView(View[Bounce]):
    @staticmethod
    def needs(game: Bounce) -> tuple[int, int]:
        return 44, 14

    @staticmethod
    def fitting(width: int, height: int) -> str:
        board = _board_in(width, height)
        pixel = _pixel_size(board)
        return f"size {board.width * pixel:.0f} {2 * board.height * pixel:.0f}"

    def lay_out(self) -> None:
        region = self.region
        self.board = board = _board_in(region.width, region.height)
        self.bar_row = region.height - 1
        self._pixel = _pixel_size(board)
        rng = Rng(1)
        stars = {
            (rng.below(board.width), rng.below(board.height)): "...+*"[rng.below(5)]
            for _ in range(board.width * board.height // _CELLS_A_STAR)
        }
        self._field = HalfField(region, board, stars)
        self._buttons: dict[str, Rect] = {}
        x = region.width
        for action, label in reversed(_BUTTONS.items()):
            x -= len(label) + 1
            self._buttons[action] = Rect(x, 0, len(label), 1)
            region.move(x, 0).colour(CHOSEN).text(label)
        if x > len(_TITLE) + 1:
            region.move(1, 0).colour(ACCENT).text(_TITLE)

    def draw(self, now: int) -> int | None:
        game, region = self.game, self.region
        shaken = game.shaken_ms if region.look.animations else None
        frame = len(_SHAKE) if shaken is None else (now - shaken) // _SHAKE_FRAME_MS
        shaking = frame < len(_SHAKE)
        pixels: dict[Cell, str] = {}
        for body in game.box.bodies:
            pixels.update(self._pixels(body, *(_SHAKE[frame] if shaking else (0, 0))))
        self._field.show(pixels)
        if self.changed("border", (shaking, game.selected, game.held)):
            name = game.selected.name + (", held" if game.held else "")
            region.box(self.board.grown(1), name, style=BAD if shaking else MUTED)
        if self.changed("resistance", game.box.resistance):
            label = " Resistance on  " if game.box.resistance else _BUTTONS["resistance"]
            region.move(self._buttons["resistance"].x, 0).colour(CHOSEN).text(label)
        return now + _SHAKE_FRAME_MS if shaking else None

    def point(self, mouse: Mouse) -> str | None:
        if mouse.motion == "release":
            return "release"
        if mouse.motion == "press" and mouse.y == 0:
            return next((a for a, at in self._buttons.items() if at.x <= mouse.x < at.right), None)
        x = (mouse.x - self.board.x + 0.5) * self._pixel
        y = (mouse.y - self.board.y + 0.5) * 2 * self._pixel
        return f"{'grab' if mouse.motion == 'press' else 'drag'} {round(x)} {round(y)}"

    def _pixels(self, body: Body, dx: int, dy: int) -> dict[Cell, str]:
        size, look = self._pixel * UNIT, self.region.look
        diameter = round(2 * body.radius / size)
        left = round(body.x / size - diameter / 2) + dx
        top = round(body.y / size - diameter / 2) + dy
        angle = round(body.rolled / body.radius / math.tau * ANGLES) % ANGLES
        picture = sprite(body.name, diameter, angle, look.coloured and not look.ascii)
        return {(left + x, top + y): colour for x, y, colour in picture}
