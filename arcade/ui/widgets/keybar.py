"""The bar that names the keys."""

from collections.abc import Sequence

from arcade.core.keys import Bindings
from arcade.draw.look import BOLD, CHOSEN, MUTED
from arcade.draw.region import Region
from arcade.draw.text import width

Hint = tuple[Sequence[str], str]  # some keys, and a word for what they do

_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_ASCII_ARROWS = {"left": "<", "up": "^", "down": "v", "right": ">"}
_KEPT_HINTS = 2  # the last ones, which lead to the help and out


def command_hint(bindings: Bindings, command: str) -> Hint:
    return bindings.keys(command)[:1], command


def playing_hints(bindings: Bindings) -> list[Hint]:
    words: dict[str, list[str]] = {}
    for action, button in bindings.keymap.buttons.items():
        words.setdefault(button.bar, []).extend(bindings.keys(action)[:1])
    buttons = [(keys, word) for word, keys in words.items() if word and keys]
    return [*buttons, *[command_hint(bindings, name) for name in bindings.keymap.commands]]


def paused_hints(bindings: Bindings) -> list[Hint]:
    go_on = ["any key"] if bindings.keymap.any_key_resumes else bindings.keys("pause")[:1]
    others = [command_hint(bindings, name) for name in ("restart", "help", "quit")]
    return [(go_on, "go on"), *others]


def key_label(key: str) -> str:
    return {"pageup": "PgUp", "pagedown": "PgDn"}.get(key, key.capitalize())


def draw_bar(region: Region, y: int, hints: Sequence[Hint], state: str = "") -> None:
    """Centre the hints on one row, leaving out the least needed until they fit."""
    chip = f" {state} " if state else ""
    parts = [(_keys_label(keys, region.look.ascii), f" {word}  ") for keys, word in hints]

    def length() -> int:
        gap = 2 if chip else 0
        return len(chip) + gap + width("".join(keys + word for keys, word in parts).rstrip())

    while length() > region.width and len(parts) > _KEPT_HINTS:
        del parts[-_KEPT_HINTS - 1]
    region.erase(region.area._replace(y=y, height=1))
    region.move(max((region.width - length()) // 2, 0), y)
    if chip:
        region.colour(CHOSEN).text(chip).colour(MUTED).text("  ")
    for keys, word in parts:
        region.colour(BOLD).text(keys).colour(MUTED).text(word)


def _keys_label(keys: Sequence[str], ascii_only: bool) -> str:
    arrows = _ASCII_ARROWS if ascii_only else _ARROWS
    separator = "" if all(key in arrows for key in keys) else "/"
    return separator.join(arrows.get(key) or key_label(key) for key in keys)
