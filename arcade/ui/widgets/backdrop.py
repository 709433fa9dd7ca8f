"""A game's board without the rest of its screen, for showing beside a dialog or another game."""

from collections.abc import Callable, Iterator

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Rect, Region
from arcade.kit.mode import DrawableGame

_PAST_ANY_FLOURISH_MS = 10_000
_GAP = 3
_NARROWEST_DIALOG = 32
_WIDEST_OVER_A_BOARD = 40


class OffscreenView:
    """A game's view, drawn on a hidden canvas so that its board can be copied."""

    def __init__(self, shown: DrawableGame, size: tuple[int, int], look: Appearance) -> None:
        self.canvas = Canvas(*size, look)
        self.view = shown.view_in(Region(self.canvas))
        self.board = self.view.board.grown(1)  # with its border

    def copy_to(self, region: Region, place: Rect) -> None:
        region.move(place.x, place.y).copy(self.canvas, self.board)


def place_dialog(
    region: Region,
    window: Rect,
    backdrop: DrawableGame | None,
    size_in: Callable[[int], tuple[int, int]],
) -> tuple[int, Rect]:
    """Draw the board at its playing size. Return the dialog's maximum width, and its place.

    The dialog goes beside the board if it fits, or else covers the board's less important side.
    `size_in` returns the dialog's size for a given maximum width.
    """
    picture = backdrop and _picture(backdrop, region)
    if picture and picture.board.height <= window.height:
        board = picture.board
        space = window.width - board.width - _GAP - 2
        width, height = size_in(max(space, _NARROWEST_DIALOG))
        if width <= space and height <= window.height:
            both = window.centre(board.width + _GAP + width, board.height)
            picture.copy_to(region, both)
            return space, window.centre(width, height)._replace(x=both.right - width)
        for place, free in _ways_to_overlap(board, picture.view.focus, window):
            space = min(free.width, _WIDEST_OVER_A_BOARD)
            width, height = size_in(max(space, _NARROWEST_DIALOG))
            if width <= space and height <= window.height:
                picture.copy_to(region, place)
                return space, window.centre(width, height)._replace(x=free.centre(width, 1).x)
    width, height = size_in(window.width)
    return window.width, window.centre(min(width, window.width), min(height, window.height))


def _ways_to_overlap(board: Rect, focus: Rect, window: Rect) -> Iterator[tuple[Rect, Rect]]:
    """Yield places for the board, each with an area where a dialog would not hide `focus`.

    The first place is where the board was. The second is at the window's edge nearer to `focus`.
    """
    left = board._replace(width=focus.x - _GAP - board.x)
    right = board._replace(x=focus.right + _GAP, width=board.right - focus.right - _GAP)
    if left.width >= right.width:
        yield board, left
        shift = window.right - board.right
        yield (
            board._replace(x=board.x + shift),
            window._replace(width=left.right + shift - window.x),
        )
    else:
        yield board, right
        x = right.x - (board.x - window.x)
        yield board._replace(x=window.x), window._replace(x=x, width=window.right - x)


def _picture(backdrop: DrawableGame, region: Region) -> OffscreenView | None:
    least_width, least_height = backdrop.needs
    if region.width < least_width or region.height < least_height:
        return None
    picture = OffscreenView(backdrop, (region.width, region.height), region.look)
    picture.view.draw(backdrop.ms + _PAST_ANY_FLOURISH_MS)
    return picture
