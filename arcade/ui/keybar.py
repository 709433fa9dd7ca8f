"""The keys in force for a mode, and the bar that names them."""

from collections.abc import Sequence

from arcade.cabinet import Mode
from arcade.canvas import Canvas
from arcade.look import BOLD, CHOSEN, MUTED
from arcade.settings import Settings
from arcade.text import width

Hint = tuple[Sequence[str], str]  # some keys, and a word for what they do

_ARROWS = {"left": "←<", "up": "↑^", "down": "↓v", "right": "→>"}
_KEPT_HINTS = 2  # the last ones, which lead to the help and out


class Bindings:
    def __init__(self, mode: Mode, settings: Settings) -> None:
        self.mode = mode
        keys = settings.keys_of(mode.keymap)
        self.actions = {key: action for action, names in keys.items() for key in names}
        self.actions |= mode.original_keys

    def keys(self, action: str) -> list[str]:
        keys = [key for key, bound in self.actions.items() if bound == action]
        return sorted(keys, key=lambda key: key not in self.mode.original_keys)

    def hint(self, command: str) -> Hint:
        return self.keys(command)[:1], command

    def game_hints(self) -> list[Hint]:
        words: dict[str, list[str]] = {}
        for action, button in self.mode.keymap.buttons.items():
            words.setdefault(button.bar, []).extend(self.keys(action)[:1])
        return [(keys, word) for word, keys in words.items() if word and keys]


def key_label(key: str) -> str:
    return {"pageup": "PgUp", "pagedown": "PgDn"}.get(key, key.capitalize())


def draw_bar(canvas: Canvas, y: int, hints: Sequence[Hint], state: str = "") -> None:
    """Centre the hints on one row, leaving out the least needed until they fit."""
    chip = f" {state} " if state else ""
    parts = [(_keys_label(keys, canvas.look.ascii), f" {word}  ") for keys, word in hints]

    def length() -> int:
        return len(chip) + 2 * bool(chip) + sum(width(keys + word) for keys, word in parts) - 2

    while length() > canvas.width and len(parts) > _KEPT_HINTS:
        del parts[-_KEPT_HINTS - 1]
    canvas.erase(canvas.area._replace(y=y, height=1))
    canvas.move(max((canvas.width - length()) // 2, 0), y)
    if chip:
        canvas.colour(CHOSEN).text(chip).colour(MUTED).text("  ")
    for keys, word in parts:
        canvas.colour(BOLD).text(keys).colour(MUTED).text(word)


def _keys_label(keys: Sequence[str], ascii_only: bool) -> str:
    if all(key in _ARROWS for key in keys):
        return "".join(_ARROWS[key][ascii_only] for key in keys)
    return "/".join(_ARROWS[key][ascii_only] if key in _ARROWS else key_label(key) for key in keys)
