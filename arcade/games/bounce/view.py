"""The box of stars, its bodies, and the buttons above it."""

import math

from arcade.cabinet import View
from arcade.canvas import Canvas, Rect
from arcade.events import Mouse
from arcade.field import Cell, HalfField
from arcade.game import Rng
from arcade.games.bounce.physics import UNIT, Body
from arcade.games.bounce.planets import ANGLES, sprite
from arcade.games.bounce.rules import SIDE, Bounce
from arcade.look import ACCENT, BAD, CHOSEN, MUTED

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


class BounceView(View):
    NEEDS = (44, 14)

    def __init__(self, game: Bounce, canvas: Canvas) -> None:
        self._game, self._canvas = game, canvas
        self.board = board = Rect(1, 2, canvas.width - 2, canvas.height - 4)
        self.bar_row = canvas.height - 1
        # A half cell, in the box's units. A large window gets a larger box, not only larger bodies,
        # because the cost of a frame is the area of the bodies.
        filling = SIDE / min(board.width, 2 * board.height)
        self._pixel = max(filling, min(_FINEST_PIXEL, _MOST_SIDES * filling))
        self.fitting = f"size {board.width * self._pixel:.0f} {2 * board.height * self._pixel:.0f}"
        rng = Rng(1)
        stars = {
            (rng.below(board.width), rng.below(board.height)): "...+*"[rng.below(5)]
            for _ in range(board.width * board.height // _CELLS_A_STAR)
        }
        self._field = HalfField(canvas, board, stars)
        self._buttons: dict[str, Rect] = {}
        x = canvas.width
        for action, label in reversed(_BUTTONS.items()):
            x -= len(label) + 1
            self._buttons[action] = Rect(x, 0, len(label), 1)
            canvas.move(x, 0).colour(CHOSEN).text(label)
        if x > len(_TITLE) + 1:
            canvas.move(1, 0).colour(ACCENT).text(_TITLE)

    def draw(self, now: int) -> int | None:
        game, canvas = self._game, self._canvas
        shaken = game.shaken_ms if canvas.look.animations else None
        frame = len(_SHAKE) if shaken is None else (now - shaken) // _SHAKE_FRAME_MS
        shaking = frame < len(_SHAKE)
        pixels: dict[Cell, str] = {}
        for body in game.box.bodies:
            pixels.update(self._pixels(body, *(_SHAKE[frame] if shaking else (0, 0))))
        self._field.show(pixels)
        if canvas.changed("border", (shaking, game.selected, game.held)):
            name = game.selected.name + (", held" if game.held else "")
            canvas.box(self.board.grown(1), name, style=BAD if shaking else MUTED)
        if canvas.changed("resistance", game.box.resistance):
            label = " Resistance on  " if game.box.resistance else _BUTTONS["resistance"]
            canvas.move(self._buttons["resistance"].x, 0).colour(CHOSEN).text(label)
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
        size, look = self._pixel * UNIT, self._canvas.look
        diameter = round(2 * body.radius / size)
        left = round(body.x / size - diameter / 2) + dx
        top = round(body.y / size - diameter / 2) + dy
        angle = round(body.rolled / body.radius / math.tau * ANGLES) % ANGLES
        picture = sprite(body.name, diameter, angle, look.coloured and not look.ascii)
        return {(left + x, top + y): colour for x, y, colour in picture}
