"""What a player probably meant by a name that the settings file does not know."""

import difflib
import re
from collections.abc import Collection

from arcade import games
from arcade.core.events import NAMED_KEYS

_SIMILARITY = 0.7  # This allows a typo or two in a short word.

# What other programs call our settings, actions and values, as `squeezed` spells them. Each game
# can add its own.
_OTHER_NAMES = {
    "name": "nick nickname user username player playername",
    "theme": "skin palette color colors colour colours colorscheme colourscheme",
    "glyphs": "ascii unicode charset",
    "animations": "effects particles",
    "watchers": "spectators",
    "keys": "controls bindings binds keybinds keybindings keymap",
    "mono": "monochrome blackandwhite",
    "left": "moveleft goleft",
    "right": "moveright goright",
    "up": "moveup goup",
    "down": "movedown godown softdrop",
    "restart": "reset retry",
    "quit": "exit",
}
# The same for keys, as browsers, X11 and keyboards name them.
_OTHER_KEY_NAMES = {
    "enter": "return ret cr",
    "esc": "escape",
    "space": "spacebar spc",
    "backspace": "bs back bksp",
    "delete": "del",
    "insert": "ins",
    "pageup": "pgup prior",
    "pagedown": "pgdn pgdown next",
    "shift": "shiftleft shiftright leftshift rightshift lshift rshift shiftl shiftr",
    "ctrl": "control controlleft controlright leftcontrol rightcontrol lcontrol rcontrol controll"
    " controlr ctrlleft ctrlright leftctrl rightctrl lctrl rctrl",
    ",": "comma",
    ".": "period dot decimal",
    "/": "slash divide",
    "\\": "backslash",
    ";": "semicolon",
    "'": "quote apostrophe",
    "`": "backquote backtick grave",
    "[": "bracketleft leftbracket",
    "]": "bracketright rightbracket",
    "-": "minus dash hyphen subtract",
    "=": "equal equals",
    "+": "plus add",
    "*": "asterisk multiply",
    "?": "question questionmark",
}
# As in ArrowLeft, KeyA, Digit1, VK_SPACE and "left arrow key".
_AROUND_A_KEY_NAME = re.compile(r"^(?:key|vk|xk|digit|numpad|kp|arrow|cursor)+|(?:arrow|key)+$")


def squeezed(name: str) -> str:
    """Only the letters and digits, in lower case."""
    return "".join(filter(str.isalnum, name.lower()))


def known_as(name: str, valid: Collection[str]) -> str | None:
    """The valid name that differs only in its spelling, or that other games call `name`."""
    word, other_names = squeezed(name), dict(_OTHER_NAMES)
    for definition in games.every():
        other_names |= definition.other_names
    for ours in valid:
        if word == squeezed(ours) or word in other_names.get(ours, "").split():
            return ours
    return None


def nearest_name(name: str, valid: Collection[str]) -> str | None:
    typed = name.lower()[:40]
    near = difflib.get_close_matches(typed, list(valid), 1, _SIMILARITY)
    near += [other for other in valid if len(typed) > 3 and typed in other]
    return known_as(name, valid) or next(iter(near), None)


def nearest_key(name: str) -> str | None:
    word = _AROUND_A_KEY_NAME.sub("", squeezed(name[:40]))
    if len(word) == 1 and word != squeezed(name):
        return word
    for key, others in _OTHER_KEY_NAMES.items():
        if word in others.split():
            return key
    return nearest_name(word, NAMED_KEYS)
