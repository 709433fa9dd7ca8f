"""Classic: the C original."""

from arcade.core.game import Figures
from arcade.core.setup import Setup
from arcade.games.modes import SoloMode
from arcade.games.tetris import keys
from arcade.games.tetris.bots.classic import ClassicBot
from arcade.games.tetris.modes.common import BEST_SCORE_HELP, LINES_HELP, PACE, is_too_fast
from arcade.games.tetris.rules.classic import ClassicTetris
from arcade.games.tetris.views.classic import ClassicView


class ClassicMode(SoloMode):
    name = "classic"
    blurb = "a wide well, and bare rules"
    help = (
        "Fill rows to clear them, for 10 points each. There is no hold, ghost or hard drop, and a"
        " piece turns only where it has room. The game ends when the stack reaches the second row"
        " from the top."
    )
    keymap = keys.CLASSIC
    view = ClassicView
    figure_help = (("Score", "10 points a line"), BEST_SCORE_HELP, LINES_HELP)
    charts = (PACE,)

    def start(self, setup: Setup) -> ClassicTetris:
        return ClassicTetris(setup.seed)

    def bot(self, seed: int) -> ClassicBot:
        return ClassicBot()

    def is_too_fast(self, figures: Figures, actions: list[str], ms: int) -> bool:
        return is_too_fast(figures["pieces"], ms)


MODE = ClassicMode()
