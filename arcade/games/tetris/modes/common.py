"""What several modes share."""

from typing import Any

from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.games.tetris.review.judge import review
from arcade.games.tetris.review.view import ReviewedMove, ReviewView
from arcade.games.tetris.rules.well import GRAVITY_MS, Well
from arcade.games.tetris.settings import COACH, MODERN_KEYS
from arcade.games.tetris.views import posters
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
    counted,
)

LEVEL = Option(
    "level", "the level to start at", 1, range(1, len(GRAVITY_MS) + 1), caption="First level"
)
FINESSE = Technique(("keys", "faults"), mistakes_figure="faults", mistake="fault")
PACE = Chart(
    "Pieces a second", lambda game: 1000 * game.figures["pieces"] / max(game.ms, 1), "{:.2f}"
)
FAULTS = Chart("Faults", lambda game: game.figures["faults"], lower_is_better=True)
TOO_FAST = "it is faster than a person plays"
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


def tetris_review(for_points: bool) -> Review:
    """A review that judges by the well's goal, if any, and otherwise by points or garbage sent."""

    def find(game: Game, inputs: Inputs, seat: int, report: Report) -> list[ReviewedMove]:
        return review(game, inputs, seat, for_points, report)

    return Review(find, ReviewView, "practice", "No placement cost much. Well played.")


def is_too_fast(pieces: int, ms: int) -> bool:
    return pieces >= _FEWEST_PIECES_JUDGED and 1000 * pieces > _MOST_PIECES_A_SECOND * ms


class TetrisScoring(Scoring):
    def why_unranked(self, played: PlayedGame) -> str:
        return TOO_FAST if is_too_fast(played.figures["pieces"], played.ms) else ""


def summary_of(well: Well, ms: int) -> Summary:
    figures = well.figures
    return [
        ("Lines", str(figures["lines"])),
        ("Pieces", str(figures["pieces"])),
        *pace_figures(figures, max(ms, 1)),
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

    def result(self, ending: Ending) -> ResultContents:
        return ResultContents(victory="FINISHED", figures=summary_of(ending.game, ending.ms))


class TimedLinesView(SoloTetrisView[Any]):
    """Shows the time first, in tenths of a second."""

    clock_step_ms = 100
    rows_left_label = "To go"

    def standing(self, ms: int) -> list[PanelLine]:
        rows_left = PanelLine(self.rows_left_label, str(self.game.rows_left), BOLD)
        score, best = self.score_and_best()
        return [self.time_line(ms), rows_left, best, score._replace(style=PLAIN)]


class TimedLinesMode(ModernTetrisMode):
    """A mode ranked by the time to clear a number of rows. Its well has `rows_left`."""

    view = TimedLinesView
    clock: Clock = "hides in a pause"
    scoring = TetrisScoring(BY_TIME, (PACE, FAULTS))
    race = Race(lambda well: -int(well.rows_left), ("line", "lines"))

    def result(self, ending: Ending) -> ResultContents:
        rows = ending.game.rows_left
        return (
            super()
            .result(ending)
            ._replace(what_was_left=f"{counted(rows, 'row')} left" if rows else "")
        )
