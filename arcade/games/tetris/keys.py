from arcade.cabinet import COMMANDS, Button, Keymap

MODERN = Keymap(
    "tetris",
    {
        "left": Button(("left",), "move left", "move"),
        "right": Button(("right",), "move right", "move"),
        "soft": Button(("down",), "soft drop", "move"),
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
        "left": Button(("left",), "move left", "move"),
        "right": Button(("right",), "move right", "move"),
        "down": Button(("down",), "move down", "move"),
        "turn": Button(("space",), "turn, and go down a row", "turn"),
    },
    COMMANDS | {"pause": ("s", "p"), "quit": ("esc", "q")},
)
