from arcade.core.keys import Button, Keymap

KEYMAP = Keymap(
    "snake",
    {
        "left": Button(("left", "a", "h"), "go left", "steer"),
        "up": Button(("up", "w", "k"), "go up", "steer"),
        "down": Button(("down", "s", "j"), "go down", "steer"),
        "right": Button(("right", "d", "l"), "go right", "steer"),
    },
)
MAZE = KEYMAP._replace(fixed={"enter": "pause", "esc": "quit"})
