"""Practice: no clock, with undo, hints and a drill."""

from zlib import crc32

from arcade.games.tetris.fumen import position_in
from arcade.games.tetris.modes.common import (
    BACK_TO_BACK_HELP,
    FINESSE,
    FINESSE_HELP,
    LINES_HELP,
    SCORE_HELP,
    tetris_review,
)
from arcade.games.tetris.rules.practice import PracticeWell, Rules1DrillWell, Rules2DrillWell
from arcade.games.tetris.rules.start import EMPTY_START, StartingPosition
from arcade.games.tetris.settings import COACH, PRACTICE_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.practice import PracticeView
from arcade.kit import Ending, GameSetup, Mode, Option, ResultContents, UsageError, off_or_on


class _FumenOption(Option[str]):
    """A starting position, typed as a fumen. The log keeps the position itself."""

    metavar = "TEXT"

    def read(self, text: str, may_open_a_file: bool) -> str:
        return position_in(text)

    def check(self, value: object) -> None:
        if not (isinstance(value, str) and StartingPosition.parse(value)):
            raise UsageError("fumen must be a picture, a held piece and a queue")

    def label(self, value: int | str) -> str:
        start = StartingPosition.parse(str(value))
        return (
            "from a review"
            if start and start.solution
            else f"fumen {crc32(str(value).encode()):08x}"
        )


_FUMEN = _FumenOption(
    "fumen", "practise from the Tetris position in this fumen code or URL", "", ()
)
_DRILL = off_or_on(
    "drill",
    "in practice, take a piece back if you place it with more key presses than it needs",
    caption="Key drill",
    effect="If you use more key presses than a piece needs, you must place it again.",
)
_EARLIER_DRILLS = {1: Rules1DrillWell, 2: Rules2DrillWell}


class TetrisPracticeMode(Mode):
    name = "practice"
    poster = posters.PRACTICE
    blurb = "play with no clock, and with undo and hints"
    help = (
        "Nothing falls or locks until you drop it. You can undo any number of pieces, even after"
        " the stack reaches the top. A hint outlines the bot's move, and lists the keys for it."
        " V reviews your moves so far."
    )
    keymap = PRACTICE_KEYS
    view = PracticeView
    rules = 3
    options = (_DRILL, _FUMEN)
    switches = (COACH,)
    technique = FINESSE
    review = tetris_review(for_points=False)
    clock = "waits for each key"
    scoring = race = None
    figure_help = (
        SCORE_HELP,
        LINES_HELP,
        ("Pieces", "how many you have placed"),
        *FINESSE_HELP,
        BACK_TO_BACK_HELP,
        ("Retries", "pieces that the drill has taken back"),
    )

    def start(self, setup: GameSetup) -> PracticeWell:
        start = StartingPosition.parse(_FUMEN.of(setup.options)) or EMPTY_START
        is_drill = _DRILL.of(setup.options) == "on"
        kind = _EARLIER_DRILLS.get(setup.rules, PracticeWell) if is_drill else PracticeWell
        return kind(setup.seed, is_drill, start._replace(goal=None))

    def result(self, ending: Ending) -> ResultContents:
        """Practice ends only when its log is full."""
        return ResultContents()


MODE = TetrisPracticeMode()
