"""The bar that names the keys, and the banner over a board."""

from collections.abc import Sequence

from arcade.core.events import FUNCTION_KEYS, LONE_MODIFIERS
from arcade.draw.canvas import Canvas
from arcade.draw.look import BOLD, CHOSEN, MUTED
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, width, wrap
from arcade.kit.keys import Bindings
from arcade.ui.screen import Buttons

Hint = tuple[Sequence[str], str]  # some keys, and a word for what they do

Bar = tuple[Sequence[Hint], str]  # the hints, and a status to show before them

_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_GAP = "  "
_NARROWEST_WARNING = 40
_KEPT_HINTS = 2  # A narrow bar drops the last hints last, as they are for help and for leaving.


def command_hint(bindings: Bindings, command: str) -> Hint:
    return bindings.keys(command)[:1], bindings.keymap.command_words.get(command, command)


def button_hints(bindings: Bindings) -> list[Hint]:
    words: dict[str, list[str]] = {}
    for action, button in bindings.keymap.buttons.items():
        words.setdefault(button.bar, []).extend(bindings.keys(action)[:1])
    return [(keys, word) for word, keys in words.items() if word and keys]


def command_hints(bindings: Bindings) -> list[Hint]:
    return [command_hint(bindings, name) for name in bindings.keymap.commands]


def playing_hints(bindings: Bindings) -> list[Hint]:
    return [*button_hints(bindings), *command_hints(bindings)]


def settings_key(bindings: Bindings) -> str:
    """The key that opens the settings from a pause."""
    return _free_key(bindings, ("o", "tab", *FUNCTION_KEYS[1:], *"0123456789"), "settings")


def review_key(bindings: Bindings) -> str:
    """The key that reviews a game with no end."""
    return _free_key(bindings, ("v", "w", "enter", "backspace"), "review")


def _free_key(bindings: Bindings, wanted: Sequence[str], name: str) -> str:
    """The first key that the player has not bound. With none, the hint can still be clicked."""
    return next((key for key in wanted if key not in bindings.actions), name)


def paused_hints(bindings: Bindings) -> list[Hint]:
    go_on = ["any key"] if bindings.keymap.any_key_resumes else bindings.keys("pause")[:1]
    others = [command_hint(bindings, name) for name in ("restart", "help", "quit")]
    return [(go_on, "resume"), ([settings_key(bindings)], "settings"), *others]


def with_watchers(state: str, watchers: int) -> str:
    if not watchers:
        return state
    return f"{state}, {watchers} watching" if state else f"{watchers} watching"


def key_label(key: str) -> str:
    return {"pageup": "PgUp", "pagedown": "PgDn"}.get(key, key.capitalize())


def draw_bar(region: Region, y: int, hints: Sequence[Hint], state: str = "") -> Buttons:
    """Centre the hints on one row, leaving out the least needed until they fit."""
    chip = f" {state} " if state else ""
    parts = [(keys[0], keys_label(keys), word) for keys, word in hints if keys]

    def length() -> int:
        texts = [f"{label} {word}" for _, label, word in parts]
        return width(_GAP.join([chip, *texts] if chip else texts))

    while length() > region.width and parts:
        del parts[max(len(parts) - _KEPT_HINTS - 1, 0)]
    region.erase(region.area._replace(y=y, height=1))
    x, buttons = max((region.width - length()) // 2, 0), {}
    if chip:
        region.move(x, y).colour(CHOSEN).text(chip)
        x += width(chip + _GAP)
    for key, label, word in parts:
        region.move(x, y).colour(BOLD).symbols(label).colour(MUTED).text(f" {word}")
        buttons[Rect(x, y, width(f"{label} {word}"), 1)] = key
        x += width(f"{label} {word}{_GAP}")
    return buttons


def shortcut_keys(bindings: Bindings) -> dict[str, str]:
    """The label of each shortcut's key, by action.

    Shift and Ctrl are left out, because they work only on terminals that report key releases.
    """
    return {
        action: key_label(key)
        for action in bindings.keymap.shortcuts
        for key in reversed(bindings.keys(action))
        if key not in LONE_MODIFIERS
    }


def keys_label(keys: Sequence[str]) -> str:
    separator = "" if all(key in _ARROWS for key in keys) else "/"
    return separator.join(_ARROWS.get(key) or key_label(key) for key in keys)


def draw_banner(region: Region, board: Rect, words: str) -> bool:
    """Draw a word near the board's middle, where it hides nothing. Return whether it had room."""
    text = f" {words} "
    y = region.blank_row(board, len(text), rows=2) if len(text) <= board.width else None
    if y is not None:
        region.centred(board, y, text, CHOSEN)
    return y is not None


def draw_warning(region: Region, board: Rect, words: str) -> None:
    """Draw a few lines across the foot of the board."""
    columns = min(max(board.width, _NARROWEST_WARNING), region.width)
    lines, style = wrap(words, columns - 2), region.look.painted("yellow")
    left = min(max(board.centre(columns, 1).x, 0), region.width - columns)
    for y, line in enumerate(lines, board.bottom - len(lines)):
        region.move(left, y).colour(style).text(fit(f" {line}", columns))


class CoveredRow:
    """Remembers a row that is about to be drawn over, so that the row can be put back."""

    def __init__(self) -> None:
        self._kept: tuple[Region, int, Canvas] | None = None

    def remember(self, region: Region, y: int) -> None:
        self._kept = region, y, region.picture_of(Rect(0, y, region.width, 1))

    def restore(self) -> None:
        if self._kept:
            (region, y, row), self._kept = self._kept, None
            region.move(0, y).copy(row, Region(row).area)
