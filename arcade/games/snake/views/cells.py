"""What can be in a cell of the board, and its colour, however large it is drawn."""

from typing import Literal, NamedTuple

from arcade.kit import STRONGEST, define_colour

GREEN = define_colour("snake", (28, "green"))
LIGHT_GREEN = define_colour("snake_light", (34, "cyan"))
HEAD_COLOUR = define_colour("snake_head", (112, "green"))
SCALES_COLOUR = define_colour("snake_scales", (22, "black"))
DEAD_COLOUR = define_colour("snake_dead", (130, "red"))
FRUIT_COLOUR = define_colour("fruit", (196, "red"))
LEAF_COLOUR = define_colour("leaf", (76, "green"))
CRASH_COLOUR = define_colour("crash", (226, "yellow"))
WALL_COLOUR = define_colour("wall", (67, "magenta"))
PORTAL_COLOURS = (
    define_colour("portal_1", "orange"),
    define_colour("portal_2", "magenta"),
    define_colour("portal_3", "cyan"),
    define_colour("portal_4", "yellow"),
    define_colour("portal_5", STRONGEST),
)
# The basic eight colours run out after six seats; then a seat's number tells it apart.
SEAT_COLOURS = (
    define_colour("seat_1", "green"),
    define_colour("seat_2", (33, "blue")),
    define_colour("seat_3", "yellow"),
    define_colour("seat_4", "magenta"),
    define_colour("seat_5", "cyan"),
    define_colour("seat_6", (202, "red")),
    define_colour("seat_7", (103, "magenta")),
    define_colour("seat_8", (138, "yellow")),
)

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

    @property
    def bright_colour(self) -> str:
        """For a head or a band. In a match, only one's own snake has the strongest colour."""
        return STRONGEST if self.skin.role in ("own", "shared") else self.colour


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
