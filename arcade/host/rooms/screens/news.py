"""What a room tells one of its members: the last result, and what comes next."""

from arcade.draw.look import ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, StyledText
from arcade.host.rooms.line_up import can_play, why_unrated
from arcade.host.rooms.room import Room
from arcade.host.rooms.roster import RoomMember
from arcade.host.rooms.screens.table import change_of, standing_of
from arcade.host.rooms.session import LobbySession
from arcade.kit.matches.options import SERIES
from arcade.ui.widgets.lines import StyledLine, line_width


class RoomNews:
    def __init__(self, session: LobbySession, room: Room, member: RoomMember) -> None:
        self._session, self._room, self._member = session, room, member

    def headline(self, space: int) -> list[StyledLine]:
        """The last result, the series and the rating, on one line if they fit."""
        parts = [part for part in (self._result(), self._series(), self._rating()) if part]
        in_one = [text for part in parts for text in [("   ", PLAIN), *part]][1:]
        return [in_one] if parts and line_width(in_one) <= space else list(parts)

    def sentences(self, seconds_to_go: int) -> list[StyledText]:
        """The sentences under the table, the most important first."""
        next_step = self._next_step(seconds_to_go), GOOD if self._room.starts_at else PLAIN
        if self._room.is_closed:
            return [(self._surprise(), BAD), next_step]
        series = self._what_happens_to_the_series(), ACCENT
        return [(self._surprise(), BAD), next_step, series, self._whether_rated(), self._tip()]

    def _result(self) -> list[StyledText]:
        match, seat = self._room.last_match, self._member.seat
        if not match:
            return []
        if seat is not None and match.is_won_by(seat):
            return [("YOU WIN", GOOD)]
        has_lost = seat is not None and match.game.status(seat).outcome != "draw"
        return [("GAME OVER  " if has_lost else "", BAD), (match.game.who_won(), BOLD)]

    def _series(self) -> list[StyledText]:
        series = self._room.series.latest
        if not series or self._room.next_series not in (None, series):
            return []  # The Wins column shows a different series.
        return [(series.score.in_words(), ACCENT)]

    def _rating(self) -> list[StyledText]:
        league = self._session.lobby.league
        row = standing_of(self._member, self._room, league)
        change, style = change_of(row, self._room, league)
        if not (row and change):
            return []
        return [("Rating ", MUTED), (f"{row.rating} ", BOLD), (change, style)]

    def _tip(self) -> StyledText:
        room, leader = self._room, self._room.roster.leader
        if len(room.members) == 1:
            return "Press P to play alone while you wait. A bell will call you back.", ACCENT
        if leader and leader is not self._member:
            return f"{leader.name} chooses the options.", MUTED
        return "", PLAIN

    def _surprise(self) -> str:
        room = self._room
        if room.last_match and room.last_match.why_unstored:
            why = self._session.reported(room.last_match.why_unstored)
            return f"The result is not stored yet, and will be when it can: {why}."
        if self._member.is_ready:
            return ""
        if room.took_ready_back:
            return "The options have changed, so you are no longer ready."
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
        elif member.was_ready:
            words = "Are you still there? Press Enter when you are ready."
        elif room.next_series:
            words = "Press Enter for the next match."
        else:
            seats = {one.seat for one in room.seated} - {None}
            is_a_rematch = room.last_match and member.seat is not None and len(seats) > 1
            words = (
                "Press Enter for a rematch." if is_a_rematch else "Press Enter when you are ready."
            )
        if room.starts_at:
            words += f" It starts in {seconds_to_go} s."
            if not (room.is_listed or member.is_ready) and member in room.seated:
                words += " Any other key makes them wait."
        return words

    def _what_happens_to_the_series(self) -> str:
        """A note on the series, or "" if the next match simply follows the last."""
        room, latest = self._room, self._room.series.latest
        players = room.ready if room.starts_at else room.expected
        following = room.series.continued_by(room.options, players)
        if following and following != latest:
            return f"The next match goes on with an earlier series. {following.score.in_words()}."
        if following or not latest or not latest.score.is_under_way or not can_play(players):
            return ""
        first_to = latest.score.first_to
        if first_to != SERIES.of(room.options):
            return f"The series is on hold. To continue it, set 'First to' back to {first_to}."
        return "The next match starts a new series. The old one can be continued later."

    def _whom_they_wait_for(self) -> str:
        waited_for = [other for other in self._room.seated if not other.is_ready]
        if not waited_for:
            return "Waiting for a second player. B adds a bot."
        if len(waited_for) > 1:
            return "Waiting for the others."
        called = ", who has been called" if waited_for[0].elsewhere else ""
        return f"Waiting for {waited_for[0].name}{called}."

    def _whether_rated(self) -> StyledText:
        why = why_unrated(self._room.mode, self._room.expected)
        why_of_the_ready = (
            why_unrated(self._room.mode, self._room.ready) if self._room.starts_at else why
        )
        if why and not why_of_the_ready:
            return "Rated, if it starts with only those who are ready.", ACCENT
        if why_of_the_ready and not why:
            return (
                f"Not rated, if it starts with only those who are ready: {why_of_the_ready}.",
                ACCENT,
            )
        return f"Not rated: {why}." if why else "The next match is rated.", MUTED
