"""NES: the rules of the 1989 console game."""

from arcade.games.tetris.bots.nes import NesBot
from arcade.games.tetris.modes.common import BEST_SCORE_HELP, LINES_HELP
from arcade.games.tetris.rules.nes import FIRST_LEVELS, NesTetris
from arcade.games.tetris.settings import NES_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.nes import NesView, tetris_rate
from arcade.kit import Chart, Ending, GameSetup, Mode, Option, ResultContents, Scoring

_LEVEL = Option("level", "in nes, from 0 to 19", 0, FIRST_LEVELS, caption="First level")


class NesMode(Mode):
    name = "nes"
    poster = posters.NES
    blurb = "the console's rules, frame for frame"
    help = (
        "Fill rows to clear them. One to four pay 40, 100, 300 and 1,200 at level 0, twice that at"
        " level 1, and so on. There is no hold, ghost or hard drop, a piece turns only where it has"
        " room, and it locks as soon as it cannot fall. A soft drop ends with its piece: let go,"
        " and press again for the next."
    )
    keymap = NES_KEYS
    view = NesView
    options = (_LEVEL,)
    figure_help = (
        ("Score", "points for cleared lines, and one a row for the soft drop that locks a piece"),
        BEST_SCORE_HELP,
        LINES_HELP,
        ("Level", "rises every ten lines; from a high first level, the first rise takes longer"),
        ("Tetris rate", "or TRT: the share of your lines that came from clears of four"),
        ("Burned", "the lines that did not"),
        ("Drought", "pieces since the last I"),
        ("I", "how many I pieces have come, and likewise the other letters"),
    )
    scoring = Scoring(charts=(Chart("Tetris rate", lambda game: tetris_rate(game.figures)),))
    clock = "hides in a pause"

    def start(self, setup: GameSetup) -> NesTetris:
        return NesTetris(setup.seed, _LEVEL.of(setup.options))

    def bot(self, seed: int) -> NesBot:
        return NesBot()

    def result(self, ending: Ending) -> ResultContents:
        game: NesTetris = ending.game
        figures = [
            ("Lines", str(game.lines)),
            ("Level", str(game.level)),
            ("Tetris rate", f"{tetris_rate(game.status().figures):.0f}%"),
            ("Longest drought", str(game.longest_drought)),
        ]
        return ResultContents(figures=figures)


MODE = NesMode()
