"""The match that some members of a room would play: its setup, and whether it is rated."""

from collections.abc import Sequence

from arcade.host.league import match_outcome
from arcade.host.rooms.roster import RoomMember
from arcade.kit.matches.mode import MatchMode
from arcade.kit.matches.options import TEAM_COUNT
from arcade.kit.setup import GameSetup, Options, Seat


def setup_for(
    game: str, mode: MatchMode, options: Options, members: Sequence[RoomMember]
) -> GameSetup:
    seats = _seats_of(members)
    # The seats record the teams, so the option is reset to its default.
    options = mode.checked({**options, TEAM_COUNT.name: TEAM_COUNT.default})
    setup = GameSetup(game, mode.name, mode.rules, options=options, seats=seats)
    return setup._replace(deal="random", player=seats[0].name)


def can_play(members: Sequence[RoomMember]) -> bool:
    return len({member.side for member in members}) > 1 and any(one.person for one in members)


def why_unrated(mode: MatchMode, members: Sequence[RoomMember]) -> str:
    """Why a match between these members would not be rated, or "" if it would be."""
    guests = [member.name for member in members if member.person and not member.person.key]
    return match_outcome.why_unrated(_seats_of(members), guests, mode.handicap)


def _seats_of(members: Sequence[RoomMember]) -> tuple[Seat, ...]:
    return tuple(Seat(one.name, one.level, one.share, one.team) for one in members)
