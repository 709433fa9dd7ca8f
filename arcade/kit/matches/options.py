"""The options of a match: who plays it, in which teams, and to how many wins."""

from collections.abc import Mapping

from arcade.draw.text import counted
from arcade.kit.options import Option
from arcade.kit.setup import SEATS, TEAMS, Options


class LocalSeatsOption(Option[int]):
    """An option that says who plays a local match. A room ignores it, and uses its own seats."""


def bot_level_up_to(highest: int, notes: Mapping[int, str] = {}) -> LocalSeatsOption:
    help = f"in versus, the bots' strength from 1 to {highest}"
    effect = "How strong the bots are. Your record is the highest level that you beat."
    return LocalSeatsOption(
        "level", help, 1, range(1, highest + 1), caption="Bot level", effect=effect, notes=notes
    )


def _bots_from(fewest: int) -> LocalSeatsOption:
    return LocalSeatsOption(
        "bots",
        "in versus, how many bots you play against. Use 0 for a match between people",
        1,
        range(fewest, SEATS[-1]),
        allowed=range(SEATS[-1]),
        phrase=lambda count: counted(count, "bot") if count else "no bots",
        effect="How many bots you play against.",
    )


BOT_LEVEL = bot_level_up_to(15)  # `BOT_LEVEL.of` also works for a game with more levels.
BOTS = _bots_from(1)
TEAM_COUNT = Option(
    "teams",
    "in versus, divide the players and bots into this many teams (default: 0, no teams)",
    0,
    (0, *range(2, len(TEAMS) + 1)),
    label="{} teams",
    words={0: "none"},
    effect="Divide the players and bots into teams. The last team left wins.",
)
SERIES = Option(
    "series",
    "in versus, keep playing until one side has this many wins (default: 1)",
    1,
    (1, 2, 3, 5),
    caption="First to",
    label="first to {}",
    words={wins: counted(wins, "win") for wins in (1, 2, 3, 5)},
    effect="Keep playing until one side has this many wins.",
)
# These two options are for a game that two people can play at one keyboard.
BOTS_OR_NONE = _bots_from(0)
PLAYERS = LocalSeatsOption(
    "players",
    "in versus, how many people share the keyboard. Two people use WASD and the arrows",
    1,
    range(1, 3),
    phrase="{} players".format,
    effect="How many people play at this keyboard. Two are not ranked.",
)


def usual_bots(options: Options) -> int:
    """How many bots play a match with these players and teams, unless a number is chosen."""
    seats = 2 * (TEAM_COUNT.of(options) or 1)
    return seats - PLAYERS.of(options)
