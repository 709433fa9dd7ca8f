"""The opener trainer's screen: the outline in the well, what to do next, and how it has gone."""

from arcade.games.tetris.bots.keys import first_playable
from arcade.games.tetris.openers.shapes import Place
from arcade.games.tetris.openers.well import OpenerWell
from arcade.games.tetris.rules.board import GRID
from arcade.games.tetris.rules.well import PREVIEWS
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.cells import HALF, HINT, OUTLINES
from arcade.games.tetris.views.modern import SoloTetrisView
from arcade.games.tetris.views.panel import BLANK, PanelLine
from arcade.games.tetris.views.practice import task_of
from arcade.kit import BAD, BOLD, MUTED, Cell, Title, wrap

_SLIPS = {"wrong place": "Wrong place.", "dead end": "That was a dead end."}


class OpenerView(SoloTetrisView[OpenerWell]):
    def lay_out(self) -> None:
        """An opener is planned from the previews, so they all show whatever the settings say."""
        self.context = self.context._replace(title=Title("Opener", "", (self.game.opener.title,)))
        self._take_places(self.game, layout.modern(self.region.area, PREVIEWS))

    def draw(self, now: int) -> int | None:
        game, self._notes = self.game, list[PanelLine]()
        move = game.advice if game.slip else None
        self._main.outline = self._outline() if game.shows_outline and not move else {}
        self._main.hinted = move and move.piece
        if game.slip:
            playable = move and first_playable(game, [move], game.unbound)
            steps = self.steps_of(playable[1]) if playable else []
            slip = [
                PanelLine("", line, BAD) for line in wrap(_SLIPS[game.slip], layout.NARROWEST_PANEL)
            ]
            self._notes = [*slip, PanelLine("", "Do this:", MUTED), *steps]
        return super().draw(now)

    def _outline(self) -> dict[Cell, str]:
        """The places of the bag in play, and then the T-spin's. A small well marks one piece."""
        build = self.game.builds[0]
        own = build.place_for(self.game.piece.shape)
        if not build.places and build.payoff[0].kind == "spin" and (spin := self.game.advice):
            own = Place(0, "T", spin.bits)
        if self._places.well.size == HALF:
            return dict.fromkeys(GRID.cells_in(own.bits if own else 0), HINT)
        places = [one for one in build.places if one.bag == build.places[0].bag]
        places += [own] if own else []
        return {cell: OUTLINES[one.shape] for one in places for cell in GRID.cells_in(one.bits)}

    def _other_figures(self) -> object:
        return self._notes, self.game.finished, self._task()

    def _draw_figures(self, ms: int, callouts: list[PanelLine]) -> None:
        game, panel = self.game, self._figures
        task = [PanelLine("", line, BOLD) for line in wrap(self._task(), panel.area.width)]
        rate = f"{100 * game.successes // game.finished}%" if game.finished else "-"
        figures = [
            PanelLine("Success", rate),
            PanelLine("Deals", str(game.finished)),
            PanelLine("Last", self._seconds(game.last_ms)),
            PanelLine("Best", self._seconds(game.best_ms)),
            PanelLine("Average", self._seconds(game.total_ms // (game.successes or 1)), MUTED),
        ]
        lines = [*task, *figures]
        if panel.area.height >= len(lines) + 4:  # The figures stay put when the task changes.
            lines = [BLANK, *[*task, BLANK, BLANK][:3], BLANK, *figures]
        if self._details.area.height:
            self._details.show(self._notes or callouts or self._shortcuts)
            panel.show(lines)
        else:
            panel.show_with_notes(lines, self._notes[-panel.area.height :], kept=0)

    def _task(self) -> str:
        build = self.game.builds[0]
        if self.game.shows_outline and self.game.must_hold:
            return f"Hold the {self.game.piece.shape}"
        if not build.places or len(build.payoff) < len(self.game.opener.payoff):
            return task_of(build.payoff[0])
        if not self.game.shows_outline:  # The player chooses the side, as in a real game.
            return "Build the shape"
        return "Fill the outline (mirror image)" if build.is_mirrored else "Fill the outline"

    def _seconds(self, ms: int) -> str:
        return f"{ms / 1000:.1f} s" if self.game.successes else "-"
