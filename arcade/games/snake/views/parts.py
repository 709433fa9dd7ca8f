"""What can be in a cell of the board, however large it is drawn."""

from typing import Literal, NamedTuple

from arcade.draw.look import Style

Kind = Literal["floor", "wall", "fruit", "head", "body", "tail"]
Run = tuple[str, Style]  # characters side by side

_COLOURS = {"floor": "", "wall": "wall", "fruit": "fruit", "head": "snake head"}


class Part(NamedTuple):
    kind: Kind
    heading: str = "right"  # the way that the snake leaves this cell
    entered: str = "right"  # the way that it was going when it came in
    dead: bool = False

    @property
    def colour(self) -> str:
        if self.dead:
            return "brown"
        if self.kind in _COLOURS:
            return _COLOURS[self.kind]
        # A coil's lanes run opposite ways, so two shades keep them apart.
        return "snake" if self.heading in ("right", "down") else "snake light"


FLOOR, WALL, FRUIT = Part("floor"), Part("wall"), Part("fruit")

OWN_INK = "own ink"  # in no theme, so it is whatever the terminal writes text in


def two_pixels(top: str, bottom: str, coloured: bool) -> Run:
    """The character for one colour above another; "" is the background."""
    if not (top or bottom):
        return " ", Style()
    if not (top and bottom):
        return "▀" if top else "▄", Style(top or bottom)
    if not coloured or top == bottom == OWN_INK:
        return "█", Style()
    if top == bottom:
        return " ", Style(paper=top)
    if bottom == OWN_INK:  # which cannot be a paper
        return "▄", Style(bottom, top)
    return "▀", Style(top, bottom)
