"""Marathon: the modern rules, with no goal but the score."""

from arcade.games.tetris.modes.common import (
    BEST_SCORE_HELP,
    DETAILS_HELP,
    LINES_HELP,
    SCORE_HELP,
    SCORING_HELP,
    WellMode,
)


class MarathonMode(WellMode):
    name = "marathon"
    blurb = "no end, and faster up to level 15"
    help = (
        "Fill rows to clear them. Every ten lines bring a level; the pace stops rising at 15. "
        + SCORING_HELP
    )
    figure_help = (
        SCORE_HELP,
        BEST_SCORE_HELP,
        ("Level", "rises every ten lines: lines pay more, and pieces fall faster until level 15"),
        LINES_HELP,
        *DETAILS_HELP,
    )


MODE = MarathonMode()
