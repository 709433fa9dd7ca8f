from arcade.cabinet import Button, Cabinet, Keymap, Mode, Scene, Setup, View
from arcade.canvas import Canvas
from arcade.games.bounce.rules import Bounce
from arcade.games.bounce.view import BounceView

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
)


class BounceCabinet(Cabinet[Bounce]):
    name = "bounce"
    modes = (
        Mode(
            "toy",
            "throw the planets about",
            "Pick a planet up with the mouse and throw it, or press on empty space and bat it."
            " The keys work on the body that is named above the box.",
            _KEYMAP,
        ),
    )
    toy = True
    frame_ms = 34

    def start(self, setup: Setup) -> Bounce:
        return Bounce(setup.seed)

    def needs(self, game: Bounce) -> tuple[int, int]:
        return BounceView.NEEDS

    def view(self, game: Bounce, canvas: Canvas, scene: Scene) -> View:
        return BounceView(game, canvas)


CABINET = BounceCabinet()
