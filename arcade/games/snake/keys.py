"""Snake's keys."""

from arcade.kit import GameButton, Keymap, steering

KEYMAP = Keymap(
    "snake",
    {
        "left": GameButton(("left", "a", "h"), "go left", "steer"),
        "up": GameButton(("up", "w", "k"), "go up", "steer"),
        "down": GameButton(("down", "s", "j"), "go down", "steer"),
        "right": GameButton(("right", "d", "l"), "go right", "steer"),
    },
    key_presets={"WASD": steering("aswd"), "vi": steering("hjkl")},
)
MAZE_KEYS = KEYMAP._replace(fixed={"enter": "pause", "esc": "quit"})


def _of_player(number: int, word: str, keys: str) -> dict[str, GameButton]:
    ways = zip(("up", "left", "down", "right"), keys.split(), strict=True)
    player = f"Player {number}"
    return {
        f"{word}_{way}": GameButton((key,), f"{player}: go {way}", player, sends=f"{number} {way}")
        for way, key in ways
    }


TWO_PLAYERS = Keymap(
    "snake-two",
    _of_player(1, "one", "w a s d") | _of_player(2, "two", "up left down right"),
    title="Snake for two players",
)
