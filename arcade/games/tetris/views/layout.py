"""Where the parts of a Tetris screen go. The cells are as large as will fit."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.draw.look import Look
from arcade.draw.region import Rect
from arcade.games.tetris.rules import classic
from arcade.games.tetris.rules.board import VISIBLE, WIDTH
from arcade.games.tetris.views.cells import FULL, HALF, SQUAT, CellSize, sizes_for

SHOWN_ROWS = VISIBLE + 2  # a piece spawns in the two rows above the rim
NOWHERE = Rect(0, 0, 0, 0)

MARGIN = 1
NARROWEST_PANEL = 14  # "Best 12:34.567"
PANEL = 16  # "4 presses, not 2"
TITLE_ROWS = 2

_DIGITS_PANEL = 23  # six large digits
_LEAST_FIGURES = 4


class CellArea(NamedTuple):
    """A rectangle for cells of one size."""

    area: Rect
    size: CellSize


class TetrisLayout(NamedTuple):
    well: CellArea  # inside its border
    title: Rect
    next: CellArea  # with its border, as is the hold
    figures: Rect
    hold: CellArea = CellArea(NOWHERE, HALF)
    details: Rect = NOWHERE
    rival: CellArea = CellArea(NOWHERE, HALF)

    @property
    def bar_row(self) -> int:
        return self.well.area.bottom + 1


def slot_rows(size: CellSize) -> int:
    """From one piece in a box to the next."""
    return max(size.rows(2) + 1, 3 * size.quarters // 4)


def modern(window: Rect, look: Look, previews: int, has_rival: bool) -> TetrisLayout:
    """The window is at least what the view needs."""
    for size in sizes_for(look, window.height // SHOWN_ROWS):
        height = size.rows(SHOWN_ROWS) + 1  # with the floor
        if height < window.height:
            stage = window.centre(window.width - 2 * MARGIN, height + 1)._replace(height=height)
            for layout in _arrangements(stage, size, previews, has_rival):
                if layout:
                    return layout
    raise ValueError("the window is too small")


def wide_well(window: Rect, look: Look) -> TetrisLayout:
    """Classic's: one panel, from the top of the well to its floor."""
    sizes = sizes_for(look, window.height // classic.HEIGHT)
    if look.shaded:
        sizes.insert(-1, SQUAT)  # at which the well just fills 24 rows
    for size in sizes:
        width, height = classic.WIDTH * size.columns, size.rows(classic.HEIGHT)
        space = window.width - 2 * MARGIN - width - 4
        box_width = 4 * size.columns + 4
        if space >= max(NARROWEST_PANEL, box_width) and height + 3 <= window.height:
            break
    panel_width = min(space, max(box_width, _DIGITS_PANEL if size.columns > 2 else PANEL))
    # In the lowest window, this cuts off the top of the border.
    frame = window.centre(width + 4 + panel_width, height + 3)
    well = Rect(frame.x + 1, frame.y + 1, width, height)
    title = Rect(well.right + 3, max(frame.y, 0), panel_width, TITLE_ROWS)
    box = Rect(title.x, title.bottom, box_width, size.rows(4) + 2)
    figures = below(box, title, well.bottom + 1)
    return TetrisLayout(CellArea(well, size), title, CellArea(box, size), figures)


def _arrangements(
    stage: Rect, size: CellSize, previews: int, has_rival: bool
) -> Iterator[TetrisLayout | None]:
    """The best first. The stage runs from the top of the sky to the well's floor."""
    if not has_rival:
        yield _both_sides(stage, size, previews, None)
    else:
        yield _both_sides(stage, size, previews, size)
        if size.columns > 2:
            yield _both_sides(stage, size, previews, FULL)
    if size.columns <= 2:  # larger cells are not worth the loss of a side
        yield _one_side(stage, size, previews, has_rival)


def _both_sides(
    stage: Rect, size: CellSize, previews: int, rival: CellSize | None
) -> TetrisLayout | None:
    box_width = 4 * size.columns + (2 if rival else 4)  # two wells leave no room for padding
    well_width = WIDTH * size.columns + 2
    left = max(PANEL, box_width) + 1
    right = 1 + box_width + (WIDTH * rival.columns + 4 if rival else 0)
    spare = stage.width - left - well_width - right
    if spare < 0:
        return None
    # Beside so low a well, the figures have no room under the hold, and stand beyond it.
    aside = box_width + 1 if size == HALF and spare > box_width else 0
    left, spare = left + aside, spare - aside
    has_details = not rival and spare >= _DIGITS_PANEL + 1
    if has_details:
        right += 2 + PANEL
    if rival:  # the pair is centred, and not the player's well
        x = stage.x + left + spare // 2
    else:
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
    layout = TetrisLayout(well, title, coming, figures, hold)
    beyond = coming.area.right + 2
    if rival:
        return layout._replace(rival=well_at(stage, beyond, rival))
    if has_details:
        top = title.bottom + 1
        return layout._replace(details=Rect(beyond, top, PANEL, floor - top))
    return layout


def _one_side(stage: Rect, size: CellSize, previews: int, has_rival: bool) -> TetrisLayout | None:
    """A rival is small, and stands beyond the panel or else at its foot."""
    well_width = WIDTH * size.columns + 2
    meter = int(has_rival)
    space = stage.width - meter - well_width - 1
    rival_width, rival_height = WIDTH + 4, HALF.rows(SHOWN_ROWS) + 1  # with a gap and a meter
    is_beyond = has_rival and space - rival_width >= NARROWEST_PANEL
    beyond = rival_width if is_beyond else 0
    if space < NARROWEST_PANEL:
        return None
    panel_width = min(space - beyond, _DIGITS_PANEL)
    x = stage.centre(meter + well_width + 1 + panel_width + beyond, 0).x + meter
    well = well_at(stage, x, size)
    title = Rect(x + well_width + 1, stage.y, panel_width, TITLE_ROWS)
    bottom, rival = well.area.bottom, CellArea(NOWHERE, HALF)
    if is_beyond:
        rival = well_at(stage, title.right + 2, HALF)
    elif has_rival:
        rival = well_at(stage, title.x + 2, HALF)
        bottom = stage.bottom - rival_height
    small = size if panel_width >= 2 * (4 * size.columns + 2) else HALF
    box_width = 4 * small.columns + 2
    slots = min(previews, 1 if has_rival else 2)
    coming = box_at(title.x, title.bottom, box_width, small, slots)
    hold = box_at(coming.area.right, title.bottom, box_width, small, 1)
    figures = below(coming.area if slots else hold.area, title, bottom)
    if figures.height < _LEAST_FIGURES:
        return None
    return TetrisLayout(well, title, coming, figures, hold, rival=rival)


def well_at(stage: Rect, left_wall: int, size: CellSize) -> CellArea:
    height = size.rows(VISIBLE)
    return CellArea(
        Rect(left_wall + 1, stage.bottom - 1 - height, WIDTH * size.columns, height), size
    )


def box_at(x: int, y: int, width: int, size: CellSize, slots: int) -> CellArea:
    height = (slots - 1) * slot_rows(size) + size.rows(2) + 2 if slots else 0
    return CellArea(Rect(x, y, width, height), size)


def below(box: Rect, column: Rect, bottom: int) -> Rect:
    return Rect(column.x, box.bottom, column.width, bottom - box.bottom)


def _digits_width(size: CellSize) -> int:
    return 2 * _DIGITS_PANEL if size.columns > 2 else _DIGITS_PANEL
