"""A new game's first frame, drawn before the code that reads scores and keeps games is loaded.

It is the play screen without its record, so the real one only fills that in.
"""

import os

from arcade import games
from arcade.core.setup import Setup
from arcade.draw.region import Region
from arcade.settings import Settings
from arcade.store import folder
from arcade.terminal.console import Display
from arcade.ui.playing.clock import GameClock
from arcade.ui.widgets.game_panel import GamePanel
from arcade.ui.widgets.keybar import playing_hints


def draw_first_frame(display: Display, setup: Setup, settings: Settings, score_folder: str) -> None:
    if _may_be_resumed(setup, score_folder):  # then a question comes first
        return
    mode = games.mode_of(setup)
    game = mode.start(mode.complete(setup))
    width, height = mode.view.needs(game)
    canvas = display.canvas((width, height))
    if width <= canvas.width and height <= canvas.height:
        context = games.context_of(setup, settings.values)._replace(best="")
        panel = GamePanel(Region(canvas), mode, game, context, 0)
        panel.draw_banner(GameClock().banner)
        panel.draw_bar(playing_hints(settings.bindings(mode.keymap)))
        display.show(canvas)


def _may_be_resumed(setup: Setup, score_folder: str) -> bool:
    try:
        names = os.listdir(folder.of_this_account(score_folder, "unfinished"))
    except OSError:
        return False
    return any(f".{setup.game}.{setup.mode}." in name for name in names)
