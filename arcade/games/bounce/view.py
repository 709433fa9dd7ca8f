"""The box of stars, its bodies, and the buttons above it."""

import math

from arcade.games.bounce.physics import UNIT, Ball
from arcade.games.bounce.planets import ANGLES, RINGED, sprite
from arcade.games.bounce.rules import SIDE, BounceGame
from arcade.kit import ACCENT, BAD, CHOSEN, MUTED, Cell, HalfBlockGrid, MouseEvent, Rect, Rng, View

_TITLE = "Bounce: throw the planets"
_HINT = " Throw a planet with the mouse "
_FINEST_PIXEL = 11.0
_MOST_SIDES = 2.5  # times the usual side; in a taller box the Earth would take too long to settle
_CELLS_A_STAR = 45
_SHAKE_FRAME_MS = 50
_SHAKE = ((1, 0), (-1, -1), (1, 0), (-1, 0))
_BUTTONS = {
    "add": " Add ",
    "remove": " Remove ",
    "resistance": " Friction is off ",
    "quit": " Quit ",
}


def _pixel_size(board: Rect) -> float:
    """The side of a half cell, in the box's units.

    The time to draw a frame grows with the bodies' area on the screen. So past a certain size, a
    larger window gets a larger box, and the bodies stay as they are.
    """
    filling = SIDE / min(board.width, 2 * board.height)
    return max(filling, min(_FINEST_PIXEL, _MOST_SIDES * filling))


def _board_in(width: int, height: int) -> Rect:
    return Rect(1, 2, width - 2, height - 4)


class BounceView(View[BounceGame]):
    @staticmethod
    def needs(game: BounceGame) -> tuple[int, int]:
        return 40, 14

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
        self._grid = HalfBlockGrid(region, board, stars)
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
        # Rings reach past their planet, so they go in front of its neighbours.
        for body in sorted(game.box.bodies, key=lambda body: body.name == RINGED):
            pixels.update(self._pixels(body, *(_SHAKE[frame] if shaking else (0, 0))))
        self._grid.show(pixels)
        self._grid.show_in_front(self._pointer_to(game.selected))
        if self.changed("border", (shaking, game.selected, game.held)):
            name = game.selected.name + (", held" if game.held else "")
            region.box(self.board.grown(1), name, style=BAD if shaking else MUTED)
            region.centred(self.board, self.board.bottom, _HINT)
        if self.changed("resistance", game.box.resistance):
            label = " Friction is on  " if game.box.resistance else _BUTTONS["resistance"]
            region.move(self._buttons["resistance"].x, 0).colour(CHOSEN).text(label)
        return now + _SHAKE_FRAME_MS if shaking else None

    def point(self, mouse: MouseEvent) -> str | None:
        if mouse.motion == "release":
            return "release"
        if mouse.motion == "press" and mouse.y == 0:
            return next((a for a, at in self._buttons.items() if at.x <= mouse.x < at.right), None)
        x = (mouse.x - self.board.x + 0.5) * self._pixel
        y = (mouse.y - self.board.y + 0.5) * 2 * self._pixel
        return f"{'grab' if mouse.motion == 'press' else 'drag'} {round(x)} {round(y)}"

    def _square(self, body: Ball) -> Rect:
        """Where the body is, in half cells."""
        size = self._pixel * UNIT
        diameter = round(2 * body.radius / size)
        left, top = round(body.x / size - diameter / 2), round(body.y / size - diameter / 2)
        return Rect(left, top, diameter, diameter)

    def _pointer_to(self, body: Ball) -> dict[Cell, str]:
        """An arrow above the body, or under one that is at the ceiling."""
        square = self._square(body)
        down, up = list(self.region.in_its_look("▼▲"))
        x, above = min(square.x + square.width // 2, self.board.width - 1), square.y // 2 - 1
        return {(x, above): down} if above >= 0 else {(x, (square.bottom + 1) // 2): up}

    def _pixels(self, body: Ball, dx: int, dy: int) -> dict[Cell, str]:
        (left, top, diameter, _), look = self._square(body), self.region.look
        angle = round(body.rolled / body.radius / math.tau * ANGLES) % ANGLES
        picture = sprite(body.name, diameter, angle, look.coloured and not look.ascii)
        return {(left + dx + x, top + dy + y): colour for x, y, colour in picture}
