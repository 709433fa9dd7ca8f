"""How a game is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

from arcade.core.events import MouseEvent
from arcade.draw.look import BOLD, GOOD, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.kit.game import Figures
from arcade.kit.setting import Values

_G = TypeVar("_G")


class Title(NamedTuple):
    """A game's title, as "Tetris sprint: 20 lines, daily 2026-12-25"."""

    game: str
    mode: str = ""
    options: tuple[str, ...] = ()  # in words
    day: str = ""  # of a daily game

    def __str__(self) -> str:
        return joined([self.name, *self.details])

    @property
    def name(self) -> str:
        return f"{self.game.capitalize()} {self.mode}".rstrip()

    @property
    def details(self) -> list[str]:
        return [*self.options, f"daily {self.day}"] if self.day else [*self.options]

    @property
    def undated(self) -> "Title":
        return self._replace(options=(*self.options, "daily"), day="") if self.day else self

    def shorter(self) -> list[list[str]]:
        """Ever shorter titles, each as a list of parts.

        The game's name is dropped first, then the date, and then the options.
        """
        short = self.mode or self.game
        short = short[:1].upper() + short[1:]
        undated = self.undated.options
        fewer = [[short, *undated[first:]] for first in range(len(undated))]
        return [[self.name, *self.details], [short, *self.details], *fewer]


def joined(parts: list[str]) -> str:
    """One of `Title.shorter` on one line."""
    first, *details = parts
    return f"{first}: {', '.join(details)}" if details else first


class ViewContext(NamedTuple):
    """What a view shows that the rules do not know."""

    title: Title = Title("")
    best: str = "-"
    own_best: Figures = {}  # the player's best game's figures, and their best stage times
    settings: Values = {}
    # The game is paused, so hide anything that would help the player to plan.
    covered: bool = False
    seat: int = 0  # in a match, the seat that the view follows
    is_watched: bool = False  # the viewer is not the player in that seat
    is_shared_keyboard: bool = False  # the first two seats both play in this window
    player: str = ""  # whose game it is
    offline: frozenset[int] = frozenset()  # the seats whose connection has dropped
    shortcut_keys: Mapping[str, str] = {}  # by action; set if the terminal cannot report held keys
    review_key: str = ""  # set in a game that has no end, and is reviewed while it goes on
    score_to_pass: int = 0  # the record, if the table ranks by the score

    def score_style(self, score: int) -> Style:
        """A score lights up once it has passed the record."""
        return GOOD if score > self.score_to_pass > 0 else BOLD


class View(ABC, Generic[_G]):
    """Draws one game in one region, and remembers what it drew.

    Whenever the region is cleared, the screen makes a new view.
    """

    board: Rect  # the area of the playing field
    # Left free for the key bar. It can be just below the region, if the board needs that row.
    bar_row: int

    def __init__(self, game: _G, region: Region, context: ViewContext) -> None:
        self.game, self.region, self.context = game, region, context
        self._drawn: dict[Hashable, object] = {}
        self.lay_out()

    @staticmethod
    @abstractmethod
    def needs(game: _G) -> tuple[int, int]:
        """The smallest region, in columns and rows, the key bar included."""

    @staticmethod
    def fitting(width: int, height: int) -> str | None:
        """For a toy that fills its region: return the action that tells the rules the size."""
        return None

    @abstractmethod
    def lay_out(self) -> None:
        """Decide where things go, and draw what never changes."""

    @abstractmethod
    def draw(self, now: int) -> int | None:
        """Draw what changed. Return the time of an animation's next frame, if one runs."""

    def follow(self, corrected: _G) -> bool:
        """Draw this copy of the game from now on. A late key has changed its last moments.

        A view that returns False is replaced with a new one. That looks the same, but is slower.
        """
        return False

    @property
    def focus(self) -> Rect:
        """The part of the board that a dialog over it should leave in sight."""
        return self.board

    def point(self, mouse: MouseEvent) -> str | None:
        """Return the action that a mouse event means. A toy's view may also return a command.

        This is called only for a toy, or if the keymap has `pointed` actions.
        """
        return None

    def changed(self, part: Hashable, value: object) -> bool:
        """Whether `part` must be drawn again to show `value`. The caller then draws it."""
        if part in self._drawn and self._drawn[part] == value:
            return False
        self._drawn[part] = value
        return True

    def forget(self, part: Hashable) -> None:
        """Have `changed` report this part next time, whatever its value."""
        self._drawn.pop(part, None)

    def figure(self, x: int, y: int, label: str, value: object, space: int = 9) -> None:
        """Show `label value`, the value starting at x."""
        if self.changed((x, y, "label"), label):
            self.region.move(x - len(label) - 1, y).colour(MUTED).text(label)
        if self.changed((x, y), value):
            self.region.move(x, y).colour(PLAIN).text(f"{value!s:<{space}}")
