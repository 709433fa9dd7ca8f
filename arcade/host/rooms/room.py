"""A room: its next match's terms (options, bots, teams, handicaps), its start, and leaving."""

from collections.abc import Callable
from functools import cached_property

from arcade import games
from arcade.host.rooms import calls, line_up
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.rooms.room_match import RoomMatch
from arcade.host.rooms.roster import PLAYING_ALONE, WAIT_FOR_THE_REST_MS, RoomMember, RoomRoster
from arcade.host.rooms.series_book import RoomSeries, SeriesBook
from arcade.kit.matches.mode import room_options
from arcade.kit.matches.options import BOT_LEVEL, BOTS, TEAM_COUNT
from arcade.kit.setup import SEATS, SHARES, Options
from arcade.replay.dealing import dealt
from arcade.scores.players.snapshot import PlayersSnapshot

MOST_SEATS = SEATS[-1]

_BOT_NAMES = [f"Bot {letter}" for letter in "ABCDEFGH"]  # Numbers would look like seat numbers.
_REPLACED = "A newer login of yours has taken your place in the room."


class Room:
    def __init__(
        self,
        game: str,
        name: str,
        is_listed: bool,
        on_change: Callable[["Room"], None],
        on_start: Callable[["Room", RoomMatch], None],
        snapshot: Callable[[], PlayersSnapshot],
    ) -> None:
        self.definition, self.name, self.is_listed = games.find(game), name, is_listed
        self._on_change, self._on_start, self._snapshot = on_change, on_start, snapshot
        assert self.definition.match_mode
        self.mode = self.definition.match_mode
        self.options = {option.name: option.default for option in room_options(self.mode)}
        self._next_bots_level = BOT_LEVEL.default
        self.roster = RoomRoster()
        self.match: RoomMatch | None = None
        self.last_match: RoomMatch | None = None
        self.series = SeriesBook()
        self.is_closed = False  # True once the host is stopping
        self.starts_at: int | None = None  # when the match starts, even if some are not ready
        self.terms = 0  # goes up with every change to what the next match will be
        self.took_ready_back = False  # whether a change of terms has cancelled anybody's Ready
        self.called_off_by: RoomMember | None = None  # who left the last match during its count-in
        self.version = 0  # goes up with every change

    @property
    def members(self) -> list[RoomMember]:
        return self.roster.members

    @property
    def seated(self) -> list[RoomMember]:
        return self.members[:MOST_SEATS]

    @property
    def ready(self) -> list[RoomMember]:
        return [member for member in self.seated if member.is_ready]

    @property
    def expected(self) -> list[RoomMember]:
        """Who would play the next match. Members who play alone count only if they are needed."""
        present = [member for member in self.seated if member.elsewhere != PLAYING_ALONE]
        return present if line_up.can_play(present) else self.seated

    @property
    def next_series(self) -> RoomSeries | None:
        """The unfinished series that the next match would go on with."""
        return self.series.continued_by(self.options, self.expected)

    @property
    def people(self) -> list[OnlinePlayer]:
        """The members who are connected."""
        return [member.person for member in self.roster.at_a_terminal if member.person]

    @property
    def teams(self) -> int:
        return TEAM_COUNT.of(self.options)

    @property
    def is_open(self) -> bool:
        return self.is_listed and len(self.members) < MOST_SEATS and bool(self.people)

    @cached_property
    def least_window(self) -> tuple[int, int]:
        bots = [RoomMember(None, "Bot")] * MOST_SEATS
        fullest = line_up.setup_for(self.definition.name, self.mode, self.options, bots)
        return self.mode.view.needs(self.mode.start(fullest))

    def in_words(self) -> str:
        """A line for the lobby. It omits the room's name, as anybody who knows that can enter."""
        state = "playing" if self.match else "waiting"
        names = ", ".join(person.name for person in self.people)
        seats = f"{len(self.members)}/{MOST_SEATS}"
        return f"{self.definition.name.capitalize()} {seats}, {state}: {names}"

    def member_of(self, person: OnlinePlayer) -> RoomMember | None:
        """The member for this visit, ignoring the same player's other visits."""
        return next((member for member in self.members if member.person is person), None)

    def is_playing(self, member: RoomMember) -> bool:
        return bool(self.match and member.seat is not None and self.match.game.is_in(member.seat))

    # Coming and going

    def take_options(self, options: Options) -> None:
        """Apply the options that the room's opener gave as flags."""
        self.options = {option.name: option.of(options) for option in room_options(self.mode)}
        self._next_bots_level = BOT_LEVEL.of(options)
        self.roster.share_out_teams(self.teams)
        for _ in range(int(options.get(BOTS.name, 0))):
            self.add_bot()

    def enter(self, person: OnlinePlayer, now: int) -> None:
        if member := self.roster.place_of(person):
            _tell_why_out(member, _REPLACED)
        else:
            member = self.roster.add(person)
            self.roster.put_in_a_team(member, self.teams)
            if member.share != SHARES[0]:  # The ready members have not agreed to this handicap.
                self._change_terms()
        member.person, person.why_out = person, ""
        member.is_away = member.is_ready = member.was_ready = False
        member.called_at = None
        self.note_link(member, is_lost=False)
        self.come_back(member, now)

    def step_out(self, member: RoomMember, elsewhere: str, now: int) -> None:
        """Keep the member's seat while they do something else, and call them if anybody comes."""
        member.elsewhere, member.stepped_out_at = elsewhere, self.version
        member.is_ready = member.was_ready = False
        self._changed(now)

    def come_back(self, member: RoomMember, now: int) -> None:
        if member.elsewhere in ("", PLAYING_ALONE):  # Watching the replay is not being away.
            member.came_at = self.version
            calls.ring_for_those_who_wait(self.roster.at_a_terminal, now)
        member.elsewhere, member.active_at = "", now
        self._changed(now)

    def leave(self, member: RoomMember, now: int) -> None:
        self._take_out(member, now)
        self._changed(now)

    def lose_link(self, member: RoomMember, now: int) -> None:
        if self.match and self.match.has_begun(now) and self.is_playing(member):
            member.is_away = True
            self.note_link(member, is_lost=True)
        else:
            self._take_out(member, now)
        self._changed(now)

    def note_link(self, member: RoomMember, is_lost: bool) -> None:
        """Mark the member's seat as offline or online, for the other seats to see."""
        if self.match and member.seat is not None:
            seat, offline = {member.seat}, self.match.offline
            self.match.offline = offline | seat if is_lost else offline - seat

    def note_key(self, member: RoomMember, now: int) -> None:
        """Note a key press. In a named room, a member who is not ready restarts the countdown."""
        member.active_at = now
        if self.starts_at and not self.is_listed and member in self.seated and not member.is_ready:
            self.starts_at = now + WAIT_FOR_THE_REST_MS
            self.show_changes()
        self._choose_leader(now)

    def give_up(self, member: RoomMember, now: int) -> None:
        """Give up the member's seat. During the count-in, that calls the match off."""
        if not self.match or member.seat is None:
            return
        if self.match.has_begun(now):
            self.match.give_up(member.seat, now)
        else:
            self.called_off_by = member
            self.end_match(now)

    def drop_second_places(self, now: int) -> None:
        """Linking two keys can make two members into one player, who keeps only one place."""
        for second_place in self.roster.join_linked():
            _tell_why_out(second_place, "You have a place in the room under your other key.")
            self._take_out(second_place, now)
        self._changed(now)

    def _take_out(self, member: RoomMember, now: int) -> None:
        self.roster.remove(member)
        self.give_up(member, now)
        if member.person:
            member.person.call = ""

    # The leader's changes to the terms

    def add_bot(self) -> None:
        if len(self.members) < MOST_SEATS:
            taken = {member.name for member in self.members}
            name = next(name for name in _BOT_NAMES if name not in taken)
            self.members.append(RoomMember(None, name, self._next_bots_level))
            self.roster.put_in_a_team(self.members[-1], self.teams)
            self._change_terms()

    def change_level(self, bot: RoomMember, step: int) -> None:
        if bot.level and bot.level + step in self.mode.bot_levels:
            self._next_bots_level = bot.level = bot.level + step
            self._change_terms()

    def change_share(self, member: RoomMember, step: int) -> None:
        index = SHARES.index(member.share) - step
        if 0 <= index < len(SHARES):
            member.share = SHARES[index]
            self._change_terms()

    def change_team(self, member: RoomMember) -> None:
        """Move a member to the next team."""
        if self.teams:
            member.team = member.team % self.teams + 1
            self._change_terms()

    def change_option(self, name: str, value: int | str) -> None:
        if value == self.options[name]:
            return
        self.options[name] = value
        if name == TEAM_COUNT.name:
            self.roster.share_out_teams(self.teams)
        self._change_terms()

    def send_out(self, member: RoomMember, now: int) -> None:
        member.was_sent_out = True
        _tell_why_out(member, "You were sent out of the room.")
        self._take_out(member, now)
        self._change_terms()

    def _change_terms(self) -> None:
        """Take every Ready back, so that nobody plays a match they have not agreed to."""
        ready = [member for member in self.members if member.person and member.is_ready]
        for member in ready:
            member.is_ready = False
        self.took_ready_back |= bool(ready)
        self.terms, self.starts_at = self.terms + 1, None
        self.show_changes()

    # Starting and ending matches

    def set_ready(self, member: RoomMember, is_ready: bool, now: int) -> None:
        if not self.match and member in self.seated and member.is_ready != is_ready:
            member.is_ready, member.was_ready = is_ready, False
            if is_ready:
                member.active_at = now
                calls.ring_for_those_asked_again(self.roster.at_a_terminal, now)
            self._changed(now)

    def advance(self, now: int) -> None:
        if self.match:
            self.match.advance(now)
            if self.match.is_over:
                self.end_match(now)
        elif self._ask_again(now):
            self._changed(now)
        else:
            self._choose_leader(now)
            self._start_if_due(now)

    def end_match(self, now: int) -> None:
        """End the match and count the wins. If the match is not over, call it off."""
        assert self.match
        match, self.match = self.match, None
        self.last_match, match.is_called_off = match if match.is_over else None, not match.is_over
        if match.is_over:
            self.series.end_match(match)
        for member in self.roster.everybody:
            if not match.is_over:
                member.seat = None
            elif member.seat is not None and match.is_won_by(member.seat):
                member.wins += 1
            if member.seat is not None:
                member.active_at = now
        for member in [member for member in self.members if member.is_away]:
            self.roster.remove(member)
        self._changed(now)

    def close(self, now: int) -> None:
        """Start no more matches."""
        self.is_closed = True
        self._changed(now)

    def note_storing(self, match: RoomMatch, trouble: str) -> None:
        """`trouble` is why the match's result is not stored yet, or "" once it is stored."""
        if trouble != match.why_unstored:
            match.why_unstored = trouble
            self.show_changes()

    def _choose_leader(self, now: int) -> None:
        before = self.roster.leader
        self.roster.choose_leader(now)
        if self.roster.leader is not before:
            self.show_changes()

    def _ask_again(self, now: int) -> bool:
        """Cancel the Ready of members who have been idle. Return whether there were any."""
        idle = [one for one in self.members if one.ready_until and now >= one.ready_until]
        for member in idle:
            member.is_ready, member.was_ready = False, True
        if idle:
            calls.ring_for_those_asked_again(self.roster.at_a_terminal, now)
        return bool(idle)

    def _start_if_due(self, now: int) -> None:
        is_complete = not any(calls.is_awaited(member, now) for member in self.seated)
        if self.is_closed or not line_up.can_play(self.ready):
            self.starts_at = None
        elif is_complete or (self.starts_at and now >= self.starts_at):
            self._start(sorted(self.ready, key=lambda member: member.person is None), now)
        elif not self.starts_at:
            self.starts_at = now + WAIT_FOR_THE_REST_MS

    def _start(self, players: list[RoomMember], now: int) -> None:
        setup = line_up.setup_for(self.definition.name, self.mode, self.options, players)
        setup = setup._replace(wins=self.series.begin_match(self.options, players))
        is_rated = not line_up.why_unrated(self.mode, players)
        self.match = RoomMatch(dealt(setup), now, self._snapshot, is_rated)
        self.last_match = self.starts_at = self.called_off_by = None
        self.took_ready_back = False
        for member in self.roster.everybody:
            member.seat = players.index(member) if member in players else None
            member.is_ready = member.person is None
        self.roster.forget_some()
        self._on_start(self, self.match)
        self.show_changes()

    def _changed(self, now: int) -> None:
        self._choose_leader(now)
        if not self.match:
            self._ask_again(now)
            self._start_if_due(now)
        calls.renew(self.roster.at_a_terminal, self.definition.name, now)
        self.show_changes()

    def show_changes(self) -> None:
        self.version += 1
        for person in self.people:
            person.wake()
        self._on_change(self)


def _tell_why_out(member: RoomMember, why: str) -> None:
    if member.person:
        member.person.why_out, member.person.call = why, ""
        member.person.wake()
