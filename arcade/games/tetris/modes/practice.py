"""Practice: no clock, with undo, hints and a drill."""

import re
from functools import lru_cache
from zlib import crc32

from arcade.core.errors import UsageError
from arcade.core.setup import GameSetup
from arcade.draw.look import ACCENT, BAD, MUTED
from arcade.games.modes import PracticeMode
from arcade.games.options import Option
from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.games.tetris.fumen import position_in
from arcade.games.tetris.modes.common import FINESSE, FINESSE_HELP, LINES_HELP, SCORE_HELP
from arcade.games.tetris.rules.board import Board, Cells, Piece
from arcade.games.tetris.rules.finesse import Unbound, Way, way_between
from arcade.games.tetris.rules.practice import PracticeWell, Rules1DrillWell
from arcade.games.tetris.settings import COACH, PRACTICE_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.modern import SoloTetrisView, pace_figures
from arcade.games.tetris.views.panel import PanelLine

# The stack from the top down, the held piece, and the queue: "T........./TT#######.|I|SZO".
_POSITION = r"(?:[.#IJLOSTZ]{10}(?:/[.#IJLOSTZ]{10}){0,22})?\|[IJLOSTZ]?\|[IJLOSTZ]*"


@lru_cache(maxsize=64)
def hint_for(board: Board, first_place: Piece, piece: Piece, unbound: Unbound) -> tuple[Cells, Way]:
    """The bot's place, and the way there from where the piece is now.

    The place stays while the piece is moved, for as long as it can be reached.
    """
    for start in (first_place, piece):
        place = ModernTetrisBot().place_for(board, start)
        way = way_between(board, piece, place, unbound)
        if way is not None:
            return place.cells, way
    return piece.moved(0, -board.room_below(piece)).cells, ()


class PracticeView(SoloTetrisView[PracticeWell]):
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
            return [PanelLine("", "Hint", ACCENT), *self.steps_of(self._way)]
        if self.game.is_drill and self.game.fault:
            return self.advice_on(*self.game.fault)
        return self._coaching()


class _FumenOption(Option[str]):
    """A starting position, typed as a fumen. The log keeps the position itself."""

    metavar = "TEXT"

    def read(self, text: str, may_open_a_file: bool) -> str:
        return position_in(text)

    def check(self, value: object) -> None:
        if not (isinstance(value, str) and re.fullmatch(_POSITION, value)):
            raise UsageError("fumen must be a picture, a held piece and a queue")

    def label(self, value: int | str) -> str:
        return f"fumen {crc32(str(value).encode()):08x}"


_FUMEN = _FumenOption(
    "fumen", "practise on this position: a fumen, or a URL with one in it", "", ()
)
_DRILL = Option(
    "drill",
    "in practice, take a piece back until it is placed cleanly",
    "off",
    ("off", "on"),
    caption="Finesse drill",
    label="drill",
    flag_value="on",
)


class TetrisPracticeMode(PracticeMode):
    name = "practice"
    poster = posters.PRACTICE
    blurb = "no clock, with undo and hints"
    help = (
        "Nothing falls or locks until you drop it. Undo goes back to the start, even from a"
        " top-out. A hint shows the bot's place for the piece, and the fewest presses to it."
    )
    keymap = PRACTICE_KEYS
    view = PracticeView
    rules = 2
    options = (_DRILL, _FUMEN)
    switches = (COACH,)
    technique = FINESSE
    figure_help = (
        SCORE_HELP,
        LINES_HELP,
        ("Pieces", "those that stand; an undo takes one off"),
        *FINESSE_HELP,
        ("Retries", "pieces that the drill has taken back"),
    )

    def start(self, setup: GameSetup) -> PracticeWell:
        picture, held, queue = (_FUMEN.of(setup.options) or "||").split("|")
        is_drill = _DRILL.of(setup.options) == "on"
        kind = Rules1DrillWell if is_drill and setup.rules == 1 else PracticeWell
        return kind(setup.seed, is_drill, picture, held, queue)


MODE = TetrisPracticeMode()
