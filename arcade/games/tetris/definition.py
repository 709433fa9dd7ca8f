"""Tetris as the arcade sees it."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from types import ModuleType

from arcade.core.errors import UsageError
from arcade.core.game import Figures, Game, Status
from arcade.core.setup import SEATS, Option, Setup
from arcade.games.definition import BotReport, GameDefinition, Mode
from arcade.games.tetris import figure_help, keys, settings, summary
from arcade.games.tetris.modes import RIVAL, SPRINT_LINES, DigWell, SprintWell, UltraWell, Versus
from arcade.games.tetris.rules.classic import LINE_POINTS, ClassicTetris
from arcade.games.tetris.rules.well import GRAVITY_MS, Well
from arcade.games.tetris.views import modern as view

_SCORING = (
    " One to four lines pay 100, 300, 500 and 800 times the level. T-spins, back-to-back clears,"
    " combos and perfect clears pay more."
)


# The stack from the top down, the held piece, and the queue: "T........./TT#######.|I|SZO".
_POSITION = r"(?:[.#IJLOSTZ]{10}(?:/[.#IJLOSTZ]{10}){0,22})?\|[IJLOSTZ]?\|[IJLOSTZ]*"


class _Lines(Option):
    def __init__(self) -> None:
        super().__init__("lines", f"in a sprint, how many to clear (default: {SPRINT_LINES})")
        self.choices, self.metavar = (20, SPRINT_LINES, 100), "20|40|100"

    def check(self, value: object) -> None:
        if type(value) is not int or value not in self.choices:
            raise UsageError("lines must be 20, 40 or 100")

    def label(self, value: int | str) -> str:
        return f"{value} lines"


class _Bots(Option):
    def __init__(self) -> None:
        super().__init__("bots", "in versus, how many bots you play against", 0, SEATS[-1] - 1)
        self.choices = self.choices[1:]  # only a room does without


class _Drill(Option):
    flag_value = "on"

    def __init__(self) -> None:
        super().__init__("drill", "in practice, take a piece back until it is placed cleanly")
        self.choices, self.caption = ("off", "on"), "Finesse drill"

    def check(self, value: object) -> None:
        if value not in self.choices:
            raise UsageError("drill must be on or off")

    def label(self, value: int | str) -> str:
        return "drill"


class _Fumen(Option):
    """The log keeps the position, and not the fumen."""

    def __init__(self) -> None:
        super().__init__("fumen", "practise on this position: a fumen, or a URL with one in it")
        self.choices, self.metavar = (), "TEXT"

    def read(self, text: str) -> str:
        from arcade.games.tetris.fumen import position_in

        return position_in(text)

    def check(self, value: object) -> None:
        if not (isinstance(value, str) and re.fullmatch(_POSITION, value)):
            raise UsageError("fumen must be a picture, a held piece and a queue")

    def label(self, value: int | str) -> str:
        from zlib import crc32

        return f"fumen {crc32(str(value).encode()):08x}"


def _bots() -> ModuleType:
    from arcade.games.tetris.bots import stacker as bot  # most launches never need it

    return bot


def _at_level(kind: type[Well]) -> Callable[[Setup], Well]:
    return lambda setup: kind(setup.seed, int(setup.options["level"]))


def _too_fast(figures: Figures, actions: list[str], ms: int) -> bool:
    return summary.is_too_fast(max(figures["pieces"], actions.count(RIVAL + "drop")), ms)


def _duel_or_match(setup: Setup) -> Mode:
    is_duel = not setup.seats and setup.options.get("bots", 1) == 1
    return _VERSUS if is_duel else _match()


@cache
def _match() -> Mode:
    from arcade.games.tetris import battle_mode  # most launches never need it

    return battle_mode.in_place_of(_VERSUS)


@cache
def _practice() -> Mode:
    from arcade.games.tetris.rules import practice
    from arcade.games.tetris.views import practice as practice_view  # most launches never need them

    return _PRACTICE._replace(start=practice.start, view=practice_view.PracticeView, refine=None)


def _to_fumen(game: Game, inputs: Iterable[tuple[int, str | None]], seat: int) -> str:
    from arcade.games.tetris.fumen import of_a_game

    return of_a_game(game, inputs, seat)


def _tally(games: list[Status]) -> dict[str, float]:
    return {
        "pieces": sum(game.figures["pieces"] for game in games),
        "lines": sum(game.figures["lines"] for game in games),
        "top_outs": sum(game.outcome == "lost" for game in games),
    }


_MARATHON = Mode(
    "marathon",
    "no end, and faster up to level 15",
    "Fill rows to clear them. Every ten lines bring a level; the pace stops rising at 15."
    + _SCORING,
    keys.MODERN,
    _at_level(Well),
    view.MarathonView,
    defaults={"level": 1},
    switches=(settings.COACH,),
    figure_help=figure_help.MARATHON,
    victory="FINISHED",
    summary=summary.of_a_well,
    charts=(summary.PACE, summary.FAULTS),
    coach_figures=("keys", "faults"),
    bot=lambda setup: _bots().StackerBot(),
    too_fast=_too_fast,
)
_CLASSIC = Mode(
    "classic",
    "a wide well, and bare rules",
    "Fill rows to clear them, for 10 points each. There is no hold, ghost or hard drop, and a piece"
    " turns only where it has room. The game ends when the stack reaches the second row from the"
    " top.",
    keys.CLASSIC,
    lambda setup: ClassicTetris(setup.seed),
    view.ClassicView,
    figure_help=figure_help.CLASSIC,
    charts=(summary.PACE,),
    bot=lambda setup: _bots().ClassicBot(),
    too_fast=_too_fast,
)
_SPRINT = _MARATHON._replace(
    name="sprint",
    blurb="40 lines against the clock, or 20 or 100",
    help="Clear the lines as fast as you can: 40 of them, unless you choose 20 or 100.",
    start=lambda setup: SprintWell(
        setup.seed, int(setup.options["level"]), int(setup.options["lines"])
    ),
    defaults={"level": 1, "lines": SPRINT_LINES},
    view=view.SprintView,
    figure_help=figure_help.SPRINT,
    by_time=True,
    lines_to_go=lambda sprint: max(sprint.goal - sprint.figures["lines"], 0),
    highlights=summary.splits,
)
_ULTRA = _MARATHON._replace(
    name="ultra",
    blurb="most points in two minutes",
    help="You have two minutes." + _SCORING,
    start=_at_level(UltraWell),
    view=view.UltraView,
    has_time_limit=True,
    figure_help=figure_help.ULTRA,
)
_DIG = _SPRINT._replace(
    name="dig",
    blurb="dig out 18 rows of garbage",
    help="Clear 18 rows of garbage as fast as you can. Ten are on the board at a time.",
    start=_at_level(DigWell),
    lines_to_go=lambda dig: dig.rows_left,
    defaults=_MARATHON.defaults,
    highlights=None,
    view=view.DigView,
    figure_help=figure_help.DIG,
)
_VERSUS = _SPRINT._replace(
    name="versus",
    blurb="you against one to seven bots",
    help="Make the bot top out, as fast as you can. Two, three and four lines send it 1, 2 and 4"
    " rows of garbage; T-spins and combos send more. The meter beside a well shows the garbage"
    " waiting for it: attack to cancel it, or it rises after a piece that clears nothing.",
    start=lambda setup: Versus(setup.seed),
    view=view.VersusView,
    defaults={"level": 1, "bots": 1},
    figure_help=figure_help.VERSUS,
    captions={"level": "Bot strength"},
    lines_to_go=None,
    victory="YOU WIN",
    summary=lambda versus, ms, best: summary.of_a_well(versus.player, ms, best),
    highlights=summary.attacks,
    rival_strength="level",
    bot=lambda setup: _bots().StackerBot(well_in=lambda versus: versus.player),
    rival=lambda setup: _bots().rival(setup.seed, setup.options["level"]),
    rival_actions=tuple(RIVAL + action for action in keys.MODERN.buttons),
    refine=_duel_or_match,
)
_PRACTICE = _MARATHON._replace(
    name="practice",
    blurb="no clock, with undo and hints",
    help="Nothing falls or locks until you drop it. Undo goes back to the start, even from a"
    " top-out. A hint shows the bot's place for the piece, and the fewest presses to it.",
    keymap=keys.PRACTICE,
    rules=2,
    defaults={"drill": "off", "fumen": ""},
    figure_help=figure_help.PRACTICE,
    is_practice=True,
    charts=(),
    bot=None,
    refine=lambda setup: _practice(),
)

DEFINITION = GameDefinition(
    "tetris",
    (_MARATHON, _CLASSIC, _SPRINT, _ULTRA, _DIG, _VERSUS, _PRACTICE),
    options=(
        Option("level", "the level to start at; in versus, the bot's strength", 1, len(GRAVITY_MS)),
        _Bots(),
        _Lines(),
        _Drill(),
        _Fumen(),
    ),
    settings=settings.IN_THE_FILE,
    bot_report=BotReport(_tally, stop_at=("pieces", 10_000)),
    original_record=("classic", LINE_POINTS),
    sandbox=settings.sandbox,
    to_fumen=_to_fumen,
)
