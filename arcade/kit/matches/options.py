"""The options of a match: who plays it, in which teams, and to how many wins."""

from arcade.draw.text import counted
from arcade.kit.options import Option
from arcade.kit.setup import SEATS, TEAMS, Options


class LocalSeatsOption(Option[int]):
    """An option that says who plays a local match. A room ignores it, and uses its own seats."""


def bot_level_up_to(highest: int) -> LocalSeatsOption:
    help = f"in versus, the bots' strength from 1 to {highest}"
    effect = "How strong the bots are. The highest level that you beat is ranked."
    return LocalSeatsOption(
        "level", help, 1, range(1, highest + 1), caption="Bot level", effect=effect
    )


BOT_LEVEL = bot_level_up_to(15)  # `BOT_LEVEL.of` also works for a game with more levels.
_HOW_MANY_BOTS = "in versus, how many bots you play against"
BOTS = LocalSeatsOption("bots", _HOW_MANY_BOTS, 1, range(1, SEATS[-1]), allowed=range(SEATS[-1]))
TEAM_COUNT = Option(
    "teams",
    "in versus, share the seats out among so many teams",
    0,
    (0, *range(2, len(TEAMS) + 1)),
    label="{} teams",
    words={0: "none"},
    effect="A team is in while any of its seats is.",
)
SERIES = Option(
    "series",
    "in versus, play on until one side has so many wins",
    1,
    (1, 2, 3, 5),
    caption="First to",
    label="first to {}",
    words={wins: counted(wins, "win") for wins in (1, 2, 3, 5)},
    effect="Matches follow each other until one side has so many wins.",
)
# These two options are for a game that two people can play at one keyboard.
BOTS_OR_NONE = LocalSeatsOption("bots", _HOW_MANY_BOTS, 1, range(SEATS[-1]))
PLAYERS = LocalSeatsOption(
    "players",
    "in versus: 2 share the keyboard, WASD and the arrows",
    1,
    range(1, 3),
    effect="Two people can share the keyboard. Their matches are not ranked.",
)


def usual_bots(options: Options) -> int:
    """How many bots play a match with these players and teams, unless a number is chosen."""
    seats = 2 * (TEAM_COUNT.of(options) or 1)
    return seats - PLAYERS.of(options)
