"""What can be in a cell of the board, and its colour, however large it is drawn."""

from typing import Literal, NamedTuple

from arcade.kit import define_colour

GREEN = define_colour("snake", (28, "green"), colorblind=(26, "cyan"))
LIGHT_GREEN = define_colour("snake light", (34, "cyan"), colorblind=(33, "green"))
HEAD_COLOUR = define_colour("snake head", (112, "green"), colorblind=(81, "cyan"))
SCALES_COLOUR = define_colour("snake scales", (22, "black"), colorblind=(23, "black"))
TAIL_COLOUR = define_colour("snake tail", (65, "green"), colorblind=(61, "cyan"))
DEAD_COLOUR = define_colour("snake dead", (130, "red"))
FRUIT_COLOUR = define_colour("fruit", (196, "red"), colorblind=(166, "red"))
LEAF_COLOUR = define_colour("leaf", (156, "green"), colorblind=(231, "white"))
CRASH_COLOUR = define_colour("crash", (226, "yellow"))
WALL_COLOUR = define_colour("wall", (67, "magenta"), colorblind=(243, "magenta"))
PORTAL_COLOURS = (
    define_colour("portal 1", (208, "yellow"), colorblind=(178, "yellow")),
    define_colour("portal 2", (171, "red"), colorblind=(175, "red")),
    define_colour("portal 3", (51, "white"), colorblind=(36, "white")),
    define_colour("portal 4", (218, "yellow"), colorblind=(229, "yellow")),
    define_colour("portal 5", (226, "red"), colorblind=(130, "red")),
)
# The basic eight colours run out after six seats; then a seat's number tells it apart.
SEAT_COLOURS = (
    define_colour("seat 1", (34, "green"), colorblind=(33, "cyan")),
    define_colour("seat 2", (33, "blue"), colorblind=(178, "yellow")),
    define_colour("seat 3", (178, "yellow"), colorblind=(175, "magenta")),
    define_colour("seat 4", (170, "magenta"), colorblind=(36, "blue")),
    define_colour("seat 5", (37, "cyan"), colorblind=(130, "red")),
    define_colour("seat 6", (202, "red"), colorblind=(75, "green")),
    define_colour("seat 7", (99, "magenta"), colorblind=(98, "magenta")),
    define_colour("seat 8", (138, "yellow"), colorblind=(245, "yellow")),
)
# The brightest there is: white on the dark ground, and the terminal's ink where there is no ground.
OWN_INK = define_colour("own ink", (231, ""))

SnakeRole = Literal[
    "solo",  # the only snake of its game
    "own",  # in a match, the one that the window follows: it has scales and eyes
    "shared",  # one of two that are steered from one keyboard: with scales and a number
    "rival",  # plain, with a number
    "wreck",  # a match's snake just after its crash: faint, because it is in nobody's way
]


def colour_of_seat(seat: int, team: int) -> str:
    """A team's snakes share one."""
    return SEAT_COLOURS[team - 1 if team else seat]


class SnakeSkin(NamedTuple):
    """What decides how a whole snake looks."""

    role: SnakeRole = "solo"
    seat: int = 0
    shows_crash: bool = False  # this blinks
    team: int = 0

    @property
    def number(self) -> str:
        return str(self.seat + 1)

    @property
    def is_second_player(self) -> bool:
        """It gets a pattern of its own, for two players may have no colours to go by."""
        return self.role == "shared" and self.seat == 1


class SnakeCellContent(NamedTuple):
    # A "cut" is a cell of the body that has gone into a portal, or has come out of one.
    kind: Literal["floor", "wall", "fruit", "portal", "head", "body", "cut", "tail"]
    skin: SnakeSkin = SnakeSkin()
    heading: str = "right"  # the way that the snake leaves this cell
    entered: str = "right"  # the way that it was going when it came in
    pair: int = 0  # of a portal: its pair's number from 1, or 0 if the game has only one pair

    @property
    def colour(self) -> str:
        if self.kind == "portal":
            return PORTAL_COLOURS[max(self.pair - 1, 0)]
        if self.skin.role != "solo":
            return colour_of_seat(self.skin.seat, self.skin.team)
        if self.skin.shows_crash:
            return DEAD_COLOUR
        if self.kind in _COLOURS:
            return _COLOURS[self.kind]
        # Where a snake doubles back it runs opposite ways, so two shades keep the two lines apart.
        return GREEN if self.heading in ("right", "down") else LIGHT_GREEN


_COLOURS = {
    "floor": "",
    "wall": WALL_COLOUR,
    "fruit": FRUIT_COLOUR,
    "head": HEAD_COLOUR,
    "cut": GREEN,
}

FLOOR, WALL, FRUIT = SnakeCellContent("floor"), SnakeCellContent("wall"), SnakeCellContent("fruit")

# When more cells than this change, it is quicker to draw the whole board, a row at a time.
MANY_CELLS = 150
