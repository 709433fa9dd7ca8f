"""What a room tells one of its members: the last result, and what comes next."""

from arcade.draw.look import ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, StyledText
from arcade.rooms.line_up import can_play, why_unrated
from arcade.rooms.room import Room
from arcade.rooms.roster import RoomMember
from arcade.ui.session import Session
from arcade.ui.widgets.lines import StyledLine, line_width
from arcade.ui.widgets.room_table import change_of, standing_of


class RoomNews:
    def __init__(self, session: Session, room: Room, member: RoomMember) -> None:
        self._session, self._room, self._member = session, room, member

    def headline(self, space: int) -> list[StyledLine]:
        """On one line where it fits."""
        parts = [part for part in (self._result(), self._series(), self._rating()) if part]
        in_one = [text for part in parts for text in [("   ", PLAIN), *part]][1:]
        return [in_one] if parts and line_width(in_one) <= space else list(parts)

    def sentences(self, seconds_to_go: int) -> list[StyledText]:
        """The most needed first."""
        next_step = self._next_step(seconds_to_go), GOOD if self._room.starts_at else PLAIN
        return [(self._surprise(), BAD), next_step, self._whether_rated(), self._tip()]

    def _result(self) -> list[StyledText]:
        match, seat = self._room.last_match, self._member.seat
        if not match:
            return []
        outcome = None if seat is None else match.game.status(seat).outcome
        if outcome == "won":
            return [("YOU WIN", GOOD)]
        return [("GAME OVER  " if outcome == "lost" else "", BAD), (match.game.who_won(), BOLD)]

    def _series(self) -> list[StyledText]:
        return [(self._room.series.in_words(), ACCENT)] if self._room.series else []

    def _rating(self) -> list[StyledText]:
        row = standing_of(self._member, self._room, self._session.lobby.league)
        change, style = change_of(row, self._room)
        if not (row and change):
            return []
        return [("Rating ", MUTED), (f"{row.rating} ", BOLD), (change, style)]

    def _tip(self) -> StyledText:
        room, leader = self._room, self._room.roster.leader
        if len(room.members) == 1 and not room.is_closed:
            return "P lets you play alone. A bell calls you back, and your game is kept.", ACCENT
        if leader and leader is not self._member:
            return f"{leader.name} sets the terms.", MUTED
        return "", PLAIN

    def _surprise(self) -> str:
        room = self._room
        if room.last_match and room.last_match.why_unstored:
            why = self._session.reported(room.last_match.why_unstored)
            return f"The result is not stored yet, and will be when it can: {why}."
        if self._member.is_ready:
            return ""
        if room.took_ready_back:
            return "The terms have changed."
        if room.called_off_by:
            who = "You" if room.called_off_by is self._member else room.called_off_by.name
            return f"{who} left before the start, so that was no match."
        return ""

    def _next_step(self, seconds_to_go: int) -> str:
        room, member = self._room, self._member
        if room.is_closed:
            return "The host is stopping, so no match can start."
        if member not in room.seated:
            words = "Every seat is taken. You watch until one is free."
        elif len(room.seated) > 1 and not can_play(room.seated):
            words = "Everybody is on one team, so a match needs another."
        elif member.is_ready:
            words = self._whom_they_wait_for()
        elif room.series and not room.series.is_decided:
            words = "Enter for the next match."
        else:
            words = "Enter for a rematch." if room.last_match else "Enter when you are ready."
        if room.starts_at:
            words += f" It starts in {seconds_to_go} s."
            if not (room.is_listed or member.is_ready) and member in room.seated:
                words += " Any other key makes them wait."
        return words

    def _whom_they_wait_for(self) -> str:
        waited_for = [other for other in self._room.seated if not other.is_ready]
        if not waited_for:
            return "Waiting for a second player. B adds a bot."
        if len(waited_for) > 1:
            return "Waiting for the others."
        called = ", who has been called" if waited_for[0].elsewhere else ""
        return f"Waiting for {waited_for[0].name}{called}."

    def _whether_rated(self) -> StyledText:
        room = self._room
        if not (why := why_unrated(room.seated)):
            return "The next match is rated.", MUTED
        if room.starts_at and not why_unrated([one for one in room.seated if one.is_ready]):
            return "Rated, if it starts with only those who are ready.", ACCENT
        return f"Not rated: {why}.", MUTED
