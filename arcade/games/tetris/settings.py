"""What a player can change about Tetris without changing its rules."""

from arcade.core.setting import Setting

GHOST = Setting("ghost", True, "Show where a Tetris piece will land", label="Ghost piece")
PREVIEWS = Setting("previews", 5, "How many coming pieces to show", range(6))
SHIFT_DELAY = Setting(
    "shift_delay_ms",
    167,
    "With key releases: the wait before a held arrow repeats",
    range(20, 701),
    label="Repeat delay",
    unit=" ms",
    stops=(20, 33, 50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 250, 300, 400, 500, 700),
)
SHIFT_REPEAT = Setting(
    "shift_repeat_ms",
    33,
    "With key releases: the time between its repeats; 0 goes to the wall at once",
    range(91),
    label="Repeat every",
    unit=" ms",
    zero="0, instant",
    stops=(0, 5, 10, 17, 25, 33, 42, 50, 67, 83, 90),
)
SOFT_DROP = Setting(
    "soft_drop_factor",
    20,
    "With key releases: soft drop as a multiple of gravity; 0 is instant",
    range(101),
    label="Soft drop",
    unit="x",
    zero="instant",
    stops=(1, 2, 5, 10, 15, 20, 30, 40, 60, 100, 0),
)
IN_THE_FILE = (GHOST, PREVIEWS, SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP)

COACH = Setting("coach", False, "show the shortest way after a piece placed with too many presses")
