"""Where the parts of a Tetris screen go. The cells are as large as will fit."""

from typing import NamedTuple

from arcade.games.tetris.rules import classic
from arcade.games.tetris.rules.board import VISIBLE, WIDTH
from arcade.games.tetris.views.cells import HALF, CellSize, sizes_up_to
from arcade.kit import Rect

SHOWN_ROWS = VISIBLE + 2  # a piece spawns in the two rows above the rim
NOWHERE = Rect(0, 0, 0, 0)

MARGIN = 1
NARROWEST_PANEL = 14  # "Wasted keys 12"
PANEL = 16  # "rotate clockwise"
TITLE_ROWS = 2

_DIGITS_PANEL = 23  # three wide digits, or a clock in narrow ones
_LEAST_FIGURES = 4


class ScaledRect(NamedTuple):
    """A rectangle for cells of one size."""

    area: Rect
    size: CellSize


NO_CELLS = ScaledRect(NOWHERE, HALF)


class TetrisLayout(NamedTuple):
    well: ScaledRect  # inside its border
    title: Rect
    next: ScaledRect  # with its border, as is the hold
    figures: Rect
    hold: ScaledRect = NO_CELLS
    details: Rect = NOWHERE

    @property
    def bar_row(self) -> int:
        return self.well.area.bottom + 1


def slot_rows(size: CellSize) -> int:
    """The rows from one piece in a box to the next."""
    return max(size.rows(2) + 1, 3 * size.columns // 2)


def modern(window: Rect, previews: int) -> TetrisLayout:
    """Lay out a modern well. The window must be at least what the view needs."""
    for size in sizes_up_to(window.height // SHOWN_ROWS):
        if stage := stage_in(window, size):
            layout = _both_sides(stage, size, previews)
            if not layout and size.columns <= 2:  # larger cells are not worth the loss of a side
                layout = _one_side(stage, size, previews)
            if layout:
                return layout
    raise ValueError("the window is too small")


def stage_in(window: Rect, size: CellSize) -> Rect | None:
    """The rows for a well with its floor and the sky above it, or None if they do not fit.

    Rather than shrink its cells, a well gives up part of the sky's top cell, and then the key bar.
    """
    height = size.rows(SHOWN_ROWS) + 1
    least = height - (size.rows(1) - 1)
    if least > window.height:
        return None
    shown = min(max(window.height - 1, least), height)
    top = max(window.centre(0, shown + 1).y, 0) + shown - height
    return Rect(window.x + MARGIN, top, window.width - 2 * MARGIN, height)


def without_hold(places: TetrisLayout) -> TetrisLayout:
    """Figures that stood under the hold, on the left, move up into its place."""
    hold, figures = places.hold.area, places.figures
    if figures.x <= hold.x < figures.right <= places.well.area.x:
        figures = figures._replace(y=hold.y, height=figures.bottom - hold.y)
    return places._replace(hold=NO_CELLS, figures=figures)


def with_sky(well: ScaledRect) -> ScaledRect:
    """The well with the rows above its rim."""
    height = well.size.rows(SHOWN_ROWS)
    return well._replace(area=well.area._replace(y=well.area.bottom - height, height=height))


def wide_well(window: Rect) -> TetrisLayout:
    """Lay out the classic well, with one panel beside it."""
    for size in sizes_up_to(window.height // classic.HEIGHT):
        width, height = classic.WIDTH * size.columns, size.rows(classic.HEIGHT)
        space = window.width - 2 * MARGIN - width - 4
        box_width = 4 * size.columns + 4
        if space >= max(NARROWEST_PANEL, box_width) and height + 2 <= window.height:
            break
    panel_width = min(space, max(box_width, _DIGITS_PANEL))
    # A window that is one row short loses the key bar. The lowest loses the border's top instead.
    has_no_key_bar = size != HALF and height + 2 == window.height
    frame = window.centre(width + 4 + panel_width, height + 3 - has_no_key_bar)
    well = Rect(frame.x + 1, frame.y + 1, width, height)
    title = Rect(well.right + 3, max(frame.y, 0), panel_width, TITLE_ROWS)
    box = Rect(title.x, title.bottom, box_width, size.rows(4) + 2)
    figures = below(box, title, well.bottom + 1)
    return TetrisLayout(ScaledRect(well, size), title, ScaledRect(box, size), figures)


def _both_sides(stage: Rect, size: CellSize, previews: int) -> TetrisLayout | None:
    """Lay out with panels on both sides. `stage` includes the two rows above the well."""
    box_width = 4 * size.columns + 4
    well_width = WIDTH * size.columns + 2
    left, right = max(PANEL, box_width) + 1, 1 + box_width
    spare = stage.width - left - well_width - right
    if spare < 0:
        return None
    # Beside so low a well, the figures have no room under the hold, and stand beyond it.
    aside = box_width + 1 if size == HALF and spare > box_width else 0
    left, spare = left + aside, spare - aside
    has_details = spare >= _DIGITS_PANEL + 1
    if has_details:
        right += 2 + PANEL
    x = min(stage.centre(well_width, 0).x, stage.right - right - well_width)
    x = max(x, stage.x + left)
    well = well_at(stage, x, size)
    rim, floor = well.area.y, well.area.bottom
    edge = x - 1 - aside
    panel_width = min(edge - stage.x, _digits_width(size))
    title = Rect(edge - panel_width, max(rim - TITLE_ROWS, stage.y), panel_width, TITLE_ROWS)
    hold = box_at(x - 1 - box_width, title.bottom, box_width, size, 1)
    slots = min(previews, (floor - title.bottom) // slot_rows(size))
    coming = box_at(x + well_width + 1, title.bottom, box_width, size, slots)
    figures = below(title, title, floor + 1) if aside else below(hold.area, title, floor)
    top = title.bottom + 1
    details = Rect(coming.area.right + 2, top, PANEL, floor - top) if has_details else NOWHERE
    return TetrisLayout(well, title, coming, figures, hold, details)


def _one_side(stage: Rect, size: CellSize, previews: int) -> TetrisLayout | None:
    well_width = WIDTH * size.columns + 2
    panel_width = min(stage.width - well_width - 1, _DIGITS_PANEL)
    if panel_width < NARROWEST_PANEL:
        return None
    x = stage.centre(well_width + 1 + panel_width, 0).x
    well = well_at(stage, x, size)
    title = Rect(x + well_width + 1, stage.y, panel_width, TITLE_ROWS)
    small = size if panel_width >= 2 * (4 * size.columns + 2) else HALF
    box_width = 4 * small.columns + 2
    slots = min(previews, 2)
    coming = box_at(title.x, title.bottom, box_width, small, slots)
    hold = box_at(coming.area.right, title.bottom, box_width, small, 1)
    figures = below(coming.area if slots else hold.area, title, well.area.bottom)
    if figures.height < _LEAST_FIGURES:
        return None
    return TetrisLayout(well, title, coming, figures, hold)


def well_at(stage: Rect, left_wall: int, size: CellSize) -> ScaledRect:
    height = size.rows(VISIBLE)
    return ScaledRect(
        Rect(left_wall + 1, stage.bottom - 1 - height, WIDTH * size.columns, height), size
    )


def box_at(x: int, y: int, width: int, size: CellSize, slots: int) -> ScaledRect:
    height = (slots - 1) * slot_rows(size) + size.rows(2) + 2 if slots else 0
    return ScaledRect(Rect(x, y, width, height), size)


def below(box: Rect, column: Rect, bottom: int) -> Rect:
    return Rect(column.x, box.bottom, column.width, bottom - box.bottom)


def _digits_width(size: CellSize) -> int:
    return 2 * _DIGITS_PANEL if size.columns > 2 else _DIGITS_PANEL
