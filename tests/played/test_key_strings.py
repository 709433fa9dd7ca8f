"""The decoder against what terminfo says that each terminal sends."""

import re
import subprocess

import pytest

from arcade.core.events import FUNCTION_KEYS, Key
from arcade.terminal.decoder import InputDecoder
from tests.support.real.terminals import program

TERMS = [
    *("xterm-256color", "screen-256color", "tmux-256color", "linux", "vt220", "alacritty"),
    *("kitty", "vte", "konsole", "rxvt", "rxvt-unicode-256color", "st", "mlterm", "terminology"),
    *("iTerm2.app", "nsterm", "putty", "mintty", "ms-terminal", "vscode", "cygwin", "teken"),
]
# A capability in capitals is the key with Shift, or with the modifiers that a digit names.
CAPABILITIES = {
    "left": r"kcub1|kLFT\d?",
    "right": r"kcuf1|kRIT\d?",
    "up": r"kcuu1|kUP\d?",
    "down": r"kcud1|kDN\d?",
    "home": r"khome|kHOM\d?",
    "end": r"kend|kEND\d?",
    "pageup": r"kpp|kPRV\d?",
    "pagedown": r"knp|kNXT\d?",
    "insert": r"kich1|kIC\d?",
    "delete": r"kdch1|kDC\d?",
    "backspace": "kbs",
    "enter": "kent",
    **{f"f{number}": f"kf{number}" for number in range(1, 13)},
    "": r"kcbt|kb2",
}
ALT_AND_A_LETTER = (b"\x1bb", b"\x1bf")  # what Apple's Terminal makes of Alt and an arrow


def key_strings(term):
    entry = subprocess.run([program("infocmp", "ncurses-bin"), "-1x", term], capture_output=True)
    if entry.returncode:
        pytest.skip(f"needs the terminfo entry {term}: apt-get install ncurses-term")
    escapes = {rb"\E": b"\x1b", rb"\^": b"^", rb"\r": b"\r", b"^H": b"\b", b"^?": b"\x7f"}
    escapes[b"^I"] = b"\t"
    for capability, text in re.findall(rb"^\t(k\w+)=(.+),$", entry.stdout, re.M):
        yield capability.decode(), re.sub(rb"[\\^].", lambda m: escapes.get(m[0], m[0]), text)


@pytest.mark.parametrize("term", TERMS)
def test_every_key_is_itself_or_nothing_and_spoils_no_other(term):
    read, expected = {}, {}
    for capability, data in key_strings(term):
        for name, pattern in CAPABILITIES.items():
            if re.fullmatch(pattern, capability) and data not in ALT_AND_A_LETTER:
                read[capability] = InputDecoder().feed(data + b"x")
                expected[capability] = [Key(name), Key("x")] if name else [Key("x")]
        if capability in ("kri", "kind"):  # Databases disagree on which of the two is Shift-Up.
            assert InputDecoder().feed(data) in ([Key("up")], [Key("down")])
        if re.fullmatch(r"kf\d+", capability):  # past F12, most are F keys with modifiers
            *keys, last = InputDecoder().feed(data + b"x")
            assert last == Key("x") and all(key.name in FUNCTION_KEYS for key in keys)
    assert "kcub1" in read and read == expected
