"""A game's board beside a dialog. Where there is no room for both, the board is left out whole."""

from collections.abc import Callable

from arcade.draw.canvas import Canvas
from arcade.draw.look import Look
from arcade.draw.region import Rect, Region
from arcade.games.shown import ShownGame

_PAST_ANY_FLOURISH_MS = 10_000
_GAP = 3
_NARROWEST_DIALOG = 32


def place_beside(
    region: Region,
    window: Rect,
    backdrop: ShownGame | None,
    size_in: Callable[[int], tuple[int, int]],
) -> tuple[int, Rect]:
    """Draw the board if it fits. Return how many columns the dialog may take, and its place.

    `size_in` gives the dialog's size when it may take so many columns.
    """
    as_played, narrower = region.width, region.width - _NARROWEST_DIALOG - _GAP - 2
    for view_width in (as_played, narrower):
        picture = backdrop and _picture(backdrop, view_width, region.height, region.look)
        if not picture:
            continue
        canvas, board = picture
        space = window.width - board.width - _GAP - 2
        if space < _NARROWEST_DIALOG or board.height > window.height:
            continue
        width, height = size_in(space)
        if width <= space and height <= window.height:
            both = window.centre(board.width + _GAP + width, board.height)
            region.move(both.x, both.y).copy(canvas, board)
            return space, window.centre(width, height)._replace(x=both.right - width)
    width, height = size_in(window.width)
    return window.width, window.centre(min(width, window.width), min(height, window.height))


def paint_board(region: Region, area: Rect, backdrop: ShownGame) -> None:
    """In the middle of `area`, if it fits."""
    if picture := _picture(backdrop, area.width, area.height + 1, region.look):
        canvas, board = picture
        if board.height <= area.height:
            place = area.centre(board.width, board.height)
            region.move(place.x, place.y).copy(canvas, board)


def _picture(
    backdrop: ShownGame, width: int, height: int, look: Look
) -> tuple[Canvas, Rect] | None:
    """The game as a window of this size would show it, and where its board is."""
    least_width, least_height = backdrop.needs
    if width < least_width or height < least_height:
        return None
    canvas = Canvas(width, height, look)
    view = backdrop.view_in(Region(canvas))
    view.draw(backdrop.ms + _PAST_ANY_FLOURISH_MS)
    return canvas, view.board.grown(1)
