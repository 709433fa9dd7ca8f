"""Tetris as the arcade sees it."""

from importlib import import_module

from arcade.games.tetris import fumen, settings
from arcade.games.tetris.bot_command import TetrisBotCommand
from arcade.games.tetris.rules.classic import LINE_POINTS
from arcade.games.tetris.sandbox import SANDBOX
from arcade.games.tetris.views.preview import paint_preview
from arcade.kit import GameDefinition, ReplayTextExport

# The files in modes/, in the order of the start screen. The first is the default.
_MODES = (
    "marathon",
    "sprint",
    "ultra",
    "dig",
    "survival",
    "versus",
    "puzzle",
    "opener",
    "practice",
    "nes",
    "classic",
)


DEFINITION = GameDefinition(
    "tetris",
    tuple(import_module(f"{__package__}.modes.{name}").MODE for name in _MODES),
    settings=settings.SETTINGS,
    bot_command=TetrisBotCommand(),
    original_record=("classic", LINE_POINTS),
    sandbox=SANDBOX,
    daily_games=lambda day: [("sprint", {}), ("puzzle", {})],
    preview=paint_preview,
    totals={
        "lines": ("line", "lines"),
        "pieces": ("piece", "pieces"),
        "tetrises": ("four-line clear", "four-line clears"),
        "t_spins": ("T-spin", "T-spins"),
    },
    other_names=settings.OTHER_NAMES,
    exports=(
        ReplayTextExport("fumen", "print a game of modern Tetris as a fumen code", fumen.of_a_game),
    ),
)
