from arcade.games.bounce.rules import BounceGame
from arcade.games.bounce.view import BounceView
from arcade.kit import MUTED, GameButton, GameSetup, Keymap, Mode, Poster, PosterInk, steering

_KEYMAP = Keymap(
    "bounce",
    {
        "left": GameButton(("left",), "push or carry left", "push"),
        "up": GameButton(("up",), "push or carry up", "push"),
        "down": GameButton(("down",), "push or carry down", "push"),
        "right": GameButton(("right",), "push or carry right", "push"),
        "lift": GameButton(("space",), "pick up, or let go", "pick up", once=True),
        "next": GameButton(("tab",), "choose the next planet", "next planet"),
        "add": GameButton(("+", "="), "add a planet", "add/remove"),
        "remove": GameButton(("-",), "remove the chosen planet", "add/remove"),
        "resistance": GameButton(("f",), "turn friction on or off", "friction", once=True),
        "spin-left": GameButton(("z",), "spin left", "spin"),
        "spin-right": GameButton(("x",), "spin right", "spin"),
    },
    key_presets={"WASD": steering("aswd"), "vi": steering("hjkl")},
)
_LEGEND = {
    "b": PosterInk("blue", "()"),
    "g": PosterInk("green", "##"),
    "y": PosterInk("yellow", "@@"),
    "*": PosterInk(MUTED.ink, " *"),
}
_POSTER = Poster(
    """
    *........yyy
    .........yyy
    ...bbb....yy
    ..bggbb.....
    .bbggbgb..*.
    .bbbgbbb....
    .bbbbggb....
    ..bbbgb.....
    ...bbb..*...
    *...........
    """,
    _LEGEND,
)


class BounceToy(Mode):
    name, scoring = "toy", None
    blurb = "throw the planets about"
    help = (
        "Pick a planet up with the mouse and throw it, or drag from empty space to hit it."
        " The keys work on the planet that the arrow points at."
    )
    keymap = _KEYMAP
    view = BounceView
    poster = _POSTER

    def start(self, setup: GameSetup) -> BounceGame:
        return BounceGame(setup.seed)


TOY = BounceToy()
