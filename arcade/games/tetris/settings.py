"""What a player can set in Tetris without changing its rules: keys, handling and the view."""

from collections.abc import Collection, Iterator, Set
from typing import Protocol

from arcade.games.tetris.rules.classic import ClassicTetris
from arcade.games.tetris.rules.finesse import BOUND, REPEAT, SHIFTS, TURNS, UNBOUND
from arcade.games.tetris.rules.puzzle import PuzzleWell
from arcade.games.tetris.rules.well import Well
from arcade.kit import (
    COMMANDS,
    FASTEST_TAP_MS,
    FUNCTION_KEYS,
    GameButton,
    Keymap,
    KeyNotes,
    Setting,
    Values,
    steering,
)

GHOST = Setting("ghost", True, "Show where a Tetris piece will land", label="Ghost piece")
PREVIEWS = Setting("previews", 5, "How many upcoming pieces to show", range(6), label="Next pieces")
SHIFT_DELAY = Setting(
    "shift_delay_ms",
    167,
    "How long you must hold an arrow before the piece starts to slide",
    range(20, 701),
    label="Repeat delay",
    unit=" ms",
    stops=(20, 33, 50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 250, 300, 400, 500, 700),
)
SHIFT_REPEAT = Setting(
    "shift_repeat_ms",
    33,
    "The time between the steps of a sliding piece. With 0, it goes to the wall at once",
    range(91),
    label="Repeat every",
    unit=" ms",
    zero="0, instant",
    stops=(0, 5, 10, 17, 25, 33, 42, 50, 67, 83, 90),
)
SOFT_DROP = Setting(
    "soft_drop_factor",
    20,
    "How many times faster a piece falls while you hold Down. With 0, it falls at once",
    range(101),
    label="Down key speed",
    unit="x",
    zero="instant",
    stops=(1, 2, 5, 10, 15, 20, 30, 40, 60, 100, 0),
)
SETTINGS = (GHOST, PREVIEWS, SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP)

COACH = Setting(
    "coach",
    False,
    "show a shorter way whenever you place a piece with more key presses than it needs",
    label="Technique tips",
)


class _FallingPieceGame(Protocol):
    gravity_ms: int
    is_grounded: bool
    self_locked_ms: int | None

    def can_shift(self, dx: int) -> bool: ...


def _auto_shift(game: _FallingPieceGame, settings: Values) -> tuple[int, int]:
    return SHIFT_DELAY.read(settings), SHIFT_REPEAT.read(settings)


def _soft_drop(game: _FallingPieceGame, settings: Values) -> tuple[int, int]:
    factor = SOFT_DROP.read(settings)
    if not factor:
        return 0, 0
    interval = max(game.gravity_ms // factor, 1)
    if game.is_grounded:  # The piece cannot fall, so fast repeats would only fill the log.
        interval = max(interval, SHIFT_REPEAT.read(settings))
    return interval, interval


def _can_fall(game: _FallingPieceGame) -> bool:
    return not game.is_grounded


def _self_locked_ms(game: _FallingPieceGame) -> int | None:
    return game.self_locked_ms


def _shift(side: str, dx: int, opposite: str) -> GameButton:
    def can_move(game: _FallingPieceGame) -> bool:
        return game.can_shift(dx)

    return GameButton(
        (side,), f"move {side}", "move", repeat=_auto_shift, opposite=opposite, can_move=can_move
    )


_SHIFTS = {"left": _shift("left", -1, "right"), "right": _shift("right", 1, "left")}
_SOFT = GameButton(("down",), "move down", "move", repeat=_soft_drop, can_move=_can_fall)
_SPARE_SHORTCUT_KEYS = tuple("v;'[]/-=")


def _all_the_way(action: str, button: GameButton, key: str, spare: str, help: str) -> GameButton:
    """A shortcut for pressing `button` until the piece can go no further."""

    def presses(well: Well) -> Iterator[str]:
        # A move can lock the piece, and the next piece must not move.
        placed = well.figures["pieces"]
        while well.outcome == "running" and well.figures["pieces"] == placed:
            if not button.can_move(well):
                return
            yield action

    spare_keys = (spare, *_SPARE_SHORTCUT_KEYS)
    return GameButton((key,), help, once=True, stands_for=presses, spare_keys=spare_keys)


class _FinesseNotes(KeyNotes):
    """Logs unbound buttons and slow repeats, so that a replay's finesse is judged the same."""

    _JUDGED = frozenset({*SHIFTS, *TURNS})
    actions = (
        *[word + action for action in (*SHIFTS, *TURNS) for word in (BOUND, UNBOUND)],
        *[REPEAT + action for action in SHIFTS],
    )

    def before_a_press(self, game: Well, without_a_key: Set[str]) -> list[str]:
        changed = sorted((self._JUDGED & without_a_key) ^ game.unbound)
        return [(UNBOUND if action in without_a_key else BOUND) + action for action in changed]

    def for_a_repeat(self, action: str, interval_ms: int) -> str:
        """Repeats that are this slow would be taken for taps, so the log marks them."""
        return REPEAT + action if action in SHIFTS and interval_ms >= FASTEST_TAP_MS else action

    def button_of(self, logged: str) -> str:
        return logged.removeprefix(REPEAT)


MODERN_KEYS = Keymap(
    "tetris",
    {
        **_SHIFTS,
        "soft": _SOFT,
        "cw": GameButton(("up", "x"), "rotate clockwise", "rotate"),
        "ccw": GameButton(("z",), "rotate counter-clockwise", "rotate"),
        "half": GameButton(("a",), "rotate 180 degrees", "rotate"),
        "drop": GameButton(
            ("space",),
            "hard drop (drop and lock)",
            "drop",
            once=True,
            last_automatic_ms=_self_locked_ms,
        ),
        "hold": GameButton(("c",), "swap with the hold box", "hold"),
        "left_wall": _all_the_way("left", _SHIFTS["left"], "s", ",", "move to the left wall"),
        "right_wall": _all_the_way("right", _SHIFTS["right"], "d", ".", "move to the right wall"),
        "floor": _all_the_way("soft", _SOFT, "f", "v", "move to the floor"),
    },
    key_presets={
        "WASD": {
            **steering("aswd", "left soft cw right"),
            "ccw": ("j", "z"),
            "half": ("k",),
            "left_wall": (",",),
            "right_wall": (".",),
        },
        "vi": steering("hjkl", "left soft cw right"),
    },
    notes=_FinesseNotes(),
)

_SPARE_KEYS = (*"ibnmyteg", *FUNCTION_KEYS[1:], *"0123456789")

PRACTICE_KEYS = MODERN_KEYS._replace(
    buttons={
        **MODERN_KEYS.buttons,
        "undo": GameButton(("u",), "undo a piece", "undo", spare_keys=("b", *_SPARE_KEYS)),
        "hint": GameButton(("h",), "show a hint", "hint", once=True, spare_keys=_SPARE_KEYS),
    }
)

OPENER_KEYS = MODERN_KEYS._replace(
    buttons={
        **MODERN_KEYS.buttons,
        "hint": PRACTICE_KEYS.buttons["hint"]._replace(
            help="hide or show the outline", bar="outline"
        ),
    }
)


def _before_the_solution(game: PuzzleWell) -> tuple[str, str] | None:
    if game.is_a_lesson or not game.points:
        return None
    cost = "will not count" if game.number else f"will be worth 0 points, not {game.points}"
    return f"If you see the solution, this puzzle {cost}.", "Show it?"


def puzzle_keys_for(presses: Collection[str]) -> Keymap:
    """A puzzle's keys. Of those that steer, the key bar has only the ones for these presses."""
    needed = {press.removesuffix(" wall") for press in presses}
    needed |= set(SHIFTS) if needed & set(SHIFTS) else set()
    steering_keys = {
        name: button._replace(bar=(button.bar or name) if name in needed else "")
        for name, button in MODERN_KEYS.buttons.items()
    }
    solution = GameButton(
        ("g",), "play the solution", "answer", spare_keys=_SPARE_KEYS, question=_before_the_solution
    )
    return PRACTICE_KEYS._replace(
        buttons={**PRACTICE_KEYS.buttons, **steering_keys, "solution": solution},
        # Restart comes first, so that a narrow key bar keeps it.
        commands={"restart": COMMANDS["restart"], **COMMANDS},
        command_words={"restart": "retry"},
    )


PUZZLE_KEYS = puzzle_keys_for(("cw", "drop", "hold"))

NES_KEYS = MODERN_KEYS._replace(
    buttons={
        action: MODERN_KEYS.buttons[action]._replace(repeat=None)
        for action in (*SHIFTS, "soft", "cw", "ccw")
    },
    notes=KeyNotes(),
    holdable=(*SHIFTS, "soft"),
)

CLASSIC_KEYS = Keymap(
    "tetris-classic",
    {
        **_SHIFTS,
        "down": GameButton(
            ("down",), "move down", "move", repeat=_soft_drop, can_move=ClassicTetris.can_fall
        ),
        "turn": GameButton(("space",), "rotate, and go down a row", "rotate"),
    },
    COMMANDS | {"pause": ("s", "p"), "quit": ("esc", "q")},
    any_key_resumes=True,
    key_presets={
        "WASD": {
            **steering("aswd", "left down turn right"),
            "turn": ("w", "space"),
            "pause": ("p",),
        },
        "vi": {**steering("hjkl", "left down turn right"), "turn": ("k", "space")},
    },
)

# What other Tetris games call these settings and buttons.
OTHER_NAMES = {
    "shift_delay_ms": "das dasms dasdelay delayedautoshift autoshift autoshiftdelay repeatdelay",
    "shift_repeat_ms": "arr arrms autorepeat autorepeatrate repeatrate autoshiftrate",
    "soft_drop_factor": "sdf sds sdr sdarr softdrop softdropspeed softdroprate",
    "previews": "next nextcount nextpieces nextqueue queue previewcount",
    "ghost": "shadow shadowpiece ghostpiece showghost",
    "soft": "softdrop sd down movedown",
    "drop": "harddrop hard hd",
    "floor": "sonicdrop firmdrop",
    "cw": "rotate rotatecw rotateright rotateclockwise clockwise",
    "ccw": "rotateccw rotateleft rotatecounterclockwise counterclockwise anticlockwise",
    "half": "180 rotate180 flip",
    "turn": "rotate rotatecw cw",
    "hold": "swap holdpiece",
    "left_wall": "dasleft",
    "right_wall": "dasright",
}
