"""Snake as the arcade sees it."""

import re
from typing import Any

from arcade.core.errors import UsageError
from arcade.core.game import AutoPlayer, Status
from arcade.core.setup import BOT_LEVELS, SEATS, Option, Options, Setup
from arcade.games.definition import BotReport, GameDefinition, Mode
from arcade.games.snake import keys
from arcade.games.snake.rules import levels
from arcade.games.snake.rules.arena import MAX_SIDE, Arena
from arcade.games.snake.rules.solo import QUOTA, STEP_MS, Snake, SnakeDifficulty
from arcade.games.snake.views.solo import SnakeView

_MIN_SIDE = 4
_GROWING = "Eat the fruit to grow, for 10 points each. The pace rises as you do."
_SPEED_HELP = ("Speed", "how fast the snake goes, from 1 to 9")
_TIME_HELP = ("Time", "how long you have played, without pauses")
_BEST_HELP = ("Best", "the record for this mode with these options")
_LENGTH_HELP = ("Length", "the cells that the snake covers; each fruit adds one")
_GROWING_FIGURES = (
    ("Score", "10 points a fruit"),
    _BEST_HELP,
    _LENGTH_HELP,
    ("Speed", "from 1 to 9, and 9+ beyond; the pace doubles over 80 fruit"),
    _TIME_HELP,
)
_CLASSIC_FIGURES = (("Score", "a point a fruit"), _BEST_HELP, _LENGTH_HELP, _SPEED_HELP, _TIME_HELP)
_MAZE_FIGURES = (
    ("Score", "10 points a fruit, over all levels"),
    _BEST_HELP,
    ("Fruit", f"eaten in this level; {QUOTA} clear it"),
    _SPEED_HELP,
    _TIME_HELP,
)
_VERSUS_FIGURES = (
    ("Score", "10 points a fruit; it does not decide the match"),
    ("Best", "against bots: the fastest win with these options"),
    ("Time", "from 2:00 on, every snake grows on each fourth step"),
    ("Border", "each snake's number, name and length, or its place once it is out"),
)


class PlayersOption(Option):
    def __init__(self) -> None:
        super().__init__("players", "in versus: 2 share the keyboard, WASD and the arrows", 1, 2)

    def implies(self, value: int | str) -> Options:
        return {"bots": 0} if value == 2 else {}


class SizeOption(Option):
    def __init__(self) -> None:
        super().__init__("size", f"the board, in cells; each side from {_MIN_SIDE} to {MAX_SIDE}")
        self.metavar = "WxH"
        self.choices = ("10x10", "15x15", "20x20", "30x20", "39x20", "58x30", "78x40")

    def read(self, text: str) -> str:
        self.check(text.lower())
        return text.lower()

    def check(self, value: object) -> None:
        sides = isinstance(value, str) and re.fullmatch(
            r"([1-9][0-9]{0,2})x([1-9][0-9]{0,2})", value
        )
        if not sides or not all(_MIN_SIDE <= int(side) <= MAX_SIDE for side in sides.groups()):
            raise UsageError(f"size must be WxH, each side from {_MIN_SIDE} to {MAX_SIDE}")


def _size(setup: Setup) -> tuple[int, int]:
    width, height = str(setup.options["size"]).split("x")
    return int(width), int(height)


def _start_open(setup: Setup, wraps: bool = False) -> Snake:
    width, height = _size(setup)
    arena = Arena(width, height, (max(width // 4, 2), height // 2), wraps=wraps)
    return Snake(setup.seed, [arena], SnakeDifficulty(int(setup.options["speed"]), rising=True))


def _start_classic(setup: Setup) -> Snake:
    width, height = _size(setup)
    length = min(5, width - 1)
    arena = Arena(width, height, (length - 1, 0), length=length)
    return Snake(setup.seed, [arena], SnakeDifficulty(int(setup.options["speed"]), points=1))


def _start_maze(setup: Setup) -> Snake:
    arenas = levels.arenas_from(str(setup.options["level"]))
    return Snake(setup.seed, arenas, SnakeDifficulty(int(setup.options["speed"]), quota=QUOTA))


def _bot(setup: Setup) -> AutoPlayer[Snake]:
    from arcade.games.snake.bots.solo import SnakeBot  # most launches never need it

    return SnakeBot()


def _versus(setup: Setup) -> Mode:
    from arcade.games.snake.versus_mode import refined  # most launches never need it

    return refined(_VERSUS, setup)


def _versus_bot(setup: Setup) -> AutoPlayer[Any]:
    bot = _versus(setup).bot
    assert bot
    return bot(setup)


def _tally(games: list[Status]) -> dict[str, float]:
    tally: dict[str, float] = {"wins": sum(game.outcome == "won" for game in games)}
    for name in ("steps", "length"):
        if name in games[0].figures:  # a match counts no steps
            tally[f"mean_{name}"] = round(sum(game.figures[name] for game in games) / len(games), 1)
    return tally


_NORMAL = Mode(
    "normal",
    "eat, grow, and speed up",
    f"{_GROWING} The walls and your own body kill. Fill the board to win.",
    keys.KEYMAP,
    _start_open,
    SnakeView,
    defaults={"speed": 4, "size": "39x20"},
    figure_help=_GROWING_FIGURES,
    bot=_bot,
)
_CLASSIC = _NORMAL._replace(
    name="classic",
    blurb="a small board at a steady pace",
    help="Eat the fruit to grow, for a point each. The walls and your own body kill. Fill the board"
    " to win.",
    start=_start_classic,
    defaults={"speed": 1, "size": "15x15"},
    figure_help=_CLASSIC_FIGURES,
)
_WRAP = _NORMAL._replace(
    name="wrap",
    blurb="the edges lead round",
    help=f"{_GROWING} The edges lead round; only your own body kills. Fill the board to win.",
    start=lambda setup: _start_open(setup, wraps=True),
)
_MAZE = _NORMAL._replace(
    name="maze",
    blurb="eight levels of obstacles",
    help=f"Eat {QUOTA} fruit to open the next level, and finish the last level to win. Walls,"
    " obstacles and your own body kill.",
    keymap=keys.MAZE,
    start=_start_maze,
    defaults={"speed": 6, "level": levels.NAMES[0]},
    figure_help=_MAZE_FIGURES,
)
_VERSUS = _NORMAL._replace(
    name="versus",
    blurb="be the last snake on the board",
    help="Be the last snake on the board. The walls and every body kill, so cut the others off."
    " When heads meet, only the longest snake lives: eat the fruit to grow. Yours is the solid one,"
    " and the others wear their numbers. After two minutes every snake keeps growing.",
    start=lambda setup: _versus(setup).start(setup),
    defaults={"bots": 1, "players": 1, "level": 1, "speed": 4},
    options=(Option("level", "the bots' strength", BOT_LEVELS[0], BOT_LEVELS[-1]),),
    captions={"level": "Bot strength"},
    figure_help=_VERSUS_FIGURES,
    by_time=True,
    bot=_versus_bot,
    rival_strength="level",
    refine=_versus,
)
_SIZE = SizeOption()

DEFINITION = GameDefinition(
    "snake",
    (_NORMAL, _CLASSIC, _WRAP, _MAZE, _VERSUS),
    (
        levels.LevelOption(),
        Option("speed", "how fast the snake starts", 1, len(STEP_MS)),
        _SIZE,
        Option("bots", "in versus: how many bots play", 0, SEATS[-1] - 1),
        PlayersOption(),
    ),
    bot_report=BotReport(_tally, options=(_SIZE,)),
    more_keymaps=(keys.TWO_PLAYERS,),
)
