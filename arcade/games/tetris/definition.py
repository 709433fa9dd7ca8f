"""Tetris as the arcade sees it."""

from importlib import import_module

from arcade.core.game import Game, GameStatus
from arcade.games.definition import BotCommandSpec, GameDefinition, ReplayTextExport
from arcade.games.tetris import fumen, settings
from arcade.games.tetris.rules.classic import LINE_POINTS
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.sandbox import SANDBOX

# The files in modes/, in the order of the start screen. The first is the default.
_MODES = (
    "marathon",
    "sprint",
    "ultra",
    "dig",
    "versus",
    "puzzle",
    "practice",
    "nes",
    "classic",
)


def _tally(games: list[GameStatus]) -> dict[str, float]:
    return {
        "pieces": sum(game.figures["pieces"] for game in games),
        "lines": sum(game.figures["lines"] for game in games),
        "top_outs": sum(game.outcome == "lost" for game in games),
    }


def _rows_sent(well: Game) -> int:
    """In a match, after cancelling. Alone, all that its clears were worth."""
    return well.figures.get("sent", well.attack) if isinstance(well, Well) else 0


DEFINITION = GameDefinition(
    "tetris",
    tuple(import_module(f"{__package__}.modes.{name}").MODE for name in _MODES),
    settings=settings.SETTINGS,
    bot_command=BotCommandSpec(_tally, stop_at=("pieces", 10_000), rows_sent=_rows_sent),
    original_record=("classic", LINE_POINTS),
    sandbox=SANDBOX,
    todays_modes=("sprint", "puzzle"),
    totals={
        "lines": ("line", "lines"),
        "pieces": ("piece", "pieces"),
        "tetrises": ("tetris", "tetrises"),
        "t_spins": ("T-spin", "T-spins"),
    },
    exports=(
        ReplayTextExport("fumen", "print a game of modern Tetris as a fumen", fumen.of_a_game),
    ),
)
