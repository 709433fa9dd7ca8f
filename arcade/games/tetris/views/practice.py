"""The practice screen: no clock and no best, but hints and the drill's advice."""

from functools import lru_cache

from arcade.draw.look import ACCENT, BAD, MUTED
from arcade.games.tetris.bots.stacker import StackerBot
from arcade.games.tetris.rules.board import Board, Cells, Piece
from arcade.games.tetris.rules.finesse import Unbound, Way, way_between
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.views.modern import SoloView, advice_on, pace_figures, steps_of
from arcade.games.tetris.views.panel import PanelLine


@lru_cache(maxsize=64)
def hint_for(board: Board, first_place: Piece, piece: Piece, unbound: Unbound) -> tuple[Cells, Way]:
    """The bot's place, and the way there from where the piece is now.

    The place stays while the piece is moved, for as long as it can be reached.
    """
    for start in (first_place, piece):
        place = StackerBot().place_for(board, start)
        way = way_between(board, piece, place, unbound)
        if way is not None:
            return place.cells, way
    return piece.moved(0, -board.room_below(piece)).cells, ()


class PracticeView(SoloView[PracticeWell]):
    def draw(self, now: int) -> int | None:
        game, self._way = self.game, None
        self._main.hinted = ()
        if game.shows_hint and game.outcome == "running":
            hint = hint_for(game.board, game.first_place, game.piece, game.unbound)
            self._main.hinted, self._way = hint
        return super().draw(now)

    def _other_figures(self) -> object:
        return self._way, self.game.fault, self.game.retries

    def _draw_figures(self, ms: int, callouts: list[PanelLine]) -> None:
        game, counts = self.game, self.game.figures
        lines = [
            PanelLine("Score", str(game.score)),
            self.lines_line(),
            PanelLine("Pieces", str(counts["pieces"])),
            *([PanelLine("Retries", str(game.retries))] if game.is_drill else []),
            *[PanelLine(*figure, MUTED) for figure in pace_figures(counts, 0)[1:]],
        ]
        notes = self._advice() or callouts
        if len(notes) > self._figures.area.height:  # the presses matter more than their heading
            notes = notes[1:]
        self._figures.show_with_notes(lines, notes, kept=0)

    def _advice(self) -> list[PanelLine]:
        if self.game.outcome == "lost":
            return [PanelLine("", "Topped out", BAD), PanelLine("", "Undo to go on")]
        if self._way is not None:
            return [PanelLine("", "Hint", ACCENT), *steps_of(self._way)]
        if self.game.is_drill and self.game.fault:
            return advice_on(*self.game.fault)
        return self._coaching()
