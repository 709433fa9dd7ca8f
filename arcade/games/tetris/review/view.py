"""One reviewed piece: where it went, beside one step of what could have been played."""

from collections.abc import Mapping, Sequence

from arcade.games.tetris.review.moment import ReviewScene, caption_of
from arcade.games.tetris.rules.board import GARBAGE, WIDTH, Board, Piece
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.cells import (
    COLOURS,
    FULL,
    HOLE,
    MARKED,
    CellSize,
    grid_of,
    tiles_for,
)
from arcade.games.tetris.views.panel import BLANK, PanelLine, TextPanel
from arcade.games.tetris.views.stack import PieceBox, cells_of
from arcade.games.tetris.views.walls import WellWalls
from arcade.kit import ACCENT, BAD, GOOD, MUTED, PLAIN, Cell, Rect, Style, View, counted, wrap

_FEWEST_ROWS, _MOST_ROWS = 8, 20
_ROWS_AROUND_A_WELL = 2  # its heading and its floor
_ROWS_OF_WORDS = 2  # for the pieces and the state, in a window with no room for boxes
_GAP = 2


class ReviewView(View[ReviewScene]):
    """It fills its region, and has no key bar."""

    @staticmethod
    def needs(game: ReviewScene) -> tuple[int, int]:
        """The size that shows the whole stack. With fewer rows, a well is cut around its piece."""
        moment = game.moment
        moves = [moment.placed.move, *[step.move for step in moment.better[:1]]]
        tops = [y + 1 for move in moves for _, y in move.piece.cells]
        notes = sum(len(wrap(note, 2 * WIDTH)) or 1 for note in moment.notes)
        rows = max(max(len(moment.placed.board.rows), *tops) + 1, _FEWEST_ROWS, notes)
        return 2 * (2 * WIDTH + 2), rows + _ROWS_AROUND_A_WELL + _ROWS_OF_WORDS

    def lay_out(self) -> None:
        region, scene = self.region, self.game
        is_large = region.width >= 140 and region.height >= 2 * _MOST_ROWS
        self._size = size = CellSize(4) if is_large else FULL
        well_width, box_width = WIDTH * size.columns + 2, 4 * size.columns + 4
        gap = min(region.width - 2 * well_width, _GAP)
        beside = (region.width - 2 * well_width - gap) // 2
        previews = layout.box_at(0, 0, box_width, size, len(scene.moment.placed.position.previews))
        has_boxes = beside > layout.PANEL and region.height > previews.area.height
        other_rows = _ROWS_AROUND_A_WELL + (0 if has_boxes else _ROWS_OF_WORDS)
        rows = min((region.height - other_rows) // size.rows(1), _MOST_ROWS)
        both = region.area.centre(2 * well_width + gap, size.rows(rows) + other_rows)
        self.board = Rect(both.x + 1, both.y + 1, well_width - 2, size.rows(rows))
        self._paint_what_was_played()
        self._paint_what_is_better(self.board._replace(x=self.board.x + well_width + gap))
        if has_boxes:
            self._paint_boxes(both, box_width)
        else:
            hold, queue = scene.held or "-", scene.queue
            pieces = f"Piece {queue[:1] or '?'}  Hold {hold}  Next {queue[1:] or '?'}"
            region.centred(both, both.bottom - 2, pieces, MUTED)
            state = "  ".join(f"{label} {value}" for label, value, _ in self._state())
            region.centred(region.area, both.bottom - 1, state, MUTED)

    def draw(self, now: int) -> None:
        """Nothing moves."""

    def _paint_what_was_played(self) -> None:
        placed, holes = self.game.moment.placed, dict.fromkeys(self.game.marked_holes, HOLE)
        self.region.centred(self.board, self.board.y - 1, "Played", BAD)
        waiting = placed.position.rows_waiting
        caption = caption_of(placed.board, placed.move, placed.clear)
        if holes and not caption:
            caption = f"{tiles_for(self.region.look, 1)[HOLE].rows[0]} is covered"
        self._paint_well(self.board, placed.board, placed.move.piece, caption, waiting, holes)

    def _paint_what_is_better(self, area: Rect) -> None:
        scene, step = self.game, self.game.step
        if not step:
            self._paint_notes(area, scene.moment.notes)
            return
        moves = len(scene.moment.better)
        heading = f"Better, move {scene.number + 1} of {moves}" if moves > 1 else "Better"
        self.region.centred(area, area.y - 1, heading, GOOD)
        board = Board((*[GARBAGE * WIDTH] * scene.rows_risen, *step.board.rows))
        piece = step.move.piece.moved(0, scene.rows_risen)
        caption = caption_of(step.board, step.move, step.clear)
        self._paint_well(area, board, piece, caption, scene.rows_waiting, {})

    def _paint_notes(self, area: Rect, notes: Sequence[str]) -> None:
        """The first note, and each one after a blank, is a heading."""
        lines = [
            (line, PLAIN if before else ACCENT)
            for before, note in zip(["", *notes], notes, strict=False)
            for line in wrap(note, area.width) or [""]
        ]
        top = area.y + max((area.height - len(lines)) // 2, -1)
        for y, (line, style) in enumerate(lines[: area.height + 2], top):
            self.region.move(area.x, y).colour(style).text(line)

    def _paint_well(
        self,
        area: Rect,
        board: Board,
        piece: Piece,
        caption: str,
        rows_waiting: int,
        marks: Mapping[Cell, str],
    ) -> None:
        region, size = self.region, self._size
        rows, moment = area.height // size.rows(1), self.game.moment
        own = [y for _, y in piece.cells]
        both = own + [y for _, y in moment.placed.move.piece.cells]
        both += [y for step in moment.better[:1] for _, y in step.move.piece.cells]
        in_sight = both if max(both) - min(both) < rows else own
        top = max(rows - 1, min(max(in_sight) + 1, min(in_sight) + rows - 1))
        WellWalls(region, layout.ScaledRect(area, size)).show(rows_waiting)
        if top >= rows:  # the well goes on below
            region.move(area.x - 1, area.bottom).colour(MUTED).text(f":{'':{area.width}}:")
        if caption:
            region.centred(area, area.bottom, f" {caption} ", ACCENT)
        cells = cells_of(reversed(board.rows), COLOURS, top + 1 - len(board.rows))
        marks = {**marks, **dict.fromkeys(piece.cells, MARKED[piece.shape])}
        cells |= {(x, top - y): kind for (x, y), kind in marks.items()}
        shown = {cell: kind for cell, kind in cells.items() if 0 <= cell[1] < rows}
        grid_of(region, area, size, rows, rows).show(shown)

    def _paint_boxes(self, both: Rect, box_width: int) -> None:
        region, scene, size = self.region, self.game, self._size
        slots = len(scene.moment.placed.position.previews)
        piece = layout.box_at(both.x - box_width - 1, self.board.y, box_width, size, 1)
        hold = layout.box_at(piece.area.x, piece.area.bottom, box_width, size, 1)
        coming = layout.box_at(both.right + 1, self.board.y, box_width, size, slots)
        PieceBox(region, piece, "Piece").show(scene.queue[:1])
        PieceBox(region, hold, "Hold").show(scene.held)
        PieceBox(region, coming, "Next").show(scene.queue[1:])
        lines = [
            line
            for label, value, style in self._state()
            for line in (BLANK, PanelLine("", label, MUTED), PanelLine("", value, style))
        ]
        left, top = hold.area.right - layout.PANEL, hold.area.bottom
        TextPanel(region, Rect(left, top, layout.PANEL, len(lines)), self.board).show(lines)

    def _state(self) -> list[tuple[str, str, Style]]:
        """Labels and values. Back-to-back earns nothing in a race, and so is left out there."""
        scene, state = self.game, []
        if not scene.moment.placed.position.goal:
            state.append(("Back-to-back", "on" if scene.chain else "off", PLAIN))
        if scene.rows_waiting:
            state.append(("Garbage waiting", counted(scene.rows_waiting, "row"), BAD))
        elif scene.rows_risen:
            state.append(("Garbage rose,", "gaps not known", PLAIN))
        return state
