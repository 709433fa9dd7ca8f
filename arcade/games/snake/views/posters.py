"""Each mode's picture on the start screen."""

from arcade.games.snake.views import cells
from arcade.kit import Poster, PosterInk

_LEGEND = {
    "s": PosterInk(cells.LIGHT_GREEN),
    "t": PosterInk(cells.GREEN, "<>"),
    "H": PosterInk(cells.HEAD_COLOUR, "@@"),
    "f": PosterInk(cells.FRUIT_COLOUR, "()"),
    "#": PosterInk(cells.WALL_COLOUR, "##"),
    "2": PosterInk(cells.SEAT_COLOURS[1], "22"),
    "3": PosterInk(cells.SEAT_COLOURS[2], "33"),
}

NORMAL = Poster(
    """
    ............
    .ssssss.....
    .s....s.....
    .s....sH..f.
    .s..........
    .ssssssss...
    ........s...
    ........s...
    ..tssssss...
    ............
    """,
    _LEGEND,
)
WRAP = Poster(
    """
    ...s........
    ...s........
    ...s........
    ssss....ssss
    ........s...
    ........s...
    ...f....t...
    ............
    ...H........
    ...s........
    """,
    _LEGEND,
)
SPRINT = Poster(
    """
    .fff.fff....
    ...f.f......
    .fff.fff....
    .f.....f....
    .fff.fff....
    ............
    ......sssH.f
    ......s.....
    .tsssss.....
    ............
    """,
    _LEGEND,
)
MAZE = Poster(
    """
    ############
    #....#.....#
    #.ts.#..f..#
    #..s.#.....#
    #..s.#.#.###
    #..sssH#...#
    #......#...#
    ####...#...#
    #..........#
    ############
    """,
    _LEGEND,
)
VERSUS = Poster(
    """
    ............
    .2222222....
    .2.....2..3.
    .2.....2..3.
    ..........3.
    ....ssH.f.3.
    ....s.....3.
    .tsss..3333.
    .......3....
    ............
    """,
    _LEGEND,
)
CLASSIC = Poster(
    """
    .##########.
    .#tsssH...#.
    .#........#.
    .#........#.
    .#........#.
    .#.....f..#.
    .#........#.
    .#........#.
    .#........#.
    .##########.
    """,
    _LEGEND,
)
