"""Bytes from a terminal to events. It has no clock: the caller says when input has stopped."""

import re
from encodings import utf_8

from arcade.core.events import Key, is_non_latin_letter, key_name
from arcade.terminal.sequences import LINUX_FUNCTION_KEYS, Decoded, read_csi, read_ss3

_ESC, _CTRL_C = "\x1b", "\x03"
_PASTE_END = "\x1b[201~"
_MAX_SEQUENCE = 48
_MAX_PLACES = 256
_ESC_WAIT_MS = 150  # a slow link may split an arrow by 100 ms
_SEQUENCE_WAIT_MS = 500

_AFTER_ESC = {"[": "csi", "O": "ss3"} | dict.fromkeys("]P_^X", "string start")
_ALT_PREFIX = r"\x1b(?=\x1b([\[O][A-D]|\[[1-8]~))"  # how iTerm2 and rxvt send Alt and an arrow


class InputDecoder:
    """Turns bytes into events.

    Feed it one read at a time: Esc and a letter are two keys in two reads, and Alt in one.
    """

    def __init__(self) -> None:
        self._utf8 = utf_8.IncrementalDecoder("replace")
        self._state = "text"
        self._pending = ""
        self._esc_came_alone = False  # the sequence under way may still be the Esc key
        self._places: dict[str, str] = {}
        self.keeps_case = False

    @property
    def wait_ms(self) -> int | None:
        """How long a silence means that the rest of a sequence is not coming."""
        if self._state == "text":
            return None
        return _ESC_WAIT_MS if self._state == "escape" else _SEQUENCE_WAIT_MS

    @property
    def is_between_keys(self) -> bool:
        return self._state == "text" and not self._utf8.buffer

    def feed(self, data: bytes) -> list[Decoded]:
        text = self._utf8.decode(data)
        if _ESC * 2 in text:
            text = re.sub(_ALT_PREFIX, "", text)
        events: list[Decoded] = []
        if self._state == "escape" and text[:1] not in ("", "[", "O"):
            events += self.give_up()
        events += [event for char in text if (event := self._take(char))]
        if self._state == "escape":
            self._esc_came_alone = True
        elif self._state == "string start":  # nothing followed, so it was Alt and a key
            self._enter("text")
        return events

    def give_up(self) -> list[Decoded]:
        """Stop waiting for the rest of a sequence. Return any keys that its start stands for."""
        keys: list[Decoded] = []
        if self._state == "escape":
            keys = [Key("esc")]
        elif self._state in ("csi", "ss3") and self._esc_came_alone and not self._pending:
            keys = [Key("esc"), Key("[" if self._state == "csi" else "o")]
        self._enter("text")
        return keys

    def _enter(self, state: str, pending: str = "") -> None:
        self._state, self._pending = state, pending

    def _take(self, char: str) -> Decoded | None:
        state = self._state
        in_string = state in ("string start", "string")
        if state == "paste":
            self._pending = (self._pending + char)[-len(_PASTE_END) :]
            if self._pending == _PASTE_END:
                self._enter("text")
        elif char == _ESC:
            self._enter("string end" if state == "string" else "escape")
            self._esc_came_alone = False
            return Key("esc") if state == "escape" else None
        elif state in ("escape", "string end") and char != _CTRL_C:
            self._enter(_AFTER_ESC.get(char, "text"))
        elif in_string and char != _CTRL_C:
            self._enter("text" if char == "\a" else "string")
        elif state == "text" or char < " ":
            self._enter("text")
            name = key_name(char, self.keeps_case)
            return Key(name, place=self._places.get(name, "")) if name else None
        elif state == "linux function key":
            self._enter("text")
            return Key(LINUX_FUNCTION_KEYS[char]) if char in LINUX_FUNCTION_KEYS else None
        elif state == "skip":
            rest = self._pending[1:]
            self._enter("skip" if rest else "text", rest)
        elif char >= "@" or (char == "$" and self._pending.isdecimal()):  # rxvt's Shift is a $
            return self._finish(state, self._pending, char)
        else:
            self._pending = (self._pending + char)[: _MAX_SEQUENCE + 1]
        return None

    def _finish(self, state: str, body: str, final: str) -> Decoded | None:
        self._enter("text")
        if state == "ss3":
            return read_ss3(final)
        if body + final == "200~":
            self._enter("paste")
        elif body + final == "[":
            self._enter("linux function key")
        elif body + final == "M":  # an old mouse report, with three more characters
            self._enter("skip", "...")
        elif len(body) <= _MAX_SEQUENCE or final == "c":  # an identity can be long
            event = read_csi(body, final)
            if isinstance(event, Key):
                self._remember_place(event)
            return event
        return None

    def _remember_place(self, key: Key) -> None:
        """A pause turns off the report of where keys sit, yet the same key must resume play."""
        if key.place and is_non_latin_letter(key.name) and len(self._places) < _MAX_PLACES:
            self._places[key.name] = key.place
