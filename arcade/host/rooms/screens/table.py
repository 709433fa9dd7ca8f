"""A room's members as a table: how they fared in the last match, and their terms for the next."""

from collections.abc import Sequence

from arcade.draw.look import BAD, BOLD, GOOD, MUTED, PLAIN, StyledText
from arcade.draw.table import Column, column, table
from arcade.host.league.league import League
from arcade.host.league.table import LeagueRow
from arcade.host.rooms.room import Room
from arcade.host.rooms.roster import PLAYING_ALONE, RoomMember
from arcade.kit.matches.options import SERIES
from arcade.kit.matches.table import outcome_columns, with_places
from arcade.kit.setup import SHARES, SHARES_IN_WORDS, TEAMS

_BOT_WIDTH = len("alive Bot A, level 15")


def room_table(
    room: Room, members: Sequence[RoomMember], viewer: RoomMember, league: League, space: int
) -> list[list[StyledText]]:
    """The headings, and then a line for each member."""
    match, seats = room.last_match, [member.seat for member in members]
    standings = [standing_of(member, room, league) for member in members]
    names = [_name(member, room, viewer) for member in members]
    columns = [
        Column(
            "",
            with_places(names, match.game, seats) if match else names,
            "names",
            least_width=_BOT_WIDTH,
        ),
        column("Team", [TEAMS[one.team - 1] if one.team else "" for one in members], "words"),
        *(outcome_columns(room.mode.seat_summary, match.game, seats) if match else []),
        column("Handicap", [_handicap(member, room) for member in members], "words", drop_order=1),
        column("Rating", [row.rating if row else "" for row in standings], drop_order=5),
        Column("", [change_of(row, room, league) for row in standings], drop_order=5),
        column("Ping", list(map(_delay, members)), drop_order=5),
        column("Wins", _wins(members, room)),
        Column(" " * len("Ready"), [_state(member, room) for member in members], "words"),
    ]
    return table(columns, space, fills=True)


def standing_of(member: RoomMember, room: Room, league: League) -> LeagueRow | None:
    """The member's row in the league. Bots and guests have none."""
    if not (member.person and member.person.key):
        return None
    player = member.person.player_id
    unplayed = LeagueRow(player) if member in room.members else None
    return league.row_of(player, room.definition.name) or unplayed


def change_of(row: LeagueRow | None, room: Room, league: League) -> StyledText:
    """What the room's last match did to this rating, or "" if it was not rated."""
    changes = room.last_match.changes_in(league) if room.last_match else {}
    if not row or row.player_id not in changes:
        return "", PLAIN
    before, after = changes[row.player_id]
    return f"{after - before:+}", BAD if after < before else GOOD


def _wins(members: Sequence[RoomMember], room: Room) -> list[int]:
    """Each member's wins in the next or latest series. With no series, their wins in the room."""
    series = room.next_series or room.series.latest
    if series or SERIES.of(room.options) > 1:
        return [series.wins_of(member) if series else 0 for member in members]
    return [member.wins for member in members]


def _name(member: RoomMember, room: Room, viewer: RoomMember) -> StyledText:
    if member not in room.members:
        return member.name, MUTED
    notes = [f"level {member.level}" if member.level else ""]
    notes += [PLAYING_ALONE] if member.elsewhere == PLAYING_ALONE else []
    notes += [] if member in room.seated else ["no seat yet"]
    return ", ".join([member.name, *filter(None, notes)]), BOLD if member is viewer else PLAIN


def _handicap(member: RoomMember, room: Room) -> str:
    return (
        "" if member.share == SHARES[0] else f"{SHARES_IN_WORDS[member.share]} {room.mode.handicap}"
    )


def _delay(member: RoomMember) -> str:
    return "" if member.delay_ms is None else f"{member.delay_ms} ms"


def _state(member: RoomMember, room: Room) -> StyledText:
    if member not in room.members:
        return "left", MUTED
    if member.elsewhere:
        return "away", MUTED
    return "Ready" if member.is_ready else " ", GOOD
