"""The rows of the start screen and of the settings. A host can add rows to both."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from arcade.draw.poster import Poster
from arcade.draw.region import Rect
from arcade.kit.mode import Mode
from arcade.kit.setup import GameSetup
from arcade.scores.table_id import ScoreTableId
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.lines import StyledLine


class OptionSpinner:
    """An option whose value Left and Right change."""

    def __init__(
        self,
        caption: str,
        choices: Sequence[Any],
        value: Any,
        help: str,
        words: Mapping[Any, str] = {},
    ) -> None:
        self._words = words
        self.caption, self._choices, self.value, self.help = caption, choices, value, help

    @property
    def text(self) -> str:
        if isinstance(self.value, bool):
            return "on" if self.value else "off"
        return self._words.get(self.value, str(self.value))

    def turn(self, step: int) -> None:
        self.value = self._choices[(self._choices.index(self.value) + step) % len(self._choices)]

    def restore(self, value: object) -> None:
        """Take a stored value, if it is one of the choices."""
        if type(value) is type(self.value) and value in self._choices:
            self.value = value


class MenuAction(NamedTuple):
    """Something besides playing that a key does with the chosen item."""

    key: str
    words: str
    run: Callable[[], Awaitable[None]]
    needs_a_best_game: bool = False


class MenuItem:
    """A row of the start screen, under the tab `section`."""

    actions: Sequence[MenuAction] = ()
    has_unfinished = False
    resumes = False  # whether Enter resumes the unfinished game, given the chosen options

    def __init__(
        self,
        section: str,
        name: str,
        blurb: str,
        open: Callable[[Self], Awaitable[None]] | None,
        poster: Poster | None = None,
        *,
        game: str = "",
        mode: Mode | None = None,
        selectors: Sequence[OptionSpinner] = (),
    ) -> None:
        """`open` is what Enter does. If `open` is None, the item only shows its card."""
        self.section, self.name, self.blurb, self.open = section, name, blurb, open
        self.game, self.mode, self.selectors = game, mode, selectors
        self.poster = mode.poster if mode else poster
        self.remembered: dict[str, OptionSpinner] = {}  # the options kept for the next launch

    @property
    def key(self) -> str:
        """The item's name in the stored choices."""
        return f"{self.section.lower()} {self.name}"

    @property
    def label(self) -> str:
        """The item's name in its tab's list."""
        return self.name

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def is_shut(self) -> bool:
        return not self.open

    @property
    def selector_notes(self) -> list[str]:
        """What the values that are chosen mean. These lines stand under the selectors."""
        return []

    def table(self) -> ScoreTableId | None:
        """The table that the item's card shows. Raises UsageError if the options conflict."""
        return None

    def notes(self, card: Rect) -> list[StyledLine]:
        """Lines for the end of the item's card."""
        return []

    def turn(self, selector_number: int, step: int) -> None:
        self.selectors[selector_number].turn(step)

    def note_unfinished(self, unfinished: list[GameSetup]) -> None:
        """Mark the item if one of the player's `unfinished` games belongs to it."""


class SettingsRow(NamedTuple):
    label: str
    value: str = ""
    help: str = ""
    subject: Any = None  # what the row edits or opens; None for a heading or a gap
    hints: tuple[Hint, ...] = ()  # the keys that act on the row

    def takes(self, key: str) -> bool:
        return any(key in keys for keys, _ in self.hints)
