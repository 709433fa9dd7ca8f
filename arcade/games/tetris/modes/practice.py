"""Practice: no clock, with undo, hints and a drill."""

import re
from zlib import crc32

from arcade.core.errors import UsageError
from arcade.core.setup import Setup
from arcade.games.modes import PracticeMode
from arcade.games.options import Option
from arcade.games.tetris import keys
from arcade.games.tetris.fumen import position_in
from arcade.games.tetris.modes.common import FINESSE, FINESSE_HELP, LINES_HELP, SCORE_HELP
from arcade.games.tetris.rules.practice import PracticeWell, Rules1DrillWell
from arcade.games.tetris.settings import COACH
from arcade.games.tetris.views.practice import PracticeView

# The stack from the top down, the held piece, and the queue: "T........./TT#######.|I|SZO".
_POSITION = r"(?:[.#IJLOSTZ]{10}(?:/[.#IJLOSTZ]{10}){0,22})?\|[IJLOSTZ]?\|[IJLOSTZ]*"


class _FumenOption(Option[str]):
    """The log keeps the position, and not the fumen."""

    metavar = "TEXT"

    def read(self, text: str, may_open_a_file: bool) -> str:
        return position_in(text)

    def check(self, value: object) -> None:
        if not (isinstance(value, str) and re.fullmatch(_POSITION, value)):
            raise UsageError("fumen must be a picture, a held piece and a queue")

    def label(self, value: int | str) -> str:
        return f"fumen {crc32(str(value).encode()):08x}"


_FUMEN = _FumenOption(
    "fumen", "practise on this position: a fumen, or a URL with one in it", "", ()
)
_DRILL = Option(
    "drill",
    "in practice, take a piece back until it is placed cleanly",
    "off",
    ("off", "on"),
    caption="Finesse drill",
    label="drill",
    flag_value="on",
)


class TetrisPracticeMode(PracticeMode):
    name = "practice"
    blurb = "no clock, with undo and hints"
    help = (
        "Nothing falls or locks until you drop it. Undo goes back to the start, even from a"
        " top-out. A hint shows the bot's place for the piece, and the fewest presses to it."
    )
    keymap = keys.PRACTICE
    view = PracticeView
    rules = 2
    options = (_DRILL, _FUMEN)
    switches = (COACH,)
    coaching = FINESSE
    figure_help = (
        SCORE_HELP,
        LINES_HELP,
        ("Pieces", "those that stand; an undo takes one off"),
        *FINESSE_HELP,
        ("Retries", "pieces that the drill has taken back"),
    )

    def start(self, setup: Setup) -> PracticeWell:
        picture, held, queue = (_FUMEN.of(setup.options) or "||").split("|")
        is_drill = _DRILL.of(setup.options) == "on"
        kind = Rules1DrillWell if is_drill and setup.rules == 1 else PracticeWell
        return kind(setup.seed, is_drill, picture, held, queue)


MODE = TetrisPracticeMode()
