"""The practice screen: no clock and no best, but hints and the drill's advice."""

from functools import lru_cache

from arcade.draw.look import ACCENT, BAD, MUTED
from arcade.games.tetris.board import Board, Cells, Piece
from arcade.games.tetris.bot import Stacker
from arcade.games.tetris.finesse import Unbound, Way, way_between
from arcade.games.tetris.panel_view import Line
from arcade.games.tetris.practice import Practice
from arcade.games.tetris.view import ModernView, advice_on, pace_figures, steps_of


@lru_cache(maxsize=64)
def hint_for(board: Board, first_place: Piece, piece: Piece, unbound: Unbound) -> tuple[Cells, Way]:
    """The bot's place, and the way there from where the piece is now.

    The place stays while the piece is moved, for as long as it can be reached.
    """
    for start in (first_place, piece):
        place = Stacker().place_for(board, start)
        way = way_between(board, piece, place, unbound)
        if way is not None:
            return place.cells, way
    return piece.moved(0, -board.room_below(piece)).cells, ()


class PracticeView(ModernView[Practice]):
    def lay_out(self) -> None:
        self._lay_out_round(self.game)

    def draw(self, now: int) -> int | None:
        game, self._way = self.game, None
        self._main.hinted = ()
        if game.shows_hint and game.outcome == "running":
            hint = hint_for(game.board, game.first_place, game.piece, game.unbound)
            self._main.hinted, self._way = hint
        return super().draw(now)

    def _other_figures(self) -> object:
        return self._way, self.game.fault, self.game.retries

    def _draw_figures(self, ms: int, callouts: list[Line]) -> None:
        game, counts = self.game, self.game.figures
        lines = [
            Line("Score", str(game.score)),
            self._lines(),
            Line("Pieces", str(counts["pieces"])),
            *([Line("Retries", str(game.retries))] if game.is_drill else []),
            *[Line(*figure, MUTED) for figure in pace_figures(counts, 0)[1:]],
        ]
        notes = self._advice() or callouts
        if len(notes) > self._figures.area.height:  # the presses matter more than their heading
            notes = notes[1:]
        self._figures.show_with_notes(lines, notes, kept=0)

    def _advice(self) -> list[Line]:
        if self.game.outcome == "lost":
            return [Line("", "Topped out", BAD), Line("", "Undo to go on")]
        if self._way is not None:
            return [Line("", "Hint", ACCENT), *steps_of(self._way)]
        if self.game.is_drill and self.game.fault:
            return advice_on(*self.game.fault)
        return self._coaching()
