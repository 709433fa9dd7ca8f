"""The lessons that come before the puzzles: from a tuck to a T-spin triple."""

from typing import NamedTuple


class Lesson(NamedTuple):
    title: str
    advice: str
    picture: str  # the rows from the top down, with white space between them
    rest: str  # of the position's text: the queue, the goal and the solution

    @property
    def position(self) -> str:
        return f"{'/'.join(self.picture.split())}||{self.rest}"


LESSONS = (
    Lesson(
        "A tuck",
        "Take the first O to the left wall and down to the floor. It does not lock, so slide it"
        " under the roof.",
        """
        ..##......
        ....######
        ....######
        """,
        "OO|dig 2|left wall,floor,right wall,drop,left wall,drop",
    ),
    Lesson(
        "The hold",
        "The O would block the gap. Put it in Hold, and play the I first.",
        """
        ########..
        ########..
        #########.
        #########.
        #########.
        #########.
        """,
        "OI|perfect 6|hold,cw,right wall,drop,right wall,drop",
    ),
    Lesson(
        "Digging",
        "Clear the top row, but keep the hole under it open. Put the L in Hold, and play the J"
        " upside down.",
        """
        ######.###
        ###.######
        ###.######
        """,
        "LJ|dig 3|hold,half,right,drop,ccw,left,drop",
    ),
    Lesson(
        "A perfect clear",
        "No block may be left. Stand the Z in the deepest part, and see what room is left.",
        """
        ###....###
        ###...####
        ###...####
        ###..#####
        """,
        "ZIL|perfect 4|cw,drop,ccw,left,drop,half,right,drop",
    ),
    Lesson(
        "A T-spin double",
        "Rotate clockwise, so the T points right. Lower it into the slot, and rotate it again.",
        """
        ####......
        ###...####
        ####.#####
        """,
        "T|spin 2|cw,floor,cw,drop",
    ),
    Lesson(
        "The other way",
        "This roof is on the right, so rotate counter-clockwise both times. Rotate last, and then"
        " drop.",
        """
        ......####
        ####...###
        #####.####
        """,
        "T|spin 2|ccw,right,floor,ccw,drop",
    ),
    Lesson(
        "Build the roof",
        "A slot needs a block over one of its ends. Put the T in Hold, and make that roof"
        " with the O.",
        """
        ###...####
        ####.#####
        """,
        "TO|spin 2|hold,right,drop,ccw,floor,ccw,drop",
    ),
    Lesson(
        "Build the slot",
        "Stand the S on the right of the slot as a wall. Put the T in Hold, and hang the L on"
        " the left as its roof.",
        """
        ##.....###
        ####.#####
        """,
        "STL|spin 2|cw,right,drop,hold,ccw,left,left,drop,ccw,floor,ccw,drop",
    ),
    Lesson(
        "An S spin",
        "Other pieces spin too. Rotate clockwise, lower the S into the gap's left column, and"
        " rotate again.",
        """
        ####..####
        ###..#####
        """,
        "S|dig 2|cw,left,floor,cw,drop",
    ),
    Lesson(
        "An L spin",
        "Rotate clockwise, lower the L into the deep column, and rotate again. It swings under the"
        " roof.",
        """
        ###..#####
        ###...####
        ###.######
        """,
        "L|dig 2|cw,left,floor,cw,drop",
    ),
    Lesson(
        "A T-spin triple",
        "Lower the T as it is, slide it under the roof, and rotate clockwise. It jumps two rows"
        " down.",
        """
        ##........
        #.........
        #.########
        #..#######
        #.########
        """,
        "T|spin 3|floor,left wall,cw,drop",
    ),
    Lesson(
        "Build the triple",
        "Put the T in Hold. Lay the Z on the left as a roof, with room under it for the T to"
        " slide in.",
        """
        ##........
        ##.#######
        ##..######
        ##.#######
        """,
        "TZ|spin 3|hold,left wall,drop,floor,left,cw,drop",
    ),
)
