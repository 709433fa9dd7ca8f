from arcade.core.keys import Button, Keymap, steering
from arcade.core.setup import Setup
from arcade.games.bounce.rules import Bounce
from arcade.games.bounce.view import BounceView
from arcade.games.modes import ToyMode

_KEYMAP = Keymap(
    "bounce",
    {
        "left": Button(("left",), "bat or carry left", "bat"),
        "up": Button(("up",), "bat or carry up", "bat"),
        "down": Button(("down",), "bat or carry down", "bat"),
        "right": Button(("right",), "bat or carry right", "bat"),
        "lift": Button(("space",), "pick up, or let go", "lift", once=True),
        "next": Button(("tab",), "choose the next body", "next"),
        "add": Button(("+", "="), "add a body", "bodies"),
        "remove": Button(("-",), "remove the chosen body", "bodies"),
        "resistance": Button(("f",), "resistance on or off", "air", once=True),
        "spin-left": Button(("z",), "spin left", "spin"),
        "spin-right": Button(("x",), "spin right", "spin"),
    },
    ready_sets={"WASD": steering("aswd"), "vi": steering("hjkl")},
)


class BounceToy(ToyMode):
    blurb = "throw the planets about"
    help = (
        "Pick a planet up with the mouse and throw it, or press on empty space and bat it."
        " The keys work on the body that the arrow points at."
    )
    keymap = _KEYMAP
    view = BounceView

    def start(self, setup: Setup) -> Bounce:
        return Bounce(setup.seed)


TOY = BounceToy()
