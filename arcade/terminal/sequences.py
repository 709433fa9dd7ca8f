"""What one whole control sequence means: a key, the mouse, or the reply to a query."""

import re
import sys
from typing import Literal, NamedTuple

from arcade.core.events import (
    FUNCTION_KEYS,
    NAMED_KEYS,
    Event,
    Key,
    MouseEvent,
    TerminalNotice,
    is_non_latin_letter,
    key_name,
)

ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_RXVT_ARROWS = {final.lower(): name for final, name in ARROWS.items()}  # with Shift or Ctrl
_BY_FINAL = ARROWS | _RXVT_ARROWS | {"H": "home", "F": "end"}
_BY_FINAL |= dict(zip("PQRS", FUNCTION_KEYS[:4], strict=True))
LINUX_FUNCTION_KEYS = dict(zip("ABCDE", FUNCTION_KEYS[:5], strict=True))  # after CSI [
_BY_NUMBER = dict(
    enumerate(("home", "insert", "delete", "end", "pageup", "pagedown", "home", "end"), start=1)
)
_BY_NUMBER |= dict(
    zip((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), FUNCTION_KEYS, strict=True)
)
_NUMBER_FINALS = "~$^@"  # rxvt ends with the last three for Shift, Ctrl and both
_KEYPAD_KEYS = (
    *"0123456789./*-+",
    *("enter", "=", ",", "left", "right", "up", "down"),
    *("pageup", "pagedown", "home", "end", "insert", "delete"),
)
_KEYPAD = dict(enumerate(_KEYPAD_KEYS, start=57399))  # the kitty protocol's numbers
_MODIFIER_KEYS = {57441: "shift", 57447: "shift", 57442: "ctrl", 57448: "ctrl"}  # left and right
_XTERM_MODIFIED_KEY = 27  # as in CSI 27 ; modifiers ; code ~

_MOTIONS: dict[int, Literal["press", "repeat", "release"]] = {1: "press", 2: "repeat", 3: "release"}
_SHIFT, _CONTROL, _LOCKS = 1, 4, 64 | 128
_LEFT_BUTTON, _LEFT_DRAG, _MOUSE_MODIFIERS = 0, 32, 4 | 8 | 16
_RIGHT_BUTTON = 2
_WHEEL: dict[int, Literal["wheel up", "wheel down"]] = {64: "wheel up", 65: "wheel down"}


class TerminalReply(NamedTuple):
    to: Literal["probe", "keyboard", "identity"]


Decoded = Event | TerminalReply


def read_ss3(final: str) -> Key | None:
    name = "enter" if final == "M" else _BY_FINAL.get(final)
    return Key(name) if name else None


def read_csi(body: str, final: str) -> Decoded | None:
    if body + final == "0n":
        return TerminalReply("probe")
    if body + final == "O":
        return TerminalNotice("unfocused")
    if body.startswith("?") and final in "uc":
        return TerminalReply("keyboard" if final == "u" else "identity")
    if body.startswith("<") and final in "Mm":
        return _mouse(body, final)
    return None if body.strip("0123456789:;") else _key(body, final)


def _mouse(body: str, final: str) -> MouseEvent | None:
    """Only the left and right buttons and the wheel count, whatever modifiers are held."""
    numbers = re.fullmatch(r"<(\d{1,3});(-?\d{1,4});(-?\d{1,4})", body)
    if not numbers:
        return None
    button, x, y = int(numbers[1]) & ~_MOUSE_MODIFIERS, int(numbers[2]) - 1, int(numbers[3]) - 1
    if button in _WHEEL:
        return MouseEvent(_WHEEL[button], x, y) if final == "M" else None
    if button == _RIGHT_BUTTON and final == "M":
        return MouseEvent("right press", x, y)
    if button not in (_LEFT_BUTTON, _LEFT_DRAG):
        return None
    if final == "m":
        return MouseEvent("release", x, y)
    return MouseEvent("drag" if button == _LEFT_DRAG else "press", x, y)


def _key(body: str, final: str) -> Key | None:
    """Read `code:shifted:base ; modifiers:motion ; text`, any part of which can be missing."""
    codes, state, text = map(_numbers, f"{body};;".split(";")[:3])
    modifiers = max(state[0] - 1, 0) & ~_LOCKS
    motion = _MOTIONS.get(state[1] or 1)
    if not motion:
        return None
    if final == "~" and codes[0] == _XTERM_MODIFIED_KEY:
        codes, final = text, "u"
    if final == "u":
        key = _coded_key(codes, 0 if motion == "release" else modifiers)
        return key._replace(motion=motion) if key else None
    if final in _NUMBER_FINALS:
        name = _BY_NUMBER.get(codes[0])
    else:
        name = _BY_FINAL.get(final) if codes[0] <= 1 else None
    return Key(name, motion) if name else None


def _numbers(field: str) -> list[int]:
    """Always three, with 0 for each that is missing."""
    return [int(number or 0) for number in f"{field}::".split(":")[:3]]


def _coded_key(codes: list[int], modifiers: int) -> Key | None:
    """The same name as the key has without the kitty protocol, and its place besides."""
    plain, shifted, base = map(_name, codes)
    if not plain:
        return None
    place = base or plain
    if plain in NAMED_KEYS and plain != "space":
        name = plain  # as an arrow is itself under any modifier
    elif modifiers & ~(_SHIFT | _CONTROL):
        return None
    elif modifiers & _CONTROL:
        name = _with_control(place if is_non_latin_letter(plain) else plain)
    else:
        name = shifted or plain
    return Key(name, place="" if place == name else place)


def _name(code: int) -> str:
    """Empty for such keys as Alt and F13, whose codes are in the private use area."""
    if code in _KEYPAD:
        return _KEYPAD[code]
    if code in _MODIFIER_KEYS:
        return _MODIFIER_KEYS[code]
    return key_name(chr(code)) if 0 < code <= sys.maxunicode else ""


def _with_control(name: str) -> str:
    """Ctrl-[ is Esc and Ctrl-M is Enter, as on any terminal."""
    if len(name) == 1 and "@" <= name <= "z":
        return key_name(chr(ord(name) % 32))
    return f"ctrl-{name}"
