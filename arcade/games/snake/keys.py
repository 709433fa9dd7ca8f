from arcade.core.keys import Button, Keymap, steering

KEYMAP = Keymap(
    "snake",
    {
        "left": Button(("left", "a", "h"), "go left", "steer"),
        "up": Button(("up", "w", "k"), "go up", "steer"),
        "down": Button(("down", "s", "j"), "go down", "steer"),
        "right": Button(("right", "d", "l"), "go right", "steer"),
    },
    ready_sets={"WASD": steering("aswd"), "vi": steering("hjkl")},
)
MAZE = KEYMAP._replace(fixed={"enter": "pause", "esc": "quit"})
