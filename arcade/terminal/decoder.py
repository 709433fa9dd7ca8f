"""Bytes from a terminal to events. Pure: the caller says when the bytes have stopped coming."""

import codecs
import re
from typing import Literal, NamedTuple

from arcade.events import Event, Key, Mouse, Notice, key_name

_ESC = "\x1b"
_PASTE_END = "\x1b[201~"
_MAX_SEQUENCE = 48
_ESC_WAIT_MS = 150  # a slow link may split an arrow by 100 ms
_SEQUENCE_WAIT_MS = 500

_BY_FINAL = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_ARROWS = {
    f"\x1b{kind}{final}".encode(): Key(_BY_FINAL[final]) for kind in "[O" for final in "ABCD"
}
_BY_TILDE = {1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown"}
_KEYPAD = (
    {57414: "enter", 57417: "left", 57418: "right", 57419: "up", 57420: "down"}
    | {57399 + digit: str(digit) for digit in range(10)}
    | {57412: "-", 57413: "+"}
)
_PRIVATE_USE = 57344  # where the kitty protocol keeps Shift, F13 and their like
_MOTIONS: dict[int, Literal["press", "repeat", "release"]] = {1: "press", 2: "repeat", 3: "release"}
_SHIFT, _CONTROL, _LOCKS = 1, 4, 64 | 128


class Reply(NamedTuple):
    to: Literal["probe", "keyboard", "identity"]


Decoded = Event | Reply


class Decoder:
    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("replace")
        self._state = "text"
        self._pending = ""

    @property
    def wait_ms(self) -> int | None:
        """How long a silence means that the rest of a sequence is not coming."""
        if self._state == "text":
            return None
        return _ESC_WAIT_MS if self._state == "escape" else _SEQUENCE_WAIT_MS

    def feed(self, data: bytes) -> list[Decoded]:
        if data in _ARROWS and self._state == "text" and not self._utf8.getstate()[0]:
            return [_ARROWS[data]]  # most reads in a game are just this
        return [event for char in self._utf8.decode(data) if (event := self._take(char))]

    def give_up(self) -> list[Decoded]:
        was_esc = self._state == "escape"
        self._enter("text")
        return [Key("esc")] if was_esc else []

    def _enter(self, state: str) -> None:
        self._state, self._pending = state, ""

    def _take(self, char: str) -> Decoded | None:
        state = self._state
        if state == "paste":
            self._pending = (self._pending + char)[-len(_PASTE_END) :]
            if self._pending == _PASTE_END:
                self._enter("text")
        elif char == _ESC:
            self._enter("escape")  # this also ends a string, as ESC \ then reads as Alt-\
            return Key("esc") if state == "escape" else None
        elif state == "text" or (char < " " and state != "string") or char == "\x03":
            self._enter("text")
            is_key = char <= "\x7f" or (char.isprintable() and char != "\ufffd")
            return Key(key_name(char)) if is_key else None
        elif state == "escape":
            self._enter({"[": "csi", "O": "ss3"}.get(char, "string" if char in "]P_^X" else "text"))
        elif state == "string":
            self._enter("text" if char == "\a" else "string")
        elif state == "skip":
            self._state, self._pending = "skip" if self._pending[1:] else "text", self._pending[1:]
        elif char < "@":
            self._pending = (self._pending + char)[: _MAX_SEQUENCE + 1]
        else:
            return self._finish(state, self._pending, char)
        return None

    def _finish(self, state: str, body: str, final: str) -> Decoded | None:
        self._enter("text")
        if not body and final in _BY_FINAL:
            return Key(_BY_FINAL[final])
        if state == "ss3":
            return Key("enter") if final == "M" else None
        if body + final == "200~":
            self._enter("paste")
        elif not body and final in "[M":  # the Linux console's F keys, and old mouse reports
            self._state, self._pending = "skip", "." if final == "[" else "..."
        elif final == "c" and body.startswith("?"):
            return Reply("identity")
        elif len(body) <= _MAX_SEQUENCE:
            return _sequence(body, final)
        return None


def _sequence(body: str, final: str) -> Decoded | None:
    if body + final == "0n":
        return Reply("probe")
    if body + final == "O":
        return Notice("unfocused")
    if final == "u" and body.startswith("?"):
        return Reply("keyboard")
    if final in "Mm" and (mouse := re.fullmatch(r"<(0|32);(\d{1,4});(\d{1,4})", body)):
        x, y = int(mouse[2]) - 1, int(mouse[3]) - 1
        return Mouse("release" if final == "m" else "drag" if mouse[1] == "32" else "press", x, y)
    return _key(body, final) if not body.strip("0123456789:;") else None


def _key(body: str, final: str) -> Key | None:
    """Read `code:shifted:base ; modifiers:motion`, any part of which can be missing."""
    codes, state, *_ = (
        [int(n or 0) for n in f"{part}::".split(":")] for part in f"{body};".split(";")
    )
    modifiers = max(state[0] - 1, 0) & ~_LOCKS
    motion = _MOTIONS.get(state[1] or 1)
    if final != "u":
        name = _BY_TILDE.get(codes[0]) if final == "~" else _BY_FINAL.get(final)
        return Key(name, motion) if name and motion and (final == "~" or codes[0] <= 1) else None
    code, shifted, base = codes[:3]
    if code > 127 and 0 < base <= 127:  # a Russian layout still has its keys where they were
        code, shifted = base, 0
    if not motion or not (code in _KEYPAD or 0 < code < _PRIVATE_USE):
        return None
    name = _KEYPAD.get(code) or key_name(chr(code))
    if motion == "release":
        return Key(name, motion)
    if modifiers & _CONTROL:
        return Key(f"ctrl-{name}", motion, name)
    if modifiers & ~_SHIFT:
        return None
    if 0 < shifted < _PRIVATE_USE and key_name(chr(shifted)) != name:
        return Key(key_name(chr(shifted)), motion, name)
    return Key(name, motion)
