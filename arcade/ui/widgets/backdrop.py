"""A game's board beside a dialog. Where there is no room for both, the board is left out whole."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from arcade.core.game import Game
from arcade.draw.canvas import Canvas
from arcade.draw.region import Rect, Region
from arcade.draw.view import Scene
from arcade.games.cabinet import Mode

_PAST_ANY_FLOURISH_MS = 10_000
_GAP = 3
_NARROWEST_DIALOG = 34


class Backdrop(NamedTuple):
    mode: Mode
    game: Game
    scene: Scene
    ms: int


def place_beside(
    region: Region,
    window: Rect,
    backdrop: Backdrop | None,
    size_in: Callable[[int], tuple[int, int]],
) -> tuple[int, Rect]:
    """Draw the board if it fits. Return how many columns the dialog may take, and its place.

    `size_in` gives the dialog's size when it may take so many columns.
    """
    for canvas, board in _pictures(region, backdrop) if backdrop else ():
        room = window.width - board.width - _GAP - 2
        if room < _NARROWEST_DIALOG or board.height > window.height:
            continue
        width, height = size_in(room)
        if width <= room and height <= window.height:
            both = window.centre(board.width + _GAP + width, board.height)
            region.move(both.x, both.y).copy(canvas, board)
            return room, window.centre(width, height)._replace(x=both.right - width)
    width, height = size_in(window.width)
    return window.width, window.centre(min(width, window.width), min(height, window.height))


def _pictures(region: Region, backdrop: Backdrop) -> Iterator[tuple[Canvas, Rect]]:
    """The board as it was played, and then at ever smaller sizes."""
    mode, game, scene, ms = backdrop
    least_width, least_height = mode.view.needs(game)
    widths = (region.width, region.width - _NARROWEST_DIALOG - _GAP - 2, least_width)
    for width in widths:
        if least_width <= width <= region.width and least_height <= region.height:
            canvas = Canvas(width, region.height, region.look)
            view = mode.view(game, Region(canvas), scene)
            view.draw(ms + _PAST_ANY_FLOURISH_MS)
            yield canvas, view.board.grown(1)
