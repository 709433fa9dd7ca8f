"""What several modes share."""

from typing import Any

from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.games.tetris.review.judge import review
from arcade.games.tetris.review.moment import ReviewedMove
from arcade.games.tetris.review.view import ReviewView
from arcade.games.tetris.rules.well import FINESSE_FIGURES, GRAVITY_MS, Well
from arcade.games.tetris.settings import COACH, MODERN_KEYS
from arcade.games.tetris.views.modern import SoloTetrisView, pace_figures
from arcade.games.tetris.views.panel import PanelLine
from arcade.kit import (
    BOLD,
    BY_SCORE,
    BY_TIME,
    PLAIN,
    Chart,
    Clock,
    Ending,
    Game,
    GameSetup,
    Inputs,
    Mode,
    Option,
    PlayedGame,
    Race,
    Report,
    ResultContents,
    Review,
    Scoring,
    Summary,
    Technique,
    View,
)

LEVEL = Option(
    "level",
    "in most modes, the starting level from 1 to 15",
    1,
    range(1, len(GRAVITY_MS) + 1),
    caption="First level",
    effect="The level to start at. At higher levels, pieces fall faster.",
)
FINESSE = Technique(FINESSE_FIGURES, mistakes_figure="faults", mistake="mistake")
PACE = Chart(
    "Pieces per second", lambda game: 1000 * game.figures["pieces"] / max(game.ms, 1), "{:.2f}"
)
FAULTS = Chart("Pieces with wasted keys", lambda game: game.figures["faults"], lower_is_better=True)
TOPPED_OUT = "The stack reached the top."
TOO_FAST = "it is faster than a person plays"
SCORING_HELP = (
    "One to four lines at once score 100, 300, 500 and 800 points, times the level. You score more"
    " when one piece after another clears a line, when you empty the board, and for a T-spin,"
    " which is a T piece rotated into a tight slot."
)
SCORE_HELP = ("Score", "points for cleared lines, and for each row that you drop a piece")
BEST_SCORE_HELP = ("Best", "the highest score with these options")
BEST_TIME_HELP = ("Best", "the fastest win with these options")
LINES_HELP = ("Lines", "rows cleared so far")
FIXED_LEVEL_HELP = ("Level", "how fast pieces fall; it also multiplies the points for lines")
ATTACK_HELP = ("Attack/min", "rows of garbage that your clears made per minute, before cancelling")
BACK_TO_BACK_HELP = (
    "Back-to-back",
    "Tetrises and T-spins in a row, after the first. Any other clear ends the run",
)
FINESSE_HELP = (
    ("Keys/piece", "key presses per piece, on average. A held key counts once"),
    ("Wasted keys", "key presses that were not needed. 'Technique tips' show the shorter way"),
)
DETAILS_HELP = (
    ("Pieces/s", "pieces placed per second, over the whole game"),
    *FINESSE_HELP,
    ("Tetrises", "clears of four lines at once. Singles, Doubles and Triples are one to three"),
    ("T-spins", "T pieces that you rotated into a tight slot"),
    BACK_TO_BACK_HELP,
)

_MOST_PIECES_A_SECOND = 12
_FEWEST_PIECES_JUDGED = 10
_RARE_CLEARS = {"tetrises": "Tetrises", "t_spins": "T-spins", "perfect_clears": "Perfect clears"}


def tetris_review(for_points: bool) -> Review:
    """A review that judges by the well's goal, if any, and otherwise by points or garbage sent."""

    def find(game: Game, inputs: Inputs, seat: int, report: Report) -> list[ReviewedMove]:
        return review(game, inputs, seat, for_points, report)

    return Review(find, ReviewView, "practice", "The review found no clear mistake. Well played.")


def is_too_fast(pieces: int, ms: int) -> bool:
    return pieces >= _FEWEST_PIECES_JUDGED and 1000 * pieces > _MOST_PIECES_A_SECOND * ms


class TetrisScoring(Scoring):
    def why_unranked(self, played: PlayedGame) -> str:
        return TOO_FAST if is_too_fast(played.figures["pieces"], played.ms) else ""


def summary_of(well: Well, ms: int) -> Summary:
    figures = well.figures
    pace, _keys_per_piece, wasted_keys = pace_figures(figures, max(ms, 1))
    return [
        pace,
        wasted_keys,
        *[(label, str(figures[name])) for name, label in _RARE_CLEARS.items() if figures[name]],
    ]


class ModernTetrisMode(Mode):
    """One player in one modern well. The defaults here are the marathon's."""

    view: type[View[Any]] = SoloTetrisView
    options: tuple[Option[Any], ...] = (LEVEL,)
    switches = (COACH,)
    technique = FINESSE
    review = tetris_review(for_points=True)
    scoring = TetrisScoring(BY_SCORE, (PACE, FAULTS))
    well_kind = Well
    figure_help: tuple[tuple[str, str], ...] = (
        SCORE_HELP,
        BEST_SCORE_HELP,
        ("Level", "rises every ten lines, and multiplies your points. Speed rises up to level 15"),
        LINES_HELP,
        *DETAILS_HELP,
    )

    def __init__(self) -> None:
        self.keymap = MODERN_KEYS if self.well_kind.has_hold else MODERN_KEYS.without("hold")

    def start(self, setup: GameSetup) -> Well:
        return self.well_kind(setup.seed, LEVEL.of(setup.options))

    def bot(self, seed: int) -> ModernTetrisBot:
        return ModernTetrisBot()

    def result(self, ending: Ending) -> ResultContents:
        well: Well = ending.game
        return ResultContents(
            victory="FINISHED",
            cause=TOPPED_OUT if well.outcome == "lost" else "",
            figures=[("Lines", str(well.figures["lines"])), *summary_of(well, ending.ms)],
        )


class TimedLinesView(SoloTetrisView[Any]):
    """Shows the time first, in tenths of a second."""

    clock_step_ms = 100

    def standing(self, ms: int) -> list[PanelLine]:
        rows_left = PanelLine("Lines left", str(self.game.rows_left), BOLD)
        score, best = self.score_and_best()
        return [self.time_line(ms), rows_left, best, score._replace(style=PLAIN)]


class TimedLinesMode(ModernTetrisMode):
    """A mode ranked by the time to clear a number of rows. Its well has `rows_left`."""

    view = TimedLinesView
    clock: Clock = "hides in a pause"
    scoring = TetrisScoring(BY_TIME, (PACE, FAULTS))
    race = Race(lambda well: -int(well.rows_left), ("line", "lines"))

    def result(self, ending: Ending) -> ResultContents:
        """The lines are left out, as the goal already says how many there were."""
        rows = ending.game.rows_left
        left = (rows, "line" if rows == 1 else "lines") if rows else None
        figures = summary_of(ending.game, ending.ms)
        return super().result(ending)._replace(what_was_left=left, figures=figures)
