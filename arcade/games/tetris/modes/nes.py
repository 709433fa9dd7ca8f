"""NES: the rules of the 1989 console game."""

from arcade.games.tetris.bots.nes import NesBot
from arcade.games.tetris.modes.common import BEST_SCORE_HELP, LINES_HELP, TOPPED_OUT
from arcade.games.tetris.rules.nes import FIRST_LEVELS, NesTetris
from arcade.games.tetris.settings import NES_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.nes import NesView, tetris_rate
from arcade.kit import Chart, Controls, Ending, GameSetup, Mode, Option, ResultContents, Scoring

_LEVEL = Option(
    "level",
    "in nes, the starting level from 0 to 19",
    0,
    FIRST_LEVELS,
    caption="First level",
    effect="The level to start at. At higher levels, pieces fall faster and lines score more.",
)
# From this level on, a piece falls five rows or more before a keyboard starts to repeat a key.
_FIRST_FAST_LEVEL = 9
_TAP = (
    "This terminal cannot sense held keys, so holding an arrow is too slow at this level. Tap"
    " the arrows, or choose a lower level."
)


class NesMode(Mode):
    name = "nes"
    title = "NES"
    poster = posters.NES
    blurb = "the exact rules of the 1989 Nintendo game"
    help = (
        "Fill rows to clear them. One to four lines at once score 40, 100, 300 and 1,200 points at"
        " level 0, twice that at level 1, and so on. There is no hold, ghost or hard drop. A piece"
        " rotates only where it has room, and locks as soon as it lands. You must press Down again"
        " for each new piece."
    )
    keymap = NES_KEYS
    view = NesView
    options = (_LEVEL,)
    figure_help = (
        ("Score", "points for cleared lines, and one a row for the soft drop that locks a piece"),
        BEST_SCORE_HELP,
        LINES_HELP,
        ("Level", "rises every ten lines; from a high first level, the first rise takes longer"),
        ("Tetrises", "clears of four lines at once"),
        ("4-line rate", "the share of your lines that came from tetrises, or the Tetris rate"),
        ("Other lines", "the lines that you cleared in other ways, known as burns"),
        ("Pieces since last I", "your wait for the long bar. A long wait is called a drought"),
    )
    scoring = Scoring(charts=(Chart("4-line rate", lambda game: tetris_rate(game.figures)),))
    clock = "hides in a pause"

    def start(self, setup: GameSetup) -> NesTetris:
        return NesTetris(setup.seed, _LEVEL.of(setup.options))

    def controls(self, setup: GameSetup) -> Controls:
        is_fast = _LEVEL.of(setup.options) >= _FIRST_FAST_LEVEL
        return Controls(self.keymap, self.help, warning_without_releases=_TAP * is_fast)

    def bot(self, seed: int) -> NesBot:
        return NesBot()

    def result(self, ending: Ending) -> ResultContents:
        game: NesTetris = ending.game
        figures = [
            ("Lines", str(game.lines)),
            ("Level", str(game.level)),
            ("4-line rate", f"{tetris_rate(game.status().figures):.0f}%"),
            ("Longest wait for an I", f"{game.longest_drought} pieces"),
        ]
        return ResultContents(cause=TOPPED_OUT, figures=figures)


MODE = NesMode()
