"""Snake as the arcade sees it."""

from arcade.games.snake import modes
from arcade.games.snake.options import GOAL, TWISTS
from arcade.kit import BotCommand, GameDefinition, GameStatus, Values


class _SnakeBotCommand(BotCommand):
    options = (modes.NormalSnakeMode.size, GOAL, *TWISTS)

    def tally(self, games: list[GameStatus], flags: Values) -> dict[str, float]:
        tally: dict[str, float] = {"wins": sum(game.outcome == "won" for game in games)}
        for name in ("steps", "length"):
            if name in games[0].figures:  # a match counts no steps
                tally[f"mean_{name}"] = round(
                    sum(game.figures[name] for game in games) / len(games), 1
                )
        return tally


DEFINITION = GameDefinition(
    "snake",
    (
        modes.NormalSnakeMode(),
        modes.WrapMode(),
        modes.SnakeSprintMode(),
        modes.MazeMode(),
        modes.SnakeVersusMode(),
        modes.ClassicSnakeMode(),
    ),
    bot_command=_SnakeBotCommand(),
    todays_modes=("normal",),
    totals={"fruit": ("fruit", "fruit")},
)
