"""One reviewed piece: where it went, beside where it could have gone."""

from typing import Any, NamedTuple

from arcade.games.tetris.rules.board import WIDTH, Cells
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.cells import COLOURS, FULL, HINT, CellSize, grid_of
from arcade.games.tetris.views.stack import PieceBox, cells_of
from arcade.games.tetris.views.walls import WellWalls
from arcade.kit import BAD, GOOD, MUTED, Options, Rect, Style, View, duration

_FEWEST_ROWS, _MOST_ROWS = 8, 20
_OTHER_ROWS = 3  # the headings, the floor, and the pieces in words
_GAP = 2


class ReviewScene(NamedTuple):
    stack: tuple[str, ...]  # from the top down
    held: str
    queue: str  # the piece in play, and the previews
    played_shape: str
    played: Cells
    better_shape: str
    better: Cells
    how: str  # what the better move takes, such as "hold, spin"


class ReviewedMove(NamedTuple):
    piece: int  # its number, from 1
    ms: int
    loss: float
    words: str  # what was wrong with it
    scene: ReviewScene
    practice: Options  # the options that start practice at this position

    @property
    def heading(self) -> str:
        return f"piece {self.piece} at {duration(self.ms)}"

    def in_a_line(self) -> str:
        return f"{self.heading.capitalize()}: {self.words} (loss {self.loss})"

    def as_json(self) -> dict[str, Any]:
        facts = {"piece": self.piece, "ms": self.ms, "loss": self.loss, "words": self.words}
        return facts | self.scene._asdict()


class ReviewView(View[ReviewedMove]):
    """Shows the played move beside the better move. It fills its region, and has no key bar."""

    @staticmethod
    def needs(game: ReviewedMove) -> tuple[int, int]:
        """The size that shows the whole stack.

        With fewer rows, each well is cut around its piece.
        """
        scene = game.scene
        top = max(len(scene.stack), *[y + 1 for _, y in scene.played + scene.better])
        return 2 * (2 * WIDTH + 2), max(top + 1, _FEWEST_ROWS) + _OTHER_ROWS

    def lay_out(self) -> None:
        region, scene = self.region, self.game.scene
        is_large = region.width >= 140 and region.height >= 2 * _MOST_ROWS
        size = CellSize(4) if is_large else FULL
        well_width, box_width = WIDTH * size.columns + 2, 4 * size.columns + 4
        rows = min((region.height - _OTHER_ROWS) // size.rows(1), _MOST_ROWS)
        gap = min(region.width - 2 * well_width, _GAP)
        both = region.area.centre(2 * well_width + gap, size.rows(rows) + _OTHER_ROWS)
        self.board = Rect(both.x + 1, both.y + 1, well_width - 2, size.rows(rows))
        right = self.board._replace(x=self.board.x + well_width + gap)
        better = f"Better: {scene.how}".replace("tuck", "slide in") if scene.how else "Better"
        self._paint_well(self.board, size, ("Played", BAD), scene.played_shape, scene.played)
        self._paint_well(right, size, (better, GOOD), scene.better_shape, scene.better)
        slots = min(len(scene.queue) - 1, self.board.height // layout.slot_rows(size))
        if both.x > box_width and slots == len(scene.queue) - 1:
            piece = layout.box_at(both.x - box_width - 1, self.board.y, box_width, size, 1)
            hold = layout.box_at(piece.area.x, piece.area.bottom, box_width, size, 1)
            coming = layout.box_at(both.right + 1, self.board.y, box_width, size, slots)
            PieceBox(region, piece, "Piece").show(scene.queue[0])
            PieceBox(region, hold, "Hold").show(scene.held)
            PieceBox(region, coming, "Next").show(scene.queue[1:])
        else:
            words = f"Piece {scene.queue[0]}  Hold {scene.held or '-'}  Next {scene.queue[1:]}"
            region.centred(both, both.bottom - 1, words, MUTED)

    def draw(self, now: int) -> None:
        """Nothing moves."""

    def _paint_well(
        self, area: Rect, size: CellSize, heading: tuple[str, Style], shape: str, piece: Cells
    ) -> None:
        """The stack is grey, so that the one piece stands out."""
        region, scene, rows = self.region, self.game.scene, area.height // size.rows(1)
        both = [y for _, y in scene.played + scene.better]
        in_sight = both if max(both) - min(both) < rows else [y for _, y in piece]
        top = max(rows - 1, min(max(in_sight) + 1, min(in_sight) + rows - 1))
        WellWalls(region, layout.ScaledRect(area, size))
        if top >= rows:  # the well goes on below
            region.move(area.x - 1, area.bottom).colour(MUTED).text(f":{'':{area.width}}:")
        region.centred(area, area.y - 1, *heading)
        is_painted = region.look.shaded and not region.look.ascii
        cells = cells_of(scene.stack, {}, top + 1 - len(scene.stack))
        cells |= {(x, top - y): COLOURS[shape] if is_painted else HINT for x, y in piece}
        shown = {cell: kind for cell, kind in cells.items() if 0 <= cell[1] < rows}
        grid_of(region, area, size, rows, rows).show(shown)
