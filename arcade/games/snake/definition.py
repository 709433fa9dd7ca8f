"""Snake as the arcade sees it."""

from arcade.games.snake import modes
from arcade.games.snake.daily import daily_snake
from arcade.games.snake.options import GOAL, LARGE, TWISTS
from arcade.games.snake.views.preview import paint_preview
from arcade.kit import BotCommand, GameDefinition, GameStatus, Values


class _SnakeBotCommand(BotCommand):
    options = (modes.NormalSnakeMode.size, GOAL, *TWISTS)

    def implied_by(self, flags: Values) -> Values:
        """The bot is measured on the large board, where its speed and its skill show."""
        has_a_small_board = flags.get("mode") in (None, "normal", "wrap") and not flags.get("goal")
        return {"size": flags.get("size") or LARGE} if has_a_small_board else {}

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
    daily_games=daily_snake,
    preview=paint_preview,
    totals={"fruit": ("fruit", "fruit")},
)
