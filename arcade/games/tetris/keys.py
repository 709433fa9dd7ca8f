"""The Tetris buttons, and the pace at which held ones repeat."""

from typing import Protocol

from arcade.core.keys import COMMANDS, Button, Keymap
from arcade.core.setting import Values
from arcade.games.tetris.settings import SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP


class _Falling(Protocol):
    gravity_ms: int
    is_grounded: bool


def _auto_shift(game: _Falling, settings: Values) -> tuple[int, int]:
    return SHIFT_DELAY.read(settings), SHIFT_REPEAT.read(settings)


def _soft_drop(game: _Falling, settings: Values) -> tuple[int, int]:
    interval = max(game.gravity_ms // SOFT_DROP.read(settings), 1)
    if game.is_grounded:  # it cannot fall, and the repeats would only fill the log
        interval = max(interval, SHIFT_REPEAT.read(settings))
    return interval, interval


_SHIFTS = {
    "left": Button(("left",), "move left", "move", repeat=_auto_shift, opposite="right"),
    "right": Button(("right",), "move right", "move", repeat=_auto_shift, opposite="left"),
}

MODERN = Keymap(
    "tetris",
    {
        **_SHIFTS,
        "soft": Button(("down",), "soft drop", "move", repeat=_soft_drop),
        "cw": Button(("up", "x"), "turn clockwise", "turn"),
        "ccw": Button(("z",), "turn the other way", "turn"),
        "half": Button(("a",), "half turn", "turn"),
        "drop": Button(("space",), "hard drop", "drop", once=True),
        "hold": Button(("c",), "hold", "hold"),
    },
)

CLASSIC = Keymap(
    "tetris-classic",
    {
        **_SHIFTS,
        "down": Button(("down",), "move down", "move", repeat=_soft_drop),
        "turn": Button(("space",), "turn, and go down a row", "turn"),
    },
    COMMANDS | {"pause": ("s", "p"), "quit": ("esc", "q")},
    any_key_resumes=True,
)
