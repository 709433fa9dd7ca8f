import re

from arcade.cabinet import Cabinet, Mode, Option, Scene, Setup, View
from arcade.canvas import Canvas
from arcade.errors import UsageError
from arcade.game import Pilot, Status
from arcade.games.snake import keys, levels
from arcade.games.snake.arena import MAX_SIDE, Arena
from arcade.games.snake.rules import QUOTA, STEP_MS, Snake, Terms
from arcade.games.snake.view import SnakeView

_MIN_SIDE = 4
_OPEN_BOARD: dict[str, int | str] = {"speed": 4, "size": "39x20"}
_GROWING = "Eat the fruit to grow, for 10 points each. The pace rises as you do."


class SizeOption(Option):
    def __init__(self) -> None:
        super().__init__("size", f"the board, in cells; each side from {_MIN_SIDE} to {MAX_SIDE}")
        self.metavar = "WxH"

    def read(self, text: str) -> str:
        self.check(text.lower())
        return text.lower()

    def check(self, value: object) -> None:
        sides = isinstance(value, str) and re.fullmatch(
            r"([1-9][0-9]{0,2})x([1-9][0-9]{0,2})", value
        )
        if not sides or not all(_MIN_SIDE <= int(side) <= MAX_SIDE for side in sides.groups()):
            raise UsageError(f"size must be WxH, each side from {_MIN_SIDE} to {MAX_SIDE}")


class SnakeCabinet(Cabinet[Snake]):
    name = "snake"
    modes = (
        Mode(
            "normal",
            "faster as you grow",
            f"{_GROWING} The walls and your own body kill. Fill the board to win.",
            keys.KEYMAP,
            _OPEN_BOARD,
        ),
        Mode(
            "classic",
            "the Qt original: small, slow",
            "Eat the fruit to grow, for a point each. The walls and your own body kill. Fill the"
            " board to win.",
            keys.KEYMAP,
            {"speed": 1, "size": "15x15"},
        ),
        Mode(
            "wrap",
            "the edges lead round",
            f"{_GROWING} The edges lead round; only your own body kills. Fill the board to win.",
            keys.KEYMAP,
            _OPEN_BOARD,
        ),
        Mode(
            "maze",
            "eight levels of obstacles",
            f"Eat {QUOTA} fruit to open the next level, and finish the last level to win. Walls,"
            " obstacles and your own body kill.",
            keys.KEYMAP,
            {"speed": 6, "level": levels.NAMES[0]},
            original_keys=keys.MAZE_KEYS,
        ),
    )
    options = (
        levels.LevelOption(),
        Option("speed", "how fast the snake starts", 1, len(STEP_MS)),
        SizeOption(),
    )
    has_bot = True

    def start(self, setup: Setup) -> Snake:
        options = self.options_of(setup)
        speed = int(options["speed"])
        if setup.mode == "maze":
            arenas = levels.arenas_from(str(options["level"]))
            return Snake(setup.seed, arenas, Terms(speed, quota=QUOTA))
        width, height = map(int, str(options["size"]).split("x"))
        if setup.mode == "classic":
            length = min(5, width - 1)
            arena = Arena(width, height, (length - 1, 0), length=length)
            return Snake(setup.seed, [arena], Terms(speed, points=1))
        arena = Arena(width, height, (max(width // 4, 2), height // 2), wraps=setup.mode == "wrap")
        return Snake(setup.seed, [arena], Terms(speed, rising=True))

    def needs(self, game: Snake) -> tuple[int, int]:
        return SnakeView.needs(game)

    def view(self, game: Snake, canvas: Canvas, scene: Scene) -> View:
        return SnakeView(game, canvas, scene)

    def bot(self, setup: Setup) -> Pilot[Snake]:
        from arcade.games.snake.bot import SnakeBot

        return SnakeBot()

    def tally(self, games: list[Status]) -> dict[str, float]:
        return {
            "wins": sum(game.outcome == "won" for game in games),
            "mean_steps": round(sum(game.figures["steps"] for game in games) / len(games), 1),
            "mean_length": round(sum(game.figures["length"] for game in games) / len(games), 1),
        }


CABINET = SnakeCabinet()
