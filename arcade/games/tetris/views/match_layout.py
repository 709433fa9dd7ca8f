"""Where the parts of a match's screen go. The followed well is as large as in solo play."""

from typing import NamedTuple

from arcade.games.tetris.rules.board import VISIBLE, WIDTH
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.cells import FULL, HALF, CellSize, sizes_up_to
from arcade.games.tetris.views.layout import (
    NARROWEST_PANEL,
    NOWHERE,
    PANEL,
    TITLE_ROWS,
    ScaledRect,
    TetrisLayout,
    below,
    box_at,
    slot_rows,
    well_at,
)
from arcade.kit import Rect

_WIDEST_LIST = 20
_MOST_LARGE_BOARDS = 3  # more would cost a link too many bytes, and need all the room there is


class OpponentLayout(NamedTuple):
    """Where the opponents go."""

    boards: list[ScaledRect]  # inside their walls
    names: Rect = NOWHERE  # for those with no board
    is_whole: bool = False  # one well, with the sky above its rim

    @property
    def right(self) -> int:
        return max([self.names.right, *[board.area.right + 1 for board in self.boards]])


def arrange(window: Rect, previews: int, rivals: int) -> tuple[TetrisLayout, OpponentLayout]:
    size = layout.modern(window, previews).well.size
    stage, sizes = layout.stage_in(window, size), sizes_up_to(size.columns // 2)
    assert stage
    # Once to learn how wide it all is, and once more in the middle of the window.
    own, rival_layout = _arrange(stage, sizes, previews, rivals)
    spare = stage.right - max(rival_layout.right, own.next.area.right, own.figures.right)
    return _arrange(stage._replace(x=stage.x + spare // 2), sizes, previews, rivals)


def _arrange(
    stage: Rect, sizes: list[CellSize], previews: int, rivals: int
) -> tuple[TetrisLayout, OpponentLayout]:
    """Lay out from the stage's left edge. `sizes[0]` is the followed well's cell size."""
    size, least = sizes[0], _slot(HALF)[0]
    own = _both_sides(
        stage, size, previews, size if rivals <= _MOST_LARGE_BOARDS else min(size, FULL)
    )
    left = own.next.area.right + 1
    is_low = size == HALF  # and so has no room under its figures
    if is_low and stage.right - left < least:
        own = _one_side(stage, size, previews, NARROWEST_PANEL)
        left = own.figures.right + 1
    elif own.next.area.right > stage.right:
        own = _one_side(stage, size, previews, stage.width - _slot(size)[0] - 1)
    if stage.right - left >= least:
        top = max(stage.y, 0)  # The sky's top can lie above the window.
        beside = Rect(left, top, stage.right - left, stage.bottom - top)
        return own, _place_rivals(beside, sizes, rivals)
    height = _slot(HALF)[1]
    foot = own.figures._replace(y=stage.bottom - height, height=height)
    figures = own.figures._replace(height=foot.y - own.figures.y)
    return own._replace(figures=figures), _place_rivals(foot, [HALF], rivals)


def _both_sides(stage: Rect, size: CellSize, previews: int, in_boxes: CellSize) -> TetrisLayout:
    box_width = 4 * in_boxes.columns + 2
    panel_width = max(PANEL, box_width)
    well = well_at(stage, stage.x + panel_width + 1, size)
    rim, floor = well.area.y, well.area.bottom
    title = Rect(stage.x, max(rim - TITLE_ROWS, stage.y), panel_width, TITLE_ROWS)
    hold = box_at(title.right - box_width, title.bottom, box_width, in_boxes, 1)
    slots = min(previews, (floor - title.bottom) // slot_rows(in_boxes))
    coming = box_at(well.area.right + 1, title.bottom, box_width, in_boxes, slots)
    return TetrisLayout(well, title, coming, below(hold.area, title, floor), hold)


def _one_side(stage: Rect, size: CellSize, previews: int, panel_width: int) -> TetrisLayout:
    well = well_at(stage, stage.x, size)
    title = Rect(well.area.right + 2, stage.y, panel_width, TITLE_ROWS)
    box_width = 4 * HALF.columns + 2
    coming = box_at(title.x, title.bottom, box_width, HALF, min(previews, 1))
    hold = box_at(coming.area.right, title.bottom, box_width, HALF, 1)
    return TetrisLayout(well, title, coming, below(hold.area, title, stage.bottom), hold)


def _slot(size: CellSize) -> tuple[int, int]:
    """The columns and rows of a board, with its walls and floor."""
    return WIDTH * size.columns + 2, size.rows(VISIBLE) + 1


def _capacity(area: Rect, size: CellSize) -> tuple[int, int]:
    """How many boards fit across, and how many down."""
    width, height = _slot(size)
    return area.width // width, area.height // height


def _place_rivals(area: Rect, sizes: list[CellSize], rivals: int) -> OpponentLayout:
    if rivals > _MOST_LARGE_BOARDS:
        sizes = [size for size in sizes if size.columns <= FULL.columns]
    for size in sizes:
        across, down = _capacity(area, size)
        if across * down >= rivals:
            rows = -(-rivals // across)
            is_whole = rivals == 1 and bool(layout.stage_in(area, size))
            boards = _board_places(area, size, -(-rivals // rows), rows)[:rivals]
            return OpponentLayout(boards, is_whole=is_whole)
    across, down = _capacity(area, HALF)
    listed = rivals - across * down
    if area.height - down * _slot(HALF)[1] >= listed:
        names = Rect(area.x, area.bottom - listed, min(area.width, _WIDEST_LIST), listed)
        return OpponentLayout(
            _board_places(area._replace(height=area.height - listed), HALF, across, down), names
        )
    *boards, (last, _) = _board_places(area, HALF, across, down)
    return OpponentLayout(boards, Rect(last.x - 1, last.y, *_slot(HALF)))


def _board_places(area: Rect, size: CellSize, across: int, down: int) -> list[ScaledRect]:
    """Places for the boards, in reading order. The last row stands on the area's floor."""
    width, height = _slot(size)
    step_across = min(area.width // across, width + 2)
    step_down = height + min((area.height - down * height) // max(down - 1, 1), 2)
    places = []
    for row in range(down):
        y = area.bottom - height - (down - 1 - row) * step_down
        for column in range(across):
            inside = Rect(area.x + column * step_across + 1, y, width - 2, height - 1)
            places.append(ScaledRect(inside, size))
    return places
