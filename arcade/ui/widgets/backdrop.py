"""A game's board without the rest of its screen, to stand beside something else."""

from collections.abc import Callable

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Rect, Region
from arcade.games.modes import DrawableGame

_PAST_ANY_FLOURISH_MS = 10_000
_GAP = 3
_NARROWEST_DIALOG = 32


class OffscreenView:
    """The game's own view, in an unseen window of this size, from which its board is copied."""

    def __init__(self, shown: DrawableGame, size: tuple[int, int], look: Appearance) -> None:
        self.canvas = Canvas(*size, look)
        self.view = shown.view_in(Region(self.canvas))
        self.board = self.view.board.grown(1)  # with its border

    def copy_to(self, region: Region, place: Rect) -> None:
        region.move(place.x, place.y).copy(self.canvas, self.board)


def place_beside(
    region: Region,
    window: Rect,
    backdrop: DrawableGame | None,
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
        board = picture.board
        space = window.width - board.width - _GAP - 2
        if space < _NARROWEST_DIALOG or board.height > window.height:
            continue
        width, height = size_in(space)
        if width <= space and height <= window.height:
            both = window.centre(board.width + _GAP + width, board.height)
            picture.copy_to(region, both)
            return space, window.centre(width, height)._replace(x=both.right - width)
    width, height = size_in(window.width)
    return window.width, window.centre(min(width, window.width), min(height, window.height))


def paint_board(region: Region, area: Rect, backdrop: DrawableGame) -> None:
    """In the middle of `area`, if it fits."""
    picture = _picture(backdrop, area.width, area.height + 1, region.look)
    if picture and picture.board.height <= area.height:
        picture.copy_to(region, area.centre(picture.board.width, picture.board.height))


def _picture(
    backdrop: DrawableGame, width: int, height: int, look: Appearance
) -> OffscreenView | None:
    least_width, least_height = backdrop.needs
    if width < least_width or height < least_height:
        return None
    picture = OffscreenView(backdrop, (width, height), look)
    picture.view.draw(backdrop.ms + _PAST_ANY_FLOURISH_MS)
    return picture
