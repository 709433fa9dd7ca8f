"""Marathon: the modern rules, with no goal but the score."""

from arcade.games.tetris.modes.common import SCORING_HELP, ModernTetrisMode


class MarathonMode(ModernTetrisMode):
    name = "marathon"
    blurb = "score all you can, as the pieces speed up"
    help = "Fill rows to clear them. The level rises every ten lines. " + SCORING_HELP


MODE = MarathonMode()
