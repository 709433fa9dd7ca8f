"""Marathon: the modern rules, with no goal but the score."""

from arcade.games.tetris.modes.common import SCORING_HELP, ModernTetrisMode
from arcade.games.tetris.views import posters


class MarathonMode(ModernTetrisMode):
    name = "marathon"
    poster = posters.MARATHON
    blurb = "score all you can, as the pieces speed up"
    help = "Fill rows to clear them. The level rises every ten lines. " + SCORING_HELP


MODE = MarathonMode()
