"""The openers that can be practised. To add one, give it an entry in OPENERS."""

from functools import cache
from typing import NamedTuple

from arcade.games.tetris.rules.board import GRID, MIRRORED
from arcade.games.tetris.rules.goal import Goal


class Opener(NamedTuple):
    title: str
    summary: str
    payoff: tuple[Goal, ...]  # the clears that finish it, in order
    # The finished shape, without the pieces of the payoff. The first bag's pieces are in capitals,
    # and the second bag's in small letters.
    picture: str


OPENERS = {
    "tki": Opener(
        "TKI",
        "TKI makes a T-spin double with the first seven pieces.",
        (Goal("spin", 2),),
        """
        ...JJJ....
        L..ZZJS...
        L...ZZSSOO
        LL.IIIISOO
        """,
    ),
    "dt": Opener(
        "DT cannon",
        "The DT cannon makes a T-spin double, and then a T-spin triple.",
        (Goal("spin", 2), Goal("spin", 3)),
        """
        ..zz....s.
        ...zzTooss
        jj.STTools
        j..SSTllli
        j...SLJJJi
        OO.LLLZZJi
        OO.IIIIZZi
        """,
    ),
    "pco": Opener(
        "Perfect clear",
        "The perfect-clear opener empties the board with ten pieces.",
        (Goal("perfect", 4),),
        """
        LLL.....SS
        LOO....SST
        JOO...ZZTT
        JJJ....ZZT
        """,
    ),
}


class Place(NamedTuple):
    """Where one piece of an opener belongs."""

    bag: int  # from 0
    shape: str
    bits: int


@cache
def places_in(picture: str, is_mirrored: bool) -> tuple[Place, ...]:
    """The first bag's places come first."""
    rows = [row[::-1].translate(MIRRORED) if is_mirrored else row for row in picture.split()]
    cells: dict[str, list[tuple[int, int]]] = {}
    for y, row in enumerate(reversed(rows)):
        for x, letter in enumerate(row):
            cells.setdefault(letter, []).append((x, y))
    del cells["."]
    places = [Place(int(one.islower()), one.upper(), GRID.of_cells(cells[one])) for one in cells]
    return tuple(sorted(places))
