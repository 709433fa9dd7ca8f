"""How a game is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

from arcade.core.events import MouseEvent
from arcade.core.game import Figures
from arcade.core.setting import Values
from arcade.draw.look import BOLD, GOOD, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region

_G = TypeVar("_G")


class ViewContext(NamedTuple):
    """What a view shows that the rules do not know."""

    title: str
    best: str = "-"
    own_best: Figures = {}  # of the player's best game, with their best time in each stage
    settings: Values = {}
    covered: bool = False  # the clock that counts is stopped, so nothing to plan with may show
    seat: int = 0  # of a match: the one that is followed
    is_watched: bool = False  # by somebody who is not in that seat
    is_shared_keyboard: bool = False  # the first two seats both play in this window
    player: str = ""  # whose game it is
    offline: frozenset[int] = frozenset()  # the seats whose link has dropped
    shortcut_keys: Mapping[str, str] = {}  # by action, where the terminal cannot hold a key

    def score_style(self, score: int) -> Style:
        """A score lights up once it has passed the record."""
        return GOOD if self.best.isdecimal() and score > int(self.best) > 0 else BOLD

    def shorter_titles(self) -> list[list[str]]:
        """Ever shorter titles, as parts: first the game goes, then the date, then options."""
        mode, *options = self.title.split(", ")
        short = mode.rpartition(" ")[2].capitalize()
        undated = ["daily" if option.startswith("daily ") else option for option in options]
        fewer = [[short, *undated[first:]] for first in range(len(undated))]
        return [[mode, *options], [short, *options], *fewer]


class View(ABC, Generic[_G]):
    """Draws one game in one region, and remembers what it drew. A cleared region gets a new one."""

    board: Rect  # where the play is
    bar_row: int  # left free for the key bar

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
        """For a game that fills its region: the action that tells the rules how large it is."""
        return None

    @abstractmethod
    def lay_out(self) -> None:
        """Decide where things go, and draw what never changes."""

    @abstractmethod
    def draw(self, now: int) -> int | None:
        """Draw what changed. Return the time of an animation's next frame, if one runs."""

    @property
    def focus(self) -> Rect:
        """The part of the board that a dialog over it should leave in sight."""
        return self.board

    def point(self, mouse: MouseEvent) -> str | None:
        """The action or command that a mouse event means."""
        return None

    def changed(self, part: Hashable, value: object) -> bool:
        """Whether `part` must be drawn again to show `value`. The caller then draws it."""
        if part in self._drawn and self._drawn[part] == value:
            return False
        self._drawn[part] = value
        return True

    def figure(self, x: int, y: int, label: str, value: object, space: int = 9) -> None:
        """Show `label value`, the value starting at x."""
        if self.changed((x, y, "label"), label):
            self.region.move(x - len(label) - 1, y).colour(MUTED).text(label)
        if self.changed((x, y), value):
            self.region.move(x, y).colour(PLAIN).text(f"{value!s:<{space}}")
