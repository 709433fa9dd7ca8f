"""A new game's first frame, drawn before the code that reads scores and keeps games is loaded.

It is the game screen without its record, so the real one only fills that in.
"""

from arcade import games
from arcade.core.setup import GameSetup
from arcade.draw.region import Region
from arcade.games.modes import DrawableGame, PuzzleMode
from arcade.settings import Settings
from arcade.store.journal_names import may_have_unfinished
from arcade.terminal.console import Display
from arcade.ui.drivers.clock import GameClock
from arcade.ui.widgets.keybar import draw_banner, draw_bar, playing_hints


def draw_first_frame(
    display: Display, setup: GameSetup, settings: Settings, score_folder: str
) -> None:
    if may_have_unfinished(score_folder, setup.game, setup.mode):  # then a question comes first
        return
    mode = games.mode_of(setup)
    if isinstance(mode, PuzzleMode):  # which depends on the scores
        return
    context = games.context_of(setup, settings.values)._replace(best="")
    shown = DrawableGame(mode, mode.start(setup), context, 0)
    width, height = shown.needs
    canvas = display.canvas(shown.needs)
    if width <= canvas.width and height <= canvas.height:
        view = shown.view_in(region := Region(canvas))
        view.draw(0)
        draw_banner(region, view.board, GameClock().banner)
        draw_bar(region, view.bar_row, playing_hints(settings.bindings(mode.keymap_for(setup))))
        display.show(canvas)
