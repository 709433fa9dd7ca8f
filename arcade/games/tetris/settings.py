"""What a player can change about Tetris without changing its rules."""

from arcade.core.setting import Setting

GHOST = Setting("ghost", True, "Show where a Tetris piece will land")
PREVIEWS = Setting("previews", 5, "How many coming pieces to show", range(6))
SHIFT_DELAY = Setting(
    "shift_delay_ms", 167, "With key releases: the wait before a held arrow repeats", range(20, 701)
)
SHIFT_REPEAT = Setting(
    "shift_repeat_ms", 33, "With key releases: the time between its repeats", range(5, 91)
)
SOFT_DROP = Setting(
    "soft_drop_factor", 20, "With key releases: soft drop as a multiple of gravity", range(1, 101)
)
IN_THE_FILE = (GHOST, PREVIEWS, SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP)

COACH = Setting("coach", False, "show the shortest way after a piece placed with too many presses")
