"""The match that some members of a room would play: its setup, and whether it is rated."""

from collections.abc import Sequence

from arcade.core.setup import SHARES, SHARES_IN_WORDS, GameSetup, Options, Seat
from arcade.games.modes import MatchMode
from arcade.games.options import SERIES, TEAM_COUNT
from arcade.rooms.roster import RoomMember


def setup_for(
    game: str, mode: MatchMode, options: Options, members: Sequence[RoomMember]
) -> GameSetup:
    seats = tuple(Seat(one.name, one.level, one.share, one.team) for one in members)
    options = mode.checked({**options, TEAM_COUNT.name: TEAM_COUNT.default})  # the seats have them
    setup = GameSetup(game, mode.name, mode.rules, options=options, seats=seats)
    wins = []
    for member in members:  # one who joins a team shares its wins
        of_its_side = max(other.wins for other in members if other.side == member.side)
        wins.append(min(of_its_side, SERIES.of(options) - 1))  # a link can add two members' up
    return setup._replace(
        deal="random", player=seats[0].name, wins=tuple(wins) if any(wins) else ()
    )


def can_play(members: Sequence[RoomMember]) -> bool:
    return len({member.side for member in members}) > 1 and any(one.person for one in members)


def why_unrated(members: Sequence[RoomMember]) -> str:
    """What would keep their match out of the league, or "" if nothing would."""
    for member in members:
        if member.share != SHARES[0]:
            part = SHARES_IN_WORDS[member.share]
            return f"{member.name} has a handicap, and gets only {part} of the garbage"
    for member in members:
        if not member.person:
            return "a bot plays"
        if not member.person.key:
            return f"{member.name} has no SSH key"
    return ""
