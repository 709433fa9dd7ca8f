"""Snake's modes."""

from collections.abc import Sequence
from typing import Any

from arcade.games.snake.bots.match import SnakeMatchBot
from arcade.games.snake.bots.solo import SnakeBot
from arcade.games.snake.keys import KEYMAP, MAZE_KEYS, TWO_PLAYERS
from arcade.games.snake.options import (
    FRUIT,
    GOAL,
    LARGE,
    MEDIUM,
    PORTALS,
    SMALL,
    TWISTS,
    WALLS,
    BoardSizeOption,
    speed_option,
)
from arcade.games.snake.rules import levels
from arcade.games.snake.rules.arena import SnakeArena
from arcade.games.snake.rules.levels import QUOTA
from arcade.games.snake.rules.match import RULES, SnakeMatch
from arcade.games.snake.rules.solo import FRUIT_A_WALL, SnakeDifficulty, SoloSnakeGame
from arcade.games.snake.rules.timed import MazeRun, SnakeSprint
from arcade.games.snake.views import posters
from arcade.games.snake.views.match import SnakeMatchView
from arcade.games.snake.views.solo import SnakeView
from arcade.games.snake.views.timed import MazeView, SnakeSprintView
from arcade.kit import (
    BOT_LEVEL,
    BOTS_OR_NONE,
    BY_LADDER,
    BY_SCORE,
    BY_TIME,
    LEAVE,
    PLAYERS,
    SERIES,
    TEAM_COUNT,
    Chart,
    Controls,
    Ending,
    GameSetup,
    MatchMode,
    MatchScoring,
    Mode,
    Option,
    Options,
    OtherRound,
    Poster,
    Race,
    Ranking,
    ResultContents,
    Scoring,
    SeatedAutoPlayer,
    Stage,
    Stages,
    Summary,
    UsageError,
    split_rows,
    stage_rows,
)

_REWIND_MS = 3000
_GROWING = "Eat the fruit to grow, for 10 points each. The snake speeds up as it grows."
_SCORE_HELP = ("Score", "10 points for each fruit")
_SPEED_HELP = ("Speed", "how fast the snake moves, from 1 to 9")
_TIME_HELP = ("Time", "how long you have played, without pauses")
_BEST_HELP = ("Best", "the highest score with these options")
_LENGTH_HELP = ("Length", "how many cells long the snake is")
_STEPS_A_FRUIT = Chart(
    "Steps per fruit",
    lambda game: game.figures["steps"] / max(game.figures["fruit"], 1),
    "{:.1f}",
    lower_is_better=True,
)


def _cause_of_the_end(game: SoloSnakeGame) -> str:
    if not game.has_crashed:
        return (
            "You filled the board." if game.outcome == "won" and not game.difficulty.quota else ""
        )
    hit_a_wall = game.arena.step(game.body[-1], game.heading) is None
    return "You hit a wall." if hit_a_wall else "You ran into yourself."


class SoloSnakeMode(Mode):
    keymap = KEYMAP
    view: type[SnakeView[Any]] = SnakeView
    rewind_ms = _REWIND_MS

    def bot(self, seed: int) -> SnakeBot:
        return SnakeBot()

    def result(self, ending: Ending) -> ResultContents:
        """The fruit and the length would only repeat the score."""
        return ResultContents(cause=_cause_of_the_end(ending.game))


class NormalSnakeMode(SoloSnakeMode):
    name = "normal"
    poster = posters.NORMAL
    blurb = "eat, grow, and speed up"
    help = f"{_GROWING} Do not hit a wall or your own body. Fill the board to win."
    speed, size = speed_option(4), BoardSizeOption(LARGE, usual=SMALL)
    options: tuple[Option[Any], ...] = (speed, size, *TWISTS)
    figure_help: tuple[tuple[str, str], ...] = (
        _SCORE_HELP,
        _BEST_HELP,
        _LENGTH_HELP,
        ("Speed", "how fast the snake moves, from 1 to 9, or 9+ if it is faster still"),
        _TIME_HELP,
    )
    wraps = False

    def start(self, setup: GameSetup) -> SoloSnakeGame:
        difficulty = self._difficulty(setup.options)._replace(rising=True)
        return SoloSnakeGame(setup.seed, [self._arena(setup.options)], difficulty)

    def controls(self, setup: GameSetup) -> Controls:
        chosen = [twist.effect for twist in (WALLS, PORTALS) if twist.name in setup.options]
        return super().controls(setup)._replace(help=" ".join([self.help, *chosen]))

    def _arena(self, options: Options) -> SnakeArena:
        width, height = self.size.sides(options)
        return SnakeArena(width, height, (max(width // 4, 2), height // 2), wraps=self.wraps)

    def _difficulty(self, options: Options) -> SnakeDifficulty:
        return SnakeDifficulty(
            self.speed.of(options),
            fruit_at_once=FRUIT.of(options),
            grows_walls=WALLS.of(options) == "on",
            has_portals=PORTALS.of(options) == "on",
        )


class WrapMode(NormalSnakeMode):
    name = "wrap"
    poster = posters.WRAP
    blurb = "go off one side, and come back on the other"
    help = (
        f"{_GROWING} Go off one side, and you come back on the other. Do not hit your own body."
        " Fill the board to win."
    )
    wraps = True


class SnakeSprintMode(NormalSnakeMode):
    name = "sprint"
    poster = posters.SPRINT
    blurb = "eat 25, 50 or 100 fruit as fast as you can"
    help = (
        "Eat all the fruit as fast as you can. The speed never changes, so the shortest route wins."
        " Do not hit a wall or your own body."
    )
    view = SnakeSprintView
    speed, size = speed_option(5), BoardSizeOption(MEDIUM)
    options = (GOAL, speed, size, *TWISTS)
    figure_help = (
        _SCORE_HELP,
        ("Best", "the fastest finish with these options"),
        ("Fruit", "how many you have eaten, and how many you need"),
        _TIME_HELP,
    )
    clock = "hides in a pause"
    scoring = Scoring(BY_TIME, (_STEPS_A_FRUIT,))
    race = Race(lambda game: int(game.fruit), ("fruit", "fruit"))

    def start(self, setup: GameSetup) -> SnakeSprint:
        difficulty = self._difficulty(setup.options)._replace(quota=GOAL.of(setup.options))
        return SnakeSprint(setup.seed, [self._arena(setup.options)], difficulty)

    def checked(self, options: Options) -> Options:
        options = super().checked(options)
        arena, goal = self._arena(options), GOAL.of(options)
        walls = goal // FRUIT_A_WALL if WALLS.of(options) == "on" else 0
        if arena.length + goal + walls > arena.width * arena.height:
            raise UsageError(f"a board of {self.size.of(options)} has no room for {goal} fruit")
        return options

    def result(self, ending: Ending) -> ResultContents:
        game: SnakeSprint = ending.game
        pace = f"{game.steps / game.fruit:.1f}" if game.fruit else "-"
        marks = [count for count in game.marks_passed if count < game.goal]
        return (
            super()
            .result(ending)
            ._replace(
                victory="FINISHED",
                what_was_left=(game.goal - game.fruit, "fruit") if game.fruit < game.goal else None,
                highlights=split_rows(marks, "fruit", game.figures(), ending.own_best),
                figures=[(_STEPS_A_FRUIT.label, pace)],
            )
        )


class ClassicSnakeMode(SoloSnakeMode):
    name = "classic"
    poster = posters.CLASSIC
    blurb = "a square board, at a steady speed"
    help = (
        "Eat the fruit to grow, for a point each. Do not hit a wall or your own body. Fill the"
        " board to win."
    )
    speed, size = speed_option(1), BoardSizeOption("15x15")
    options = (speed, size)
    scoring = Scoring(starts_with_a_record_of_zero=True)
    figure_help = (
        ("Score", "a point for each fruit"),
        _BEST_HELP,
        _LENGTH_HELP,
        _SPEED_HELP,
        _TIME_HELP,
    )

    def start(self, setup: GameSetup) -> SoloSnakeGame:
        width, height = self.size.sides(setup.options)
        length = min(5, width - 1)
        arena = SnakeArena(width, height, (length - 1, 0), length=length)
        speed = self.speed.of(setup.options)
        return SoloSnakeGame(setup.seed, [arena], SnakeDifficulty(speed, points=1))


_FIRST_MAZE = levels.MazeOption()
_MAZE_SPEED = speed_option(6)


def _first_maze(options: Options) -> tuple[str, Poster]:
    name = _FIRST_MAZE.of(options)
    return name, posters.poster_of(levels.built_in(name))


def _mazes_ahead(options: Options) -> list[Stage]:
    """The built-in mazes as stages. A game in a player's own maze has no stages."""
    if _FIRST_MAZE.is_from_a_file(_FIRST_MAZE.of(options)):
        return []
    return [levels.stage_of(name, _MAZE_SPEED.of(options)) for name in levels.NAMES]


class _MazeScoring(Scoring):
    def ranking_for(self, setup: GameSetup) -> Ranking:
        """Every win in a player's own maze has the same score, so the time ranks it."""
        return BY_SCORE if _mazes_ahead(setup.options) else BY_TIME

    def action_to_give_up(self, setup: GameSetup, game: MazeRun, ms: int) -> str:
        """Store an abandoned game that cleared a maze, so that the player keeps the stars."""
        return LEAVE if game.levels_cleared else ""


class MazeMode(SoloSnakeMode):
    name = "maze"
    blurb = "clear eight mazes for stars, or draw your own"
    help = (
        f"Eat {QUOTA} fruit to clear a maze, and clear the last maze to win. Do not hit a wall or"
        " your own body. A cleared maze earns up to three stars, for speed. To play your own maze,"
        " draw it in a text file with # for walls and > for the start, and run"
        " `arcade snake --level FILE`."
    )
    keymap = MAZE_KEYS
    view = MazeView
    scoring = _MazeScoring()
    stages = Stages(_mazes_ahead, _first_maze)
    speed = _MAZE_SPEED
    options = (_FIRST_MAZE, speed)
    figure_help = (
        ("Score", "10 points for each fruit, in all the mazes"),
        _BEST_HELP,
        ("Fruit", f"how many you have eaten in this maze. {QUOTA} clear it"),
        _SPEED_HELP,
        _TIME_HELP,
        ("This maze", "your time in this maze, which decides its stars"),
    )

    def start(self, setup: GameSetup) -> MazeRun:
        arenas = levels.arenas_from(_FIRST_MAZE.of(setup.options))
        speed = self.speed.of(setup.options)
        return MazeRun(setup.seed, arenas, SnakeDifficulty(speed, quota=QUOTA))

    def actions(self, setup: GameSetup) -> Sequence[str]:
        return (*self.keymap.actions, LEAVE)

    def result(self, ending: Ending) -> ResultContents:
        game: MazeRun = ending.game
        contents, setup, has_lost = super().result(ending), ending.setup, game.outcome == "lost"
        if not (stages := _mazes_ahead(setup.options)):
            left = (QUOTA - game.fruit, "fruit") if has_lost else None
            return contents._replace(what_was_left=left)
        here = self.checked({**setup.options, _FIRST_MAZE.name: game.arena.name})
        retry = OtherRound("r", "retry this maze", "retry", setup._replace(options=here))
        return contents._replace(
            highlights=stage_rows(stages, ending.status.figures, ending.own_best),
            other_round=retry if has_lost else None,
        )


class SnakeVersusMode(MatchMode):
    name = "versus"
    poster = posters.VERSUS
    blurb = "be the last snake on the board"
    help = (
        "Be the last snake on the board. A snake that hits a wall or any body is out, so cut the"
        " others off. When heads meet, only the longest snake survives, so eat fruit to grow. A"
        " dead snake turns into fruit. Your snake has a pattern, and the others have numbers. After"
        " two minutes, every snake keeps growing."
    )
    keymap, shared_keymap = KEYMAP, TWO_PLAYERS
    view = SnakeMatchView
    rules = RULES
    scoring = MatchScoring(ladders={2: BY_LADDER})
    rewind_ms = _REWIND_MS
    speed = speed_option(4)
    options = (BOT_LEVEL, speed, BOTS_OR_NONE, PLAYERS, TEAM_COUNT, SERIES)
    figure_help = (
        ("Score", "10 points for each fruit. It does not decide the match"),
        ("Best", "the highest level of bot that anybody has beaten with these options"),
        ("Time", "from 2:00 on, every snake grows on each fourth step"),
        ("Names", "each snake's length, or its place once it is out"),
    )

    def start(self, setup: GameSetup) -> SnakeMatch:
        speed = self.speed.of(setup.options)
        return SnakeMatch(setup.seed, self.controls(setup).seats, speed, setup.rules)

    def seat_bot(self, seed: int, seat: int, level: int) -> SnakeMatchBot:
        return SnakeMatchBot(seed, seat, level)

    def bot(self, seed: int) -> SeatedAutoPlayer:
        return SeatedAutoPlayer(self.seat_bot(seed, 0, self.bot_levels[-1]), 0)

    def seat_summary(self, game: SnakeMatch, seat: int) -> Summary:
        snake = game.snakes[seat]
        figures = {"Length": len(snake.body), "Knockouts": snake.knockouts}
        return [(label, str(figure)) for label, figure in figures.items()]
