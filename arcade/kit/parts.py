"""The optional parts of a mode. Each part gives the mode the screens and flags that go with it.

Two more parts are in scoring.py and stages.py.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from arcade.core.progress import Report
from arcade.kit.game import AutoPlayer, Game, Inputs
from arcade.kit.options import Flag, Option
from arcade.kit.setting import Values
from arcade.kit.setup import GameSetup, Options
from arcade.kit.view import View

RETRY = "retry"  # In a puzzle, the restart key logs this action, and the game goes on.


class Race(NamedTuple):
    """Lets a game be raced against a replay."""

    # Takes a game, and returns how far it has come. The game with the higher number leads.
    progress: Callable[[Any], int] = lambda game: int(game.status().score)
    unit: tuple[str, str] = ("point", "points")


class Technique(NamedTuple):
    """Figures that measure how well the keys were used. A replay can jump to each mistake.

    These figures do not affect the ranking, so `--verify` accepts a stored game in which an earlier
    release counted them differently.
    """

    figures: tuple[str, ...]
    mistakes_figure: str
    mistake: str  # the word for one mistake


class ReviewedMoment(Protocol):
    @property
    def heading(self) -> str:
        """Where in the game this moment was."""

    @property
    def words(self) -> str:
        """What went wrong."""

    def practice_at(self, step: int) -> Options:
        """The options that start the practice mode at this moment, while this step is shown."""

    @property
    def steps(self) -> Sequence[object]:
        """What the view draws: the moment itself, and then each further step."""

    @property
    def step_words(self) -> str:
        """What the key for the next step does, for the key bar."""

    def in_a_line(self) -> str: ...

    def as_json(self) -> dict[str, Any]: ...


class Review(NamedTuple):
    """Finds the moments of a game that cost most, for the review screen and `--review`."""

    # Takes a new game, the timed inputs to play in it, a seat, and a progress callback. Returns the
    # moments, with the worst first.
    find: Callable[[Game, Inputs, int, Report], Sequence[ReviewedMoment]]
    view: type[View[Any]]  # draws one step of a moment
    practice_mode: str
    nothing_found: str


class Puzzles(ABC):
    """Sets a puzzle for each game, and stores the puzzle in the game's options.

    All of a mode's puzzles share one score table. In the numbered series of puzzles, a game's score
    is the number of its puzzle.
    """

    @abstractmethod
    def set_a_puzzle(self, setup: GameSetup, furthest: int, report: Report) -> Options:
        """Return a new game's options. `furthest` is the player's best score. This may be slow."""

    def following(self, last_puzzle: Options) -> Options:
        """Options for `set_a_puzzle`, so that it can set a puzzle unlike the player's last one."""
        return {}

    @abstractmethod
    def score_needed_for(self, options: Options) -> int:
        """The best score that a player must have to be set this puzzle."""

    def may_be_an_older_puzzle(self, setup: GameSetup) -> bool:
        """Whether an earlier release may have set this puzzle for this seed."""
        return False


class OutsidePlayer(AutoPlayer[Any], Protocol):
    """Another program that plays in one game."""

    @property
    def trouble(self) -> str:
        """How the program failed and so lost the game, or "" if it has not failed."""

    def greet(self, report: Report) -> None:
        """Wait until the program is ready, or has failed. This may be slow."""

    def forget_its_plan(self) -> None:
        """The game was taken back, perhaps to before some of the program's inputs."""

    def close(self) -> None:
        """End the program. This may add the end of its error output to `trouble`."""


class OutsideOpponent(NamedTuple):
    """Lets a program that is named on the command line be the opponent."""

    # This option's flag takes the command. The log records only that a program played.
    option: Option[int]
    flags: tuple[Flag, ...]  # further flags, which are allowed only together with `option`
    # Takes the setup, the game, and the values of the flags. Starts the program.
    start: Callable[[GameSetup, Any, Values], OutsidePlayer]
