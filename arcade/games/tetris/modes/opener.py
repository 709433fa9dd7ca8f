"""The opener trainer: build one opener again and again, and play its payoff."""

from arcade.games.tetris.openers.shapes import OPENERS
from arcade.games.tetris.openers.well import OpenerWell
from arcade.games.tetris.settings import OPENER_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.opener import OpenerView
from arcade.kit import Ending, GameSetup, Mode, Option, ResultContents

_OPENER = Option(
    "opener",
    "practise this opening: TKI, the DT cannon, or the perfect-clear opener",
    "tki",
    tuple(OPENERS),
    phrase=lambda name: OPENERS[name].title,
    words={name: name.upper() for name in OPENERS},
    effect="The opener to practise. You get its mirror image too.",
    notes={name: opener.summary for name, opener in OPENERS.items()},
)


class OpenerMode(Mode):
    name = "opener"
    poster = posters.OPENER
    blurb = "learn a standard opening"
    help = (
        "Put each piece in its outline, and hold a piece that has no place yet. Then finish with"
        " the T-spin or the perfect clear. A wrong piece is taken back, and you are shown a right"
        " move. With the outline off, you may build the shape or its mirror image."
    )
    keymap = OPENER_KEYS
    view = OpenerView
    options = (_OPENER,)
    clock = "waits for each key"
    scoring = race = None
    figure_help = (
        ("Success", "the deals that you finished with no piece taken back"),
        ("Last", "your latest success, timed from its first key press"),
        ("Best", "your fastest success"),
    )

    def start(self, setup: GameSetup) -> OpenerWell:
        return OpenerWell(setup.seed, OPENERS[_OPENER.of(setup.options)])

    def result(self, ending: Ending) -> ResultContents:
        """The trainer ends only when its log is full."""
        return ResultContents()


MODE = OpenerMode()
