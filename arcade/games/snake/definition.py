"""Snake as the arcade sees it: its keys, its options and its modes."""

import re
from typing import Any

from arcade.core.errors import UsageError
from arcade.core.game import GameStatus
from arcade.core.keys import GameButton, Keymap, steering
from arcade.core.setup import GameSetup, Options
from arcade.games.definition import BotCommandSpec, GameDefinition
from arcade.games.match import SeatedAutoPlayer
from arcade.games.modes import MatchMode, SoloMode, Summary
from arcade.games.options import BOT_LEVEL, BOTS_OR_NONE, PLAYERS, Option
from arcade.games.snake.bots.match import SnakeMatchBot
from arcade.games.snake.bots.solo import SnakeBot
from arcade.games.snake.rules import levels
from arcade.games.snake.rules.arena import MAX_SIDE, SnakeArena
from arcade.games.snake.rules.match import SnakeMatch
from arcade.games.snake.rules.solo import QUOTA, STEP_MS, SnakeDifficulty, SoloSnakeGame
from arcade.games.snake.views import posters
from arcade.games.snake.views.match import SnakeMatchView
from arcade.games.snake.views.solo import SnakeView

KEYMAP = Keymap(
    "snake",
    {
        "left": GameButton(("left", "a", "h"), "go left", "steer"),
        "up": GameButton(("up", "w", "k"), "go up", "steer"),
        "down": GameButton(("down", "s", "j"), "go down", "steer"),
        "right": GameButton(("right", "d", "l"), "go right", "steer"),
    },
    key_presets={"WASD": steering("aswd"), "vi": steering("hjkl")},
)
MAZE = KEYMAP._replace(fixed={"enter": "pause", "esc": "quit"})
_MIN_SIDE = 4
_SIZES = ("10x10", "15x15", "20x20", "30x20", "39x20", "58x30", "78x40")
_SIDES = f"each side from {_MIN_SIDE} to {MAX_SIDE}"
_GROWING = "Eat the fruit to grow, for 10 points each. The pace rises as you do."
_SPEED_HELP = ("Speed", "how fast the snake goes, from 1 to 9")
_TIME_HELP = ("Time", "how long you have played, without pauses")
_BEST_HELP = ("Best", "the record for this mode with these options")
_LENGTH_HELP = ("Length", "the cells that the snake covers; each fruit adds one")


def _of_player(number: int, word: str, keys: str) -> dict[str, GameButton]:
    ways = zip(("up", "left", "down", "right"), keys.split(), strict=True)
    player = f"player {number}"
    return {
        f"{word}_{way}": GameButton((key,), f"{player}: go {way}", player, sends=f"{number} {way}")
        for way, key in ways
    }


TWO_PLAYERS = Keymap(
    "snake-two", _of_player(1, "one", "w a s d") | _of_player(2, "two", "up left down right")
)


class BoardSizeOption(Option[str]):
    metavar = "WxH"

    def __init__(self, default: str) -> None:
        super().__init__("size", f"the board, in cells; {_SIDES}", default, _SIZES)

    def read(self, text: str, may_open_a_file: bool) -> str:
        self.check(text.lower())
        return text.lower()

    def check(self, value: object) -> None:
        sides = re.fullmatch(r"([1-9][0-9]{0,2})x([1-9][0-9]{0,2})", str(value))
        if not sides or not all(_MIN_SIDE <= int(side) <= MAX_SIDE for side in sides.groups()):
            raise UsageError(f"size must be WxH, {_SIDES}")

    def sides(self, options: Options) -> tuple[int, int]:
        width, height = self.of(options).split("x")
        return int(width), int(height)


def _speed(default: int) -> Option[int]:
    return Option("speed", "how fast the snake starts", default, range(1, len(STEP_MS) + 1))


SIZE, _CLASSIC_SIZE = BoardSizeOption("39x20"), BoardSizeOption("15x15")
_SPEED, _CLASSIC_SPEED, _MAZE_SPEED = _speed(4), _speed(1), _speed(6)
_FIRST_MAZE = levels.MazeOption()


class NormalSnakeMode(SoloMode):
    name = "normal"
    poster = posters.NORMAL
    blurb = "eat, grow, and speed up"
    help = f"{_GROWING} The walls and your own body kill. Fill the board to win."
    keymap = KEYMAP
    view = SnakeView
    options: tuple[Option[Any], ...] = (_SPEED, SIZE)
    figure_help = (
        ("Score", "10 points a fruit"),
        _BEST_HELP,
        _LENGTH_HELP,
        ("Speed", "from 1 to 9, and 9+ beyond; the pace doubles over 80 fruit"),
        _TIME_HELP,
    )
    wraps = False

    def start(self, setup: GameSetup) -> SoloSnakeGame:
        width, height = SIZE.sides(setup.options)
        arena = SnakeArena(width, height, (max(width // 4, 2), height // 2), wraps=self.wraps)
        return SoloSnakeGame(
            setup.seed, [arena], SnakeDifficulty(_SPEED.of(setup.options), rising=True)
        )

    def bot(self, seed: int) -> SnakeBot:
        return SnakeBot()


class WrapMode(NormalSnakeMode):
    name = "wrap"
    poster = posters.WRAP
    blurb = "the edges lead round"
    help = f"{_GROWING} The edges lead round; only your own body kills. Fill the board to win."
    wraps = True


class ClassicSnakeMode(NormalSnakeMode):
    name = "classic"
    poster = posters.CLASSIC
    blurb = "a small board at a steady pace"
    help = (
        "Eat the fruit to grow, for a point each. The walls and your own body kill. Fill the board"
        " to win."
    )
    options = (_CLASSIC_SPEED, _CLASSIC_SIZE)
    figure_help = (("Score", "a point a fruit"), _BEST_HELP, _LENGTH_HELP, _SPEED_HELP, _TIME_HELP)

    def start(self, setup: GameSetup) -> SoloSnakeGame:
        width, height = _CLASSIC_SIZE.sides(setup.options)
        length = min(5, width - 1)
        arena = SnakeArena(width, height, (length - 1, 0), length=length)
        speed = _CLASSIC_SPEED.of(setup.options)
        return SoloSnakeGame(setup.seed, [arena], SnakeDifficulty(speed, points=1))


class MazeMode(NormalSnakeMode):
    name = "maze"
    poster = posters.MAZE
    blurb = "eight levels of obstacles"
    help = (
        f"Eat {QUOTA} fruit to open the next level, and finish the last level to win. Walls,"
        " obstacles and your own body kill."
    )
    keymap = MAZE
    options = (_FIRST_MAZE, _MAZE_SPEED)
    figure_help = (
        ("Score", "10 points a fruit, over all levels"),
        _BEST_HELP,
        ("Fruit", f"eaten in this level; {QUOTA} clear it"),
        _SPEED_HELP,
        _TIME_HELP,
    )

    def start(self, setup: GameSetup) -> SoloSnakeGame:
        arenas = levels.arenas_from(_FIRST_MAZE.of(setup.options))
        speed = _MAZE_SPEED.of(setup.options)
        return SoloSnakeGame(setup.seed, arenas, SnakeDifficulty(speed, quota=QUOTA))


class SnakeVersusMode(MatchMode):
    name = "versus"
    poster = posters.VERSUS
    blurb = "be the last snake on the board"
    help = (
        "Be the last snake on the board. The walls and every body kill, so cut the others off. When"
        " heads meet, only the longest snake lives: eat the fruit to grow. Yours has scales,"
        " and the others wear their numbers. After two minutes every snake keeps growing."
    )
    keymap, shared_keymap = KEYMAP, TWO_PLAYERS
    view = SnakeMatchView
    rules = first_ladder_rules = 2
    options = (BOT_LEVEL, _SPEED, BOTS_OR_NONE, PLAYERS)
    figure_help = (
        ("Score", "10 points a fruit; it does not decide the match"),
        ("Best", "the highest level of bot that anybody has beaten with these options"),
        ("Time", "from 2:00 on, every snake grows on each fourth step"),
        ("Border", "each snake's number, name and length, or its place once it is out"),
    )

    def start(self, setup: GameSetup) -> SnakeMatch:
        speed = _SPEED.of(setup.options)
        return SnakeMatch(setup.seed, self.seats(setup), speed, starts_fairly=setup.rules > 1)

    def seat_bot(self, seed: int, seat: int, level: int) -> SnakeMatchBot:
        return SnakeMatchBot(seed, seat, level)

    def bot(self, seed: int) -> SeatedAutoPlayer:
        return SeatedAutoPlayer(self.seat_bot(seed, 0, self.bot_levels[-1]), 0)

    def summary(self, game: SnakeMatch, ms: int) -> Summary:
        people = [game.score_of(n)[1] for n, seat in enumerate(game.seats) if not seat.is_a_bot]
        return [
            (name.capitalize(), " and ".join(str(figures[name]) for figures in people))
            for name in people[0]
        ]


def _tally(games: list[GameStatus]) -> dict[str, float]:
    tally: dict[str, float] = {"wins": sum(game.outcome == "won" for game in games)}
    for name in ("steps", "length"):
        if name in games[0].figures:  # a match counts no steps
            tally[f"mean_{name}"] = round(sum(game.figures[name] for game in games) / len(games), 1)
    return tally


DEFINITION = GameDefinition(
    "snake",
    (
        NormalSnakeMode(),
        WrapMode(),
        MazeMode(),
        SnakeVersusMode(),
        ClassicSnakeMode(),
    ),
    bot_command=BotCommandSpec(_tally, options=(SIZE,)),
    todays_modes=("normal",),
    totals={"fruit": ("fruit", "fruit")},
)
