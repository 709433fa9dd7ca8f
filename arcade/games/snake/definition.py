"""Snake as the arcade sees it."""

from arcade.core.game import Status
from arcade.games.definition import BotReport, GameDefinition
from arcade.games.snake import modes


def _tally(games: list[Status]) -> dict[str, float]:
    tally: dict[str, float] = {"wins": sum(game.outcome == "won" for game in games)}
    for name in ("steps", "length"):
        if name in games[0].figures:  # a match counts no steps
            tally[f"mean_{name}"] = round(sum(game.figures[name] for game in games) / len(games), 1)
    return tally


DEFINITION = GameDefinition(
    "snake",
    (
        modes.NormalMode(),
        modes.ClassicMode(),
        modes.WrapMode(),
        modes.MazeMode(),
        modes.VersusMode(),
    ),
    bot_report=BotReport(_tally, options=(modes.SIZE,)),
)
