"""The kinds of mode. Each way to play is a subclass of one, and flows go by its kind.

Mode
    ToyMode          no log
    PracticeMode     a log, but no clock, no table and no end
    ScoredMode       a table, a daily game and perhaps a bot
        SoloMode     ranked by score or time, and can race a replay
        PuzzleMode   no clock, and a position that is set for each game
        MatchMode    two to eight seats: against bots on a ladder, or in a room
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from arcade.core.errors import UsageError
from arcade.core.game import AutoPlayer, Figures, Game
from arcade.core.keys import Keymap
from arcade.core.progress import Report
from arcade.core.setting import Setting
from arcade.core.setup import SEATS, GameSetup, Options, Seat
from arcade.draw.poster import Poster
from arcade.draw.region import Region
from arcade.draw.view import View, ViewContext
from arcade.games.engine import EngineBot, EngineLink
from arcade.games.match import LEAVE, Match, SeatedAutoPlayer, from_seat
from arcade.games.options import (
    BOT_LEVEL,
    BOTS,
    ENGINE,
    PLAYERS,
    SERIES,
    TEAM_COUNT,
    LocalSeatsOption,
    Option,
)
from arcade.games.review import Reviewer
from arcade.games.stages import Stage

Summary = list[tuple[str, str]]  # labels and values

# The variants of a match's tables.
IN_ROOMS = "in rooms"
LADDER = "ladder"

_UNDER_WAY_MS = 5000  # until then, a ladder match can be restarted for free

RETRY = "retry"  # the action that a restart is in a puzzle, which stays the same game


class ChartedFigure(NamedTuple):
    """A figure that the score table charts over a player's games."""

    label: str
    value: Callable[[Figures, int], float]  # given the game's length in ms
    decimals: int = 0
    lower_is_better: bool = False


class TechniqueFigures(NamedTuple):
    """The figures that measure technique. They rank nothing.

    An earlier release may have stored other values for the same log.
    """

    figures: tuple[str, ...]
    mistake: str  # such as "fault". Its plural names the figure that counts them


class Mode(ABC):
    name: str
    blurb: str
    help: str
    keymap: Keymap
    view: type[View[Any]]
    poster: Poster | None = None  # its picture on the start screen
    figure_help: tuple[tuple[str, str], ...] = ()  # what the labels on its screen mean
    rules = 1  # the version for new games; every earlier one must stay playable
    options: tuple[Option[Any], ...] = ()  # in the order in which a table's title names them
    switches: tuple[Setting[bool], ...] = ()  # flags that change only the view
    technique: TechniqueFigures | None = None
    reviewer: Reviewer | None = None
    stages_note = ""  # under the list of its stages, on which games count there
    is_timed = True  # if not, it waits for each key
    hides_in_a_pause = False  # so that a pause gives no free time to think

    @abstractmethod
    def start(self, setup: GameSetup) -> Game: ...

    def keymap_for(self, setup: GameSetup) -> Keymap:
        return self.keymap

    def help_for(self, setup: GameSetup) -> str:
        return self.help

    def actions(self, setup: GameSetup) -> Sequence[str]:
        """Every action that this game's log may hold."""
        return self.keymap.actions

    def people(self, setup: GameSetup) -> int:
        """How many people play this game."""
        return 1

    def opponents(self, setup: GameSetup) -> list[AutoPlayer[Any]]:
        return []

    def question_before(self, game: Any, action: str) -> tuple[str, str] | None:
        """For a costly action that a slip can press: what it costs, and the question to ask."""
        return None

    def checked(self, options: Options) -> Options:
        """Check the options, and drop those at their default, so that they share its table."""
        known = {option.name: option for option in self.options}
        for name, value in options.items():
            if name not in known:
                raise UsageError(f"{self.name} has no option {name[:40]!r}")
            known[name].check(value)
        changed = [name for name in sorted(options) if options[name] != known[name].default]
        return {name: options[name] for name in changed}

    def describe(self, setup: GameSetup, file_name: str = "") -> list[str]:
        """What sets this game apart from the mode's usual one."""
        parts = []
        for option in self.options:
            if option.name in setup.options:
                value = setup.options[option.name]
                is_named = file_name and option.is_from_a_file(value)
                parts.append(file_name if is_named else option.label(value))
        return [*parts, f"daily {setup.day}"] if setup.day else parts

    def variant(self, setup: GameSetup) -> str:
        """The text that tells this game's table from the mode's other tables."""
        return ", ".join(self.describe(setup))

    def ranks_by_time(self, setup: GameSetup) -> bool:
        return False

    def stages(self, options: Options) -> list[Stage]:
        """A player's best times in them come from all their games that have the same stages."""
        return []


class ToyMode(Mode):
    name = "toy"


class PracticeMode(Mode):
    """A mode that waits for each key, and stays unfinished as long as the player likes."""

    is_timed = False


class ScoredMode(Mode):
    victory, defeat = "YOU WIN", "GAME OVER"  # head the result
    charts: tuple[ChartedFigure, ...] = ()
    rewind_ms = 0  # how far one key takes a lost game back, to be played on unranked
    starts_with_a_record_of_zero = False  # so that, as in the originals, a score of 0 matches it

    def bot(self, seed: int) -> AutoPlayer[Any] | None:
        """A bot that plays in the player's place, if the mode has one."""
        return None

    def summary(self, game: Any, ms: int) -> Summary:
        return [(name.capitalize(), str(value)) for name, value in game.status().figures.items()]

    def is_too_fast(self, figures: Figures, actions: list[str], ms: int) -> bool:
        """Whether the game was played too fast for a person, and so is not ranked."""
        return False

    def action_to_give_up(self, setup: GameSetup, game: Any, ms: int) -> str:
        """The action that ends the game, if it must be stored even though it is given up."""
        return ""


class SoloMode(ScoredMode):
    by_time = False  # ranked by the time to win, and not by the score
    progress_unit = "point", "points"

    def ranks_by_time(self, setup: GameSetup) -> bool:
        return self.by_time

    def progress(self, game: Any) -> int:
        """How far a game has come. In a race, the game with more leads."""
        return int(game.status().score)

    def what_was_left(self, game: Any) -> str:
        """Words for the result on how much of the goal was not reached."""
        return ""

    def highlights(self, game: Any, own_best: Figures) -> Summary:
        """Shown before the summary. `own_best` is from before this game."""
        return []


class PuzzleMode(ScoredMode):
    """Its options hold each game's puzzle. In the series, a score is a puzzle's number."""

    is_timed = False
    victory, defeat = "SOLVED", "Not solved"

    @abstractmethod
    def set_a_puzzle(self, setup: GameSetup, furthest: int, report: Report) -> Options:
        """The options of a new game, for a player with that best score. This may be slow."""

    @abstractmethod
    def score_needed_for(self, options: Options) -> int:
        """The best score that a player must have to be set this puzzle."""

    def may_be_an_older_puzzle(self, setup: GameSetup) -> bool:
        """Whether the arcade may once have set this puzzle, although it now sets another."""
        return False

    @abstractmethod
    def options_after(self, game: Any) -> Options:
        """What to ask for next."""

    @abstractmethod
    def what_it_means(self, game: Any) -> str:
        """Words for the result, on where this game leaves the player."""

    def actions(self, setup: GameSetup) -> Sequence[str]:
        return (*super().actions(setup), RETRY)

    def describe(self, setup: GameSetup, file_name: str = "") -> list[str]:
        """All puzzles share a table."""
        return super().describe(setup._replace(options={}))


class MatchMode(ScoredMode):
    """A mode for two to eight seats. Its options must include a bot level, and BOTS."""

    hides_in_a_pause = True
    has_handicap = False
    shared_keymap: Keymap | None = None  # for two people at one keyboard
    first_ladder_rules = 1  # under earlier rules, the fastest win ranks

    @abstractmethod
    def start(self, setup: GameSetup) -> Match: ...

    @abstractmethod
    def seat_bot(self, seed: int, seat: int, level: int) -> AutoPlayer[Any]:
        """The bot for one seat. It is given that seat's `playfield`."""

    @abstractmethod
    def seat_summary(self, game: Any, seat: int) -> Summary:
        """A few figures of one seat, for a table of all. Those at the end are dropped first."""

    def engine_bot(self, link: EngineLink, seed: int, seat: int) -> EngineBot:
        """For a mode that has the option ENGINE."""
        raise NotImplementedError

    def were_bots_slowed(self, setup: GameSetup, actions: list[str], ms: int) -> bool:
        """Whether a busy host gave the bots too little time to play at their level."""
        return False

    @property
    def bot_levels(self) -> Sequence[int]:
        return next(option.choices for option in self.options if option.name == BOT_LEVEL.name)

    @property
    def room_options(self) -> list[Option[Any]]:
        return [option for option in self.options if not isinstance(option, LocalSeatsOption)]

    def seats(self, setup: GameSetup) -> tuple[Seat, ...]:
        if setup.seats:
            return setup.seats
        if ENGINE.of(setup.options):
            return Seat(setup.player), Seat("Engine", self.bot_levels[-1])
        people = [Seat(setup.player), Seat("Player 2")][: PLAYERS.of(setup.options)]
        bots, first = BOTS.of(setup.options), len(people) + 1
        names = ["Bot"] if bots == 1 else [f"Bot {first + count}" for count in range(bots)]
        seats = [*people, *[Seat(name, BOT_LEVEL.of(setup.options)) for name in names]]
        if teams := TEAM_COUNT.of(setup.options):  # neighbours play together, so two people do
            for number, seat in enumerate(seats):
                seats[number] = seat._replace(team=1 + number * teams // len(seats))
        return tuple(seats)

    def keymap_for(self, setup: GameSetup) -> Keymap:
        is_shared = not setup.seats and self.people(setup) > 1
        return self.shared_keymap if is_shared and self.shared_keymap else self.keymap

    def actions(self, setup: GameSetup) -> Sequence[str]:
        a_persons = (*self.keymap.actions, LEAVE)
        a_bots = a_persons if ENGINE.of(setup.options) else self.keymap.actions
        return [
            from_seat(number, action)
            for number, seat in enumerate(self.seats(setup))
            for action in (a_bots if seat.is_a_bot else a_persons)
        ]

    def people(self, setup: GameSetup) -> int:
        return sum(not seat.is_a_bot for seat in self.seats(setup))

    def opponents(self, setup: GameSetup) -> list[AutoPlayer[Any]]:
        return [
            SeatedAutoPlayer(self.seat_bot(setup.seed, number, seat.level), number)
            for number, seat in enumerate(self.seats(setup))
            if seat.is_a_bot and not ENGINE.of(setup.options)
        ]

    def checked(self, options: Options) -> Options:
        options = super().checked(options)
        if ENGINE.of(options) and options.keys() - {ENGINE.name, SERIES.name}:
            raise UsageError("an engine is the one opponent, so it takes no level and no bots")
        seats = PLAYERS.of(options) + BOTS.of(options)
        if seats not in SEATS:
            raise UsageError(f"a match has {SEATS[0]} to {SEATS[-1]} seats, not {seats}")
        if seats <= (teams := TEAM_COUNT.of(options)):
            raise UsageError(f"{teams} teams need more than {seats} seats; add bots")
        return options

    def describe(self, setup: GameSetup, file_name: str = "") -> list[str]:
        return [IN_ROOMS] if setup.seats else super().describe(setup, file_name)

    def variant(self, setup: GameSetup) -> str:
        """All the bots' levels share one ladder, and a match counts the same in a series."""
        if not self._is_on_a_ladder(setup):
            return super().variant(_without(setup, SERIES))
        return ", ".join([LADDER, *self.describe(_without(setup, SERIES, BOT_LEVEL))])

    def ranks_by_time(self, setup: GameSetup) -> bool:
        return not (setup.seats or self._is_on_a_ladder(setup))

    def is_lost_by_giving_up(self, setup: GameSetup, ms: int) -> bool:
        return self._is_on_a_ladder(setup) and ms >= _UNDER_WAY_MS

    def action_to_give_up(self, setup: GameSetup, game: Any, ms: int) -> str:
        return from_seat(0, LEAVE) if self.is_lost_by_giving_up(setup, ms) else ""

    def _is_on_a_ladder(self, setup: GameSetup) -> bool:
        is_against_bots = not setup.seats and self.people(setup) == 1
        is_against_ours = is_against_bots and not ENGINE.of(setup.options)
        has_teams = TEAM_COUNT.name in setup.options
        return is_against_ours and not has_teams and setup.rules >= self.first_ladder_rules


def _without(setup: GameSetup, *options: Option[int]) -> GameSetup:
    names = {option.name for option in options}
    kept = {name: value for name, value in setup.options.items() if name not in names}
    return setup._replace(options=kept)


def usual_bots(options: Options) -> int:
    """How many bots play a match with these players and teams, unless a number is chosen."""
    seats = 2 * (TEAM_COUNT.of(options) or 1)
    return seats - PLAYERS.of(options)


def has_a_bot(mode: Mode) -> bool:
    return isinstance(mode, ScoredMode) and mode.bot(seed=0) is not None


class DrawableGame(NamedTuple):
    """A game at one moment, with all that it takes to draw it."""

    mode: Mode
    game: Game
    context: ViewContext
    ms: int
    banner: str = ""  # over its board, such as "Paused"

    @property
    def needs(self) -> tuple[int, int]:
        return self.mode.view.needs(self.game)

    def view_in(self, region: Region) -> View[Any]:
        return self.mode.view(self.game, region, self.context)
