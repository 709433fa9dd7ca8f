"""A mode is one way to play a game. matches/mode.py has the subclass for two to eight seats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from arcade.core.errors import UsageError
from arcade.draw.poster import Poster
from arcade.draw.region import Region
from arcade.kit.game import AutoPlayer, Game
from arcade.kit.keys import Keymap
from arcade.kit.options import Option
from arcade.kit.parts import OutsideOpponent, Puzzles, Race, Review, Technique
from arcade.kit.rankings import BY_SCORE, Ranking
from arcade.kit.result import Ending, ResultContents
from arcade.kit.scoring import Scoring
from arcade.kit.setting import Setting
from arcade.kit.setup import GameSetup, Options, Seat
from arcade.kit.stages import Stage, Stages
from arcade.kit.view import View, ViewContext

# How time passes in a mode. Choose "hides in a pause" if a player could gain an advantage by
# studying the paused board.
Clock = Literal["runs", "hides in a pause", "waits for each key"]


class Controls(NamedTuple):
    """Who acts in one game, and with which keys. This can depend on the game's options."""

    keymap: Keymap
    help: str
    seats: tuple[Seat, ...] = ()  # empty unless the game is a match
    # Creates the players that act by themselves, such as a match's bots. Their actions are logged.
    opponents: Callable[[], list[AutoPlayer[Any]]] = list
    # Shown before the game starts, if the terminal does not report when a key is released.
    warning_without_releases: str = ""

    @property
    def people(self) -> int:
        return sum(not seat.is_a_bot for seat in self.seats) or 1


class Mode(ABC):
    # Every mode must define these six members.

    name: str
    blurb: str  # a few words for the start screen and `--help`
    help: str  # how to play it
    keymap: Keymap
    view: type[View[Any]]

    @abstractmethod
    def start(self, setup: GameSetup) -> Game: ...

    # These members have defaults.

    rules = 1  # The version for new games. Every earlier version must stay playable.
    options: tuple[Option[Any], ...] = ()  # in the order in which a title names them
    switches: tuple[Setting[bool], ...] = ()  # flags that change only the view
    poster: Poster | None = None  # its picture on the start screen
    figure_help: tuple[tuple[str, str], ...] = ()  # what the labels on its screen mean
    clock: Clock = "runs"
    rewind_ms = 0  # How far the rewind key takes a lost game back. With 0 there is no rewind.

    # These are the optional parts. None leaves a part out.

    scoring: Scoring | None = Scoring()
    race: Race | None = Race()
    stages: Stages | None = None
    puzzles: Puzzles | None = None
    review: Review | None = None
    technique: Technique | None = None
    outside_opponent: OutsideOpponent | None = None

    # A mode overrides these only if it needs to.

    def bot(self, seed: int) -> AutoPlayer[Any] | None:
        """A bot that plays in the player's place."""
        return None

    def result(self, ending: Ending) -> ResultContents:
        figures = ending.status.figures.items()
        return ResultContents(figures=[(name.capitalize(), str(value)) for name, value in figures])

    def next_round(self, setup: GameSetup, game: Any) -> GameSetup:
        """Return the setup for the next game, when the player accepts "Another round?"."""
        return setup

    def controls(self, setup: GameSetup) -> Controls:
        """Who acts in this game, and how. The default is one player with the mode's keymap."""
        return Controls(self.keymap, self.help)

    def actions(self, setup: GameSetup) -> Sequence[str]:
        """Every action that this game's log may hold."""
        return self.controls(setup).keymap.actions

    def checked(self, options: Options) -> Options:
        """Check the options, and return only those that differ from their defaults.

        A game that names a default value thus shares a score table with a game that does not.
        """
        known = {option.name: option for option in self.options}
        for name, value in options.items():
            if name not in known:
                raise UsageError(f"{self.name} has no option {name[:40]!r}")
            known[name].check(value)
        changed = [name for name in sorted(options) if options[name] != known[name].default]
        return {name: options[name] for name in changed}

    def labels(self, setup: GameSetup) -> list[str]:
        """The words that identify this game's options in the score file. They never change."""
        chosen = [option for option in self.options if option.name in setup.options]
        return [option.label(setup.options[option.name]) for option in chosen]

    def describe(self, setup: GameSetup) -> list[str]:
        """Words for a title: one phrase for each option that is not at its usual value."""
        words = []
        for option in self.options:
            if (value := option.of(setup.options)) != option.usual:
                is_named = setup.file and option.is_from_a_file(value)
                words.append(setup.file if is_named else option.phrase(value))
        return words

    @property
    def title(self) -> str:
        """The name as screens show it."""
        return self.name


def with_usual_values(mode: Mode, chosen: Options) -> Options:
    """A new game's checked options. Those that were not chosen take their usual values."""
    usual = {option.name: option.usual for option in mode.options if option.usual != option.default}
    return mode.checked(usual | {**chosen})


def has_a_bot(mode: Mode) -> bool:
    return mode.bot(seed=0) is not None


def stages_in(mode: Mode, options: Options) -> list[Stage]:
    return mode.stages.of(options) if mode.stages else []


def ranking_of(mode: Mode, setup: GameSetup) -> Ranking:
    return mode.scoring.ranking_for(setup) if mode.scoring else BY_SCORE


def table_labels(mode: Mode, setup: GameSetup) -> list[str]:
    """The labels that tell this game's score table from the mode's other tables."""
    options = mode.scoring.table_options(setup) if mode.scoring else setup.options
    return mode.labels(setup._replace(options=options))


class DrawableGame(NamedTuple):
    """A game at one moment, with all that it takes to draw it."""

    mode: Mode
    game: Game
    context: ViewContext
    ms: int
    banner: str = ""  # text to show over the board, such as "Paused"
    warning: str = ""  # a sentence or two to show under the banner

    @property
    def needs(self) -> tuple[int, int]:
        return self.mode.view.needs(self.game)

    def view_in(self, region: Region) -> View[Any]:
        return self.mode.view(self.game, region, self.context)
