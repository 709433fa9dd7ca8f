"""What a game hands the arcade: its modes, options, keys, view and bots."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from arcade.canvas import Canvas, Rect
from arcade.errors import UsageError
from arcade.events import Mouse
from arcade.game import Figures, Game, Pilot, Status

G = TypeVar("G", bound=Game)
Options = Mapping[str, int | str]

MAX_SEED = 2**63 - 1

# The front end's own actions. They never reach the rules or the log.
COMMANDS = {"pause": ("p", "esc"), "restart": ("r",), "help": ("?",), "quit": ("q",)}


class Setup(NamedTuple):
    """All that is settled before the first input: the header of a log."""

    game: str
    mode: str
    rules: int = 1
    seed: int = 0
    options: Options = {}  # only those that differ from the mode's defaults
    deal: str = "chosen"  # where the seed came from: "random", "chosen" or "daily"
    player: str = "unknown"
    date: str = ""  # UTC, as 2026-12-25T09:30:00Z
    id: str = ""
    retry: bool = False  # a daily game that is not the player's first of the day


class Button(NamedTuple):
    keys: tuple[str, ...]
    help: str
    bar: str = ""  # its word in the key bar; buttons that share one stand together
    once: bool = False  # holding the key must not repeat it


class Keymap(NamedTuple):
    name: str  # of its table in the settings file
    buttons: Mapping[str, Button]
    commands: Mapping[str, tuple[str, ...]] = COMMANDS

    def defaults(self) -> dict[str, tuple[str, ...]]:
        return {action: button.keys for action, button in self.buttons.items()} | {**self.commands}


class Mode(NamedTuple):
    name: str
    blurb: str
    rules: str
    keymap: Keymap
    defaults: Options = {}  # names every option that the mode takes
    race: bool = False  # ranked by the time to win, not by the score
    switches: tuple[str, ...] = ()
    victory: str = "You win!"
    original_keys: Mapping[str, str] = {}  # key to command; these win over the keymap
    any_key_resumes: bool = False
    more_actions: tuple[str, ...] = ()  # in the log, but on no key


class Handling(NamedTuple):
    shift_delay_ms: int = 167
    shift_repeat_ms: int = 33
    soft_drop_factor: int = 20


class Option:
    """A flag that changes the rules, and so the score table. This kind is a whole number."""

    def __init__(self, name: str, help: str, low: int = 0, high: int = 0) -> None:
        self.name, self.help, self._low, self._high = name, help, low, high
        self.metavar = f"{low}-{high}"

    def read(self, text: str) -> int | str:
        """Turn what was typed into the value that the log keeps."""
        value = int(text) if text.isdecimal() and len(text) < 20 else text
        self.check(value)
        return value

    def check(self, value: object) -> None:
        """Refuse a bad value. It may come from a stranger's log, so open no file for it."""
        if type(value) is not int or not self._low <= value <= self._high:
            raise UsageError(f"{self.name} must be a number from {self._low} to {self._high}")

    def label(self, value: int | str) -> str:
        return f"{self.name} {value}"


class Scene(NamedTuple):
    """What a view shows that the rules do not know."""

    title: str
    best: str
    own_best: Figures = {}
    covered: bool = False  # a race's clock stands, so nothing to plan with may show


class View(ABC):
    """Draws one game on one canvas. A cleared canvas gets a new view."""

    board: Rect  # where the play is
    bar_row: int  # left free for the key bar
    fitting: str | None = None  # an action that tells the rules of the window

    @abstractmethod
    def draw(self, now: int) -> int | None:
        """Draw what changed. Return the time of an animation's next frame, if one runs."""

    def point(self, mouse: Mouse) -> str | None:
        """The action or command that a mouse event means."""
        return None


class Cabinet(ABC, Generic[G]):
    name: str
    modes: tuple[Mode, ...]  # the first is the default
    options: tuple[Option, ...] = ()
    switches: Mapping[str, str] = {}  # flags that change only the view, with their help
    rules = 1  # of new games; `start` must go on playing every earlier number
    toy = False  # starts at once, takes the mouse, and keeps no record
    frame_ms = 0  # the least time between frames
    auto_repeats = False  # has a use for key releases
    has_bot = False
    bot_limit: tuple[str, int] | None = None  # for endless games: a figure, and where to stop

    @abstractmethod
    def start(self, setup: Setup) -> G: ...

    @abstractmethod
    def needs(self, game: G) -> tuple[int, int]:
        """The smallest window, in columns and rows, the key bar included."""

    @abstractmethod
    def view(self, game: G, canvas: Canvas, scene: Scene) -> View: ...

    def summary(self, figures: Figures, ms: int) -> list[tuple[str, str]]:
        """Labels and values for the closing screen."""
        return [(name.capitalize(), str(value)) for name, value in figures.items()]

    def repeat_ms(self, game: G, action: str, handling: Handling, first: bool) -> int | None:
        """How long until a held key acts again; None if it does not."""
        return None

    def bot(self, setup: Setup) -> Pilot[G]:
        """A pilot that plays in the player's place."""
        raise NotImplementedError

    def too_fast(self, figures: Figures, actions: list[str], ms: int) -> bool:
        """Whether no person could have played a game at this pace."""
        return False

    def tally(self, games: list[Status]) -> dict[str, float]:
        """Sum up the bot's games for `arcade bot`."""
        return {"mean_score": sum(game.score for game in games) / len(games)}

    def rivals(self, setup: Setup) -> list[Pilot[G]]:
        """Pilots that play against the player."""
        return []

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.name == name:
                return mode
        choices = ", ".join(mode.name for mode in self.modes)
        raise UsageError(f"{self.name} has no mode {name[:40]!r}; choose from {choices}")

    def settle(self, mode: Mode, options: Options) -> Options:
        """Check options, and drop those that only repeat a default: they share its table."""
        known = {option.name: option for option in self.options if option.name in mode.defaults}
        for name, value in options.items():
            if name not in known:
                raise UsageError(f"{self.name} {mode.name} has no option {name[:40]!r}")
            known[name].check(value)
        return {
            name: options[name] for name in sorted(options) if options[name] != mode.defaults[name]
        }

    def options_of(self, setup: Setup) -> Options:
        return {**self.mode(setup.mode).defaults, **setup.options}

    def variant(self, setup: Setup) -> str:
        """What sets this game's table apart from its mode's main one."""
        parts = [o.label(setup.options[o.name]) for o in self.options if o.name in setup.options]
        if setup.deal == "daily":
            parts.append(f"daily {setup.date[:10]}")
        return ", ".join(parts)


AnyCabinet = Cabinet[Any]
