"""Marathon: the modern rules, with no goal but the score."""

from arcade.games.tetris.modes.common import SCORING_HELP, ModernTetrisMode


class MarathonMode(ModernTetrisMode):
    name = "marathon"
    blurb = "no end, and faster up to level 15"
    help = (
        "Fill rows to clear them. Every ten lines bring a level; the pace stops rising at 15. "
        + SCORING_HELP
    )


MODE = MarathonMode()
