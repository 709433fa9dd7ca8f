"""What several modes share."""

from typing import Any

from arcade.core.game import Figures, Game, Inputs
from arcade.core.progress import Report
from arcade.core.setup import GameSetup
from arcade.draw.look import BOLD, PLAIN
from arcade.draw.text import counted
from arcade.draw.view import View
from arcade.games.modes import ChartedFigure, SoloMode, Summary, TechniqueFigures
from arcade.games.options import Option
from arcade.games.review import ReviewedMove, Reviewer
from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.games.tetris.rules.well import GRAVITY_MS, Well
from arcade.games.tetris.settings import COACH, MODERN_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.modern import SoloTetrisView, pace_figures
from arcade.games.tetris.views.panel import PanelLine
from arcade.games.tetris.views.review import ReviewView

LEVEL = Option(
    "level", "the level to start at", 1, range(1, len(GRAVITY_MS) + 1), caption="First level"
)
FINESSE = TechniqueFigures(("keys", "faults"), "fault")
PACE = ChartedFigure(
    "Pieces a second", lambda figures, ms: 1000 * figures["pieces"] / max(ms, 1), 2
)
FAULTS = ChartedFigure("Faults", lambda figures, ms: figures["faults"], lower_is_better=True)

SCORING_HELP = (
    "One to four lines pay 100, 300, 500 and 800 times the level. T-spins, back-to-back clears,"
    " combos and perfect clears pay more."
)
SCORE_HELP = ("Score", "points for cleared lines, and for each row that you drop a piece")
BEST_SCORE_HELP = ("Best", "the highest score with these options")
BEST_TIME_HELP = ("Best", "the fastest win with these options")
LINES_HELP = ("Lines", "rows cleared so far")
FIXED_LEVEL_HELP = ("Level", "how fast pieces fall; it also multiplies the points for lines")
FINESSE_HELP = (
    ("Keys/piece", "presses for each piece, on average; a held key counts once"),
    ("Faults", "pieces placed with more presses than they needed; the coach shows the short way"),
)
DETAILS_HELP = (
    ("Pieces/s", "pieces placed a second, over the whole game"),
    *FINESSE_HELP,
    ("Tetrises", "clears of four rows at once; Singles, Doubles and Triples are one to three"),
    ("T-spins", "T pieces turned into a slot with three of its corners filled"),
)

_MOST_PIECES_A_SECOND = 12
_FEWEST_PIECES_JUDGED = 10
_RARE_CLEARS = {"tetrises": "Tetrises", "t_spins": "T-spins", "perfect_clears": "Perfect clears"}


def tetris_reviewer(for_points: bool) -> Reviewer:
    """It judges by a well's goal if there is one, and else by points or by rows sent."""

    def find(game: Game, inputs: Inputs, seat: int, report: Report) -> list[ReviewedMove]:
        from arcade.games.tetris.review.judge import review

        return review(game, inputs, seat, for_points, report)

    return Reviewer(find, ReviewView, "practice")


def is_too_fast(pieces: int, ms: int) -> bool:
    return pieces >= _FEWEST_PIECES_JUDGED and 1000 * pieces > _MOST_PIECES_A_SECOND * ms


def summary_of(well: Well, ms: int) -> Summary:
    figures = well.figures
    return [
        ("Lines", str(figures["lines"])),
        ("Pieces", str(figures["pieces"])),
        *pace_figures(figures, max(ms, 1)),
        *[(label, str(figures[name])) for name, label in _RARE_CLEARS.items() if figures[name]],
    ]


class ModernTetrisMode(SoloMode):
    """One player in one modern well. As it stands, its rules and figures are the marathon's."""

    view: type[View[Any]] = SoloTetrisView
    options: tuple[Option[Any], ...] = (LEVEL,)
    switches = (COACH,)
    technique = FINESSE
    reviewer = tetris_reviewer(for_points=True)
    victory = "FINISHED"
    charts = (PACE, FAULTS)
    well_kind = Well
    poster = posters.MARATHON
    figure_help: tuple[tuple[str, str], ...] = (
        SCORE_HELP,
        BEST_SCORE_HELP,
        ("Level", "rises every ten lines: lines pay more, and pieces fall faster until level 15"),
        LINES_HELP,
        *DETAILS_HELP,
    )

    def __init__(self) -> None:
        self.keymap = MODERN_KEYS if self.well_kind.has_hold else MODERN_KEYS.without("hold")

    def start(self, setup: GameSetup) -> Well:
        return self.well_kind(setup.seed, LEVEL.of(setup.options))

    def bot(self, seed: int) -> ModernTetrisBot:
        return ModernTetrisBot()

    def summary(self, game: Well, ms: int) -> Summary:
        return summary_of(game, ms)

    def is_too_fast(self, figures: Figures, actions: list[str], ms: int) -> bool:
        return is_too_fast(figures["pieces"], ms)


class TimedLinesView(SoloTetrisView[Any]):
    """The clock leads, in tenths."""

    clock_step_ms = 100
    rows_left_label = "To go"

    def standing(self, ms: int) -> list[PanelLine]:
        rows_left = PanelLine(self.rows_left_label, str(self.game.rows_left), BOLD)
        score, best = self.score_and_best()
        return [self.time_line(ms), rows_left, best, score._replace(style=PLAIN)]


class TimedLinesMode(ModernTetrisMode):
    """A mode ranked by the time to clear a number of rows. Its well has `rows_left`."""

    view = TimedLinesView
    by_time = hides_in_a_pause = True
    progress_unit = "line", "lines"

    def progress(self, game: Any) -> int:
        return -int(game.rows_left)

    def what_was_left(self, game: Any) -> str:
        rows = game.rows_left
        return f"{counted(rows, 'row')} left" if rows else ""
