"""The one interface between the front end and a host.

The flows talk to a `Session`. The classes here describe play on a player's own terminal, where
nobody watches and nothing is added to the screens. A host subclasses them.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from arcade.core.errors import ArcadeError
from arcade.core.events import Key, MouseEvent
from arcade.draw.region import Rect, Region
from arcade.kit.mode import DrawableGame
from arcade.kit.thinking import ThinkingQueue
from arcade.replay.correction import CorrectableGame
from arcade.scores.finishing import UnstoredGame
from arcade.scores.standing import ScoreStanding
from arcade.settings import Settings
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.lines import Pairs, StyledLine
from arcade.ui.widgets.menu import MenuItem, SettingsRow

ON_THE_START_SCREEN = "the start screen"

Action = Callable[[], Awaitable[None]]


class NewGameRefused(ArcadeError):
    """No new game may begin, though unfinished games can still be finished."""


class LiveGame(NamedTuple):
    """A game that watchers may draw, and must never change."""

    game: CorrectableGame
    shown: DrawableGame  # how to draw it. Its `ms` is used only while `origin` is None.
    origin: int | None  # while the game runs: the console's time at which the game's time was 0
    state: str = ""  # such as "Paused"
    seed: int = 0  # The host needs the seed to hide a daily game from those who have not played it.


class StartExtras:
    """What a session adds to the start screen."""

    items: Sequence[MenuItem] = ()
    has_a_box = False  # whether to leave room for a box under the menu
    help_keys: Pairs = ()
    help_words = ""

    async def run(self, choose: Callable[[], Awaitable[bool]]) -> None:
        """Run the start screen until the player quits.

        `choose` shows the menu and opens one choice. It returns False if the player quits.
        """
        while await choose():
            pass

    def welcome(self, space: int, for_the_help: bool = False) -> list[StyledLine]:
        """The lines above the tabs. The help repeats them, because a short window cuts them off."""
        return []

    def hints(self) -> list[Hint]:
        return []

    def version(self, chosen: MenuItem) -> object:
        """The screen is painted again whenever this value changes."""
        return None

    def place_the_box(self, region: Region, area: Rect | None) -> None:
        """Called when the screen is painted. `area` is None if the box does not fit."""

    def draw_the_box(self) -> None:
        """Draw what has changed in the box."""

    def action_for(self, event: Key | MouseEvent, chosen: MenuItem) -> Action | None:
        """The action for a key or a click, or None if these extras do not handle it."""
        return None


class Session:
    """One player's time in the arcade."""

    is_hosted = False  # If so, other people play in this process and share its score folder.
    remembers_the_player = True  # from one visit to the next
    command: Sequence[str] = ("arcade",)  # what somebody else types before a game's name
    activity = ON_THE_START_SCREEN  # The flows keep this up to date, for other people to read.

    # What a host adds to the screens

    def start_extras(self) -> StartExtras:
        return StartExtras()

    def settings_rows(self) -> list[SettingsRow]:
        """Each row's subject is a coroutine function, which returns a message for the player."""
        return []

    # What the flows tell a host

    def take_settings(self, settings: Settings) -> None:
        """These settings are in force from now on."""

    def show(self, live_game: LiveGame | None) -> None:
        """Set the game that the player's watchers see from now on."""

    def note_result(self, result: ScoreStanding | UnstoredGame) -> None:
        """A game has ended."""

    def reported(self, trouble: str) -> str:
        """Log a file's error for the operator, and return what the player should read."""
        return trouble

    # What the flows ask a host

    @property
    def watchers(self) -> int:
        return 0

    @property
    def other_names(self) -> Sequence[str]:
        """Other names under which the player may have used a daily attempt or saved choices."""
        return ()

    @property
    def is_busy(self) -> bool:
        """Whether the host is so busy that saving should be put off for a second."""
        return False

    @property
    def tables_version(self) -> int:
        """A number that goes up when stored games are hidden, restored or renamed."""
        return 0

    def subscribed(self) -> AbstractContextManager[None]:
        """Inside this context, the screen is woken when the tables or the start extras change."""
        return nullcontext()

    def thinking_queue(self) -> ThinkingQueue:
        """The queue in which the bots of a new game think."""
        return ThinkingQueue()

    def check_new_game(self) -> None:
        """Raise NewGameRefused if no new game may begin. This may be slow."""
