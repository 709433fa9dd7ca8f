"""The start screen's pictures for the People and Scores tabs."""

from arcade.draw.look import MUTED
from arcade.draw.poster import Poster, PosterInk

_LEGEND = {
    "y": PosterInk("yellow"),
    "c": PosterInk("cyan"),
    "m": PosterInk("magenta"),
    "-": PosterInk(MUTED.ink, "=="),
}

PEOPLE = Poster(
    """
    ............
    ............
    .....yy.....
    .cc..yy..mm.
    .cc......mm.
    ....yyyy....
    ccc.yyyy.mmm
    ccc.yyyy.mmm
    ccc.yyyy.mmm
    ccc.yyyy.mmm
    """,
    _LEGEND,
)
SCORES = Poster(
    """
    ............
    ...yyyyyy...
    .yyyyyyyyyy.
    .y.yyyyyy.y.
    ..yyyyyyyy..
    ....yyyy....
    .....yy.....
    .....yy.....
    ...------...
    ............
    """,
    _LEGEND,
)
