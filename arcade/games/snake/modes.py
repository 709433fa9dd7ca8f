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
_GROWING = "Eat the fruit to grow, for 10 points each. The pace rises as you do."
_SCORE_HELP = ("Score", "10 points a fruit")
_SPEED_HELP = ("Speed", "how fast the snake goes, from 1 to 9")
_TIME_HELP = ("Time", "how long you have played, without pauses")
_BEST_HELP = ("Best", "the record for this mode with these options")
_LENGTH_HELP = ("Length", "the cells that the snake covers; each fruit adds one")
_FIRST_MAZE = levels.MazeOption()
_MAZE_SPEED = speed_option(6)
_STEPS_A_FRUIT = Chart(
    "Steps a fruit",
    lambda game: game.figures["steps"] / max(game.figures["fruit"], 1),
    "{:.1f}",
    lower_is_better=True,
)


class SoloSnakeMode(Mode):
    keymap = KEYMAP
    view: type[SnakeView[Any]] = SnakeView
    rewind_ms = _REWIND_MS

    def bot(self, seed: int) -> SnakeBot:
        return SnakeBot()


class NormalSnakeMode(SoloSnakeMode):
    name = "normal"
    poster = posters.NORMAL
    blurb = "eat, grow, and speed up"
    help = f"{_GROWING} The walls and your own body kill. Fill the board to win."
    speed, size = speed_option(4), BoardSizeOption(LARGE)
    options: tuple[Option[Any], ...] = (speed, size, *TWISTS)
    figure_help: tuple[tuple[str, str], ...] = (
        _SCORE_HELP,
        _BEST_HELP,
        _LENGTH_HELP,
        ("Speed", "from 1 to 9, and 9+ beyond; the pace doubles over 80 fruit"),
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
    blurb = "the edges lead round"
    help = f"{_GROWING} The edges lead round; only your own body kills. Fill the board to win."
    wraps = True


class SnakeSprintMode(NormalSnakeMode):
    name = "sprint"
    poster = posters.SPRINT
    blurb = "25 fruit against the clock, or 50 or 100"
    help = (
        "Eat the fruit in the least time. The pace is steady, so the shortest way wins. The walls"
        " and your own body kill."
    )
    view = SnakeSprintView
    speed, size = speed_option(5), BoardSizeOption(MEDIUM)
    options = (GOAL, speed, size, *TWISTS)
    figure_help = (
        _SCORE_HELP,
        ("Best", "the fastest finish with these options"),
        ("Fruit", "eaten, and the goal; each fifth of it is timed against your best"),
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
        return ResultContents(
            victory="FINISHED",
            what_was_left=f"{game.goal - game.fruit} fruit left" if game.fruit < game.goal else "",
            highlights=split_rows(game.marks_passed, "fruit", game.figures(), ending.own_best),
            figures=[("Steps", str(game.steps)), (_STEPS_A_FRUIT.label, pace)],
        )


class ClassicSnakeMode(SoloSnakeMode):
    name = "classic"
    poster = posters.CLASSIC
    blurb = "a small board at a steady pace"
    help = (
        "Eat the fruit to grow, for a point each. The walls and your own body kill. Fill the board"
        " to win."
    )
    speed, size = speed_option(1), BoardSizeOption("15x15")
    options = (speed, size)
    scoring = Scoring(starts_with_a_record_of_zero=True)
    figure_help = (("Score", "a point a fruit"), _BEST_HELP, _LENGTH_HELP, _SPEED_HELP, _TIME_HELP)

    def start(self, setup: GameSetup) -> SoloSnakeGame:
        width, height = self.size.sides(setup.options)
        length = min(5, width - 1)
        arena = SnakeArena(width, height, (length - 1, 0), length=length)
        speed = self.speed.of(setup.options)
        return SoloSnakeGame(setup.seed, [arena], SnakeDifficulty(speed, points=1))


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
    poster = posters.MAZE
    blurb = "eight levels of obstacles"
    help = (
        f"Eat {QUOTA} fruit to open the next level, and finish the last level to win. Walls,"
        " obstacles and your own body kill. A cleared level earns a star, two within 130% of its"
        " par, and three at par, which is the bot's usual time."
    )
    keymap = MAZE_KEYS
    view = MazeView
    scoring = _MazeScoring()
    stages = Stages(_mazes_ahead, "Each speed has its own.")
    speed = _MAZE_SPEED
    options = (_FIRST_MAZE, speed)
    figure_help = (
        ("Score", "10 points a fruit, over all levels"),
        _BEST_HELP,
        ("Fruit", f"eaten in this level; {QUOTA} clear it"),
        _SPEED_HELP,
        _TIME_HELP,
        ("Maze", "the time in this level, which earns its stars"),
    )

    def start(self, setup: GameSetup) -> MazeRun:
        arenas = levels.arenas_from(_FIRST_MAZE.of(setup.options))
        speed = self.speed.of(setup.options)
        return MazeRun(setup.seed, arenas, SnakeDifficulty(speed, quota=QUOTA))

    def actions(self, setup: GameSetup) -> Sequence[str]:
        return (*self.keymap.actions, LEAVE)

    def result(self, ending: Ending) -> ResultContents:
        game: MazeRun = ending.game
        fruit = "Fruit", str(game.fruit)
        if stages := _mazes_ahead(ending.setup.options):
            stars = stage_rows(stages, ending.status.figures, ending.own_best)
            return ResultContents(
                highlights=stars, figures=[fruit, ("Levels", str(game.levels_cleared))]
            )
        left = f"{QUOTA - game.fruit} fruit left" if game.outcome == "lost" else ""
        return ResultContents(what_was_left=left, figures=[fruit])


class SnakeVersusMode(MatchMode):
    name = "versus"
    poster = posters.VERSUS
    blurb = "be the last snake on the board"
    help = (
        "Be the last snake on the board. The walls and every body kill, so cut the others off. When"
        " heads meet, only the longest snake lives: eat the fruit to grow. A dead snake turns into"
        " fruit. Yours has scales, and the others wear their numbers. After two minutes every snake"
        " keeps growing."
    )
    keymap, shared_keymap = KEYMAP, TWO_PLAYERS
    view = SnakeMatchView
    rules = RULES
    scoring = MatchScoring(first_ladder_rules=2)
    rewind_ms = _REWIND_MS
    speed = speed_option(4)
    options = (BOT_LEVEL, speed, BOTS_OR_NONE, PLAYERS, TEAM_COUNT, SERIES)
    figure_help = (
        ("Score", "10 points a fruit; it does not decide the match"),
        ("Best", "the highest level of bot that anybody has beaten with these options"),
        ("Time", "from 2:00 on, every snake grows on each fourth step"),
        ("Border", "each snake's number, name and length, or its place once it is out"),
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
        figures = {"Length": len(snake.body), "KOs": snake.knockouts, "Fruit": snake.fruit}
        return [(label, str(figure)) for label, figure in figures.items()]

    def result(self, ending: Ending) -> ResultContents:
        game: SnakeMatch = ending.game
        people = [game.score_of(n)[1] for n, seat in enumerate(game.seats) if not seat.is_a_bot]
        own = [
            (name.capitalize(), " and ".join(str(figures[name]) for figures in people))
            for name in people[0]
        ]
        contents = super().result(ending)
        return contents._replace(figures=[*own, *contents.figures])
