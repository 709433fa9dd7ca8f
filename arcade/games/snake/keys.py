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


def _of_player(number: int, word: str, keys: str) -> dict[str, Button]:
    ways = zip(("up", "left", "down", "right"), keys.split(), strict=True)
    player = f"player {number}"
    return {
        f"{word}_{way}": Button((key,), f"{player}: go {way}", player, sends=f"{number} {way}")
        for way, key in ways
    }


TWO_PLAYERS = Keymap(
    "snake-two", _of_player(1, "one", "w a s d") | _of_player(2, "two", "up left down right")
)
