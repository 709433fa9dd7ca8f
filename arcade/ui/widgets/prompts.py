"""The two dialogs of the settings: one waits for a key to bind, and one for typed text."""

from collections.abc import Callable
from typing import Any, NamedTuple

from arcade.core.errors import ArcadeError
from arcade.core.events import LONE_MODIFIERS, NAMED_KEYS, Key
from arcade.draw.look import BAD, BOLD, CHOSEN, MUTED, PLAIN
from arcade.draw.text import fit, width
from arcade.ui.widgets.dialogs import Dialog
from arcade.ui.widgets.lines import StyledLine, paragraph

_MOST_TYPED = 128


class KeyPrompt(Dialog[str]):
    """Waits for a key to bind, and answers with its name, or "" if cancelled."""

    hints = ((["esc"], "cancel"),)

    def __init__(self, doing: str, with_modifiers: bool) -> None:
        super().__init__("Press a key", self._lines)
        self._doing, self._with_modifiers = doing, with_modifiers
        self.features = frozenset({"focus", "releases"} if with_modifiers else ())
        self._modifier = self._released = self._refusal = ""

    def _lines(self, space: int) -> list[StyledLine]:
        lines = [*paragraph(f"for {self._doing}", space, BOLD), []]
        if self._with_modifiers:
            lines += paragraph("You can also use Shift or Ctrl by itself.", space, MUTED)
        return lines + paragraph(self._refusal, space, BAD)

    def press(self, key: Key, now: int) -> str | None:
        # A modifier counts only when it is released, as the player may be typing a key such as ?.
        self._modifier = key.name if key.name in LONE_MODIFIERS else ""
        if self._modifier:
            return None
        if key.name in NAMED_KEYS or len(key.name) == 1:
            return "" if key.name == "esc" else key.name
        self._refusal, self.stale = "Press one key by itself.", True
        return None

    def hold(self, key: Key) -> None:
        if key.motion == "release" and key.name == self._modifier and self._with_modifiers:
            self._released = key.name

    def interrupt(self, why: str) -> None:
        self._modifier = ""

    def due(self) -> int | None:
        return 0 if self._released else None

    def advance(self, now: int) -> str | None:
        return self._released or None


class TextPromptAnswer(NamedTuple):
    value: Any  # None if the player cancelled


class TextPrompt(Dialog[TextPromptAnswer]):
    features = frozenset({"text"})
    actions = {}
    hints = ((["enter"], "save"), (["esc"], "cancel"))

    def __init__(self, title: str, help: str, text: str, read: Callable[[str], Any]) -> None:
        """`read` turns the text into a value, or raises ArcadeError."""
        super().__init__(title, self._lines)
        self._help, self._text, self._read, self._refusal = help, text, read, ""
        self._is_untouched = True  # the first letter replaces the old text

    def refuse(self, why: str) -> None:
        """Reject the prompt's last answer. Show the prompt again to get another answer."""
        self._refusal, self._is_untouched, self.stale = why, True, True

    def _lines(self, space: int) -> list[StyledLine]:
        shown = self._text
        while width(shown) >= space:
            shown = shown[1:]
        cursor = fit("_", space - width(shown))
        field = [(shown, CHOSEN if self._is_untouched else BOLD), (cursor, PLAIN)]
        note = paragraph(self._refusal, space, BAD) or paragraph(self._help, space, MUTED)
        return [field, [], *note, []]

    def press(self, key: Key, now: int) -> TextPromptAnswer | None:
        name = " " if key.name == "space" else key.name
        self._refusal, self.stale = "", True
        if name == "esc":
            return TextPromptAnswer(None)
        if name == "enter":
            try:
                return TextPromptAnswer(self._read(self._text))
            except ArcadeError as error:
                self._refusal = str(error)
        elif name == "backspace":
            self._text = self._text[:-1]
        elif len(name) == 1 and len(self._text) < _MOST_TYPED:
            self._text = name if self._is_untouched else self._text + name
        self._is_untouched = False
        return None
