"""The lobby: everybody who is on the host, its rooms, and what the start screen shows of them."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count, islice

from arcade.core.errors import ArcadeError
from arcade.draw.columns import has_disputed
from arcade.host.league.league import League
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.rooms.room import Room
from arcade.host.rooms.room_match import RoomMatch
from arcade.host.rooms.room_names import as_ascii, same_room
from arcade.kit.setup import Options
from arcade.scores.entries import ScoreEntry
from arcade.scores.players.snapshot import PlayersSnapshot

RECORDS_KEPT = 8
LATELY_KEPT = 20


class Lobby:
    def __init__(
        self,
        on_change: Callable[[], None] = lambda: None,
        on_start: Callable[[Room, RoomMatch], None] = lambda room, match: None,
        players: Callable[[], PlayersSnapshot] = PlayersSnapshot,
    ) -> None:
        """`on_change` must arrange a call of `notify_subscribers`. `on_start` must run the match.

        `players` returns the latest snapshot, in which names are looked up when they are shown.
        """
        self._on_change, self._on_start, self.players = on_change, on_start, players
        self._players_shown = players()  # as they were at the last `note_changed_tables`
        self.ssh_address = ["HOST"]  # the arguments with which ssh reaches this host
        self.rooms: list[Room] = []
        self.records: list[ScoreEntry] = []  # the latest first; a name may since have changed
        self.league = League()
        self.why_no_league = ""  # shown while the league is loading, or cannot be read
        self.announcement = ""  # a line that every screen shows
        self.is_closed = False  # True once the host is stopping. No new match can start.
        self._last_seen: dict[str, float] = {}  # Unix times, by any name that a player has had
        self._lately: list[tuple[str, float]] | None = None
        self.version = 0  # goes up with every change that a start screen shows
        self.tables_version = 0  # goes up when stored games are hidden, brought back or renamed
        self._people: list[OnlinePlayer] = []
        self._in_order: list[OnlinePlayer] | None = None
        self.subscribers: dict[OnlinePlayer, None] = {}  # the people whose screens show the lobby
        # The subscribers to wake, the longest waiting first.
        self._to_notify: dict[OnlinePlayer, None] = {}

    @property
    def people(self) -> list[OnlinePlayer]:
        """Everybody, with those in a game first. It is cached, as a thousand screens may ask."""
        if self._in_order is None:
            self._in_order = sorted(self._people, key=lambda person: person.live_game is None)
        return self._in_order

    @property
    def matches(self) -> int:
        """How many matches are under way."""
        return sum(room.match is not None for room in self.rooms)

    @property
    def lately(self) -> list[tuple[str, float]]:
        """The names and Unix times of the recent visitors who are not on now, the latest first."""
        if self._lately is None:
            here = {person.identity for person in self._people}
            everybody, seen = self.players(), self._latest_of(self._last_seen.items())
            self._lately = [
                (name, when)
                for name, when in seen.items()
                if everybody.identity_of(name) not in here
            ]
        return self._lately

    @property
    def open_rooms(self) -> list[Room]:
        """The open rooms. Waiting rooms come before playing rooms, and then fuller rooms first."""
        rooms = [room for room in self.rooms if room.is_open]
        return sorted(rooms, key=lambda one: (bool(one.match), -len(one.people), -len(one.members)))

    def arrive(self, person: OnlinePlayer) -> None:
        self._people.append(person)
        self.changed()

    def depart(self, person: OnlinePlayer) -> None:
        self._people.remove(person)
        person.has_left = True
        person.show(None)
        self.changed()

    def find(self, name: str, but: OnlinePlayer) -> OnlinePlayer | None:
        """Find a visitor by name. If they have several visits, prefer one that is in a game."""
        visits = [
            one for one in self._people if one.name.casefold() == name.casefold() and one is not but
        ]
        return min(visits, key=lambda one: one.live_game is None, default=None)

    def name_now(self, name: str) -> str:
        return self.players().name_now(name)

    def note_seen(self, times: Mapping[str, float]) -> None:
        """Record when these players were last on, for the list of recent visitors."""
        last_seen = self._latest_of([*self._last_seen.items(), *times.items()])
        if last_seen != self._last_seen:
            self._last_seen = last_seen
            self.changed()

    def set_league(self, league: League, why_none: str = "") -> None:
        if league is self.league and why_none == self.why_no_league:
            return
        before, self.league, self.why_no_league = self.league, league, why_none
        for room in self.rooms:
            if _ratings_in(room, before) != _ratings_in(room, league):
                room.show_changes()
        self.changed()

    def announce(self, words: str) -> None:
        """Show a line on every screen, until the next announcement. "" removes the line."""
        self.announcement = words
        for person in self._people:
            person.wake()

    def close(self, now: int) -> None:
        self.is_closed = True
        for room in list(self.rooms):
            room.close(now)

    def set_records(self, entries: list[ScoreEntry]) -> None:
        if entries != self.records:
            self.records = entries
            self.changed()

    def add_record(self, entry: ScoreEntry) -> None:
        others = [other for other in self.records if other.table != entry.table]
        self.set_records([entry, *others][:RECORDS_KEPT])

    def room_with_a_seat_of(self, person: OnlinePlayer) -> Room | None:
        """The room in which this person has a seat that is still alive."""
        for room in self.rooms:
            if (member := room.roster.place_of(person)) and room.is_playing(member):
                return room
        return None

    def awaits(self, name: str) -> bool:
        """Whether a match is holding a seat for this player, who has lost their connection."""
        away = [member for room in self.rooms for member in room.members if member.is_away]
        identity = self.players().identity_of(name)
        return any(member.person and member.person.identity == identity for member in away)

    def expel(self, why_out: Callable[[OnlinePlayer], str], now: int) -> None:
        """Take everybody for whom `why_out` gives a reason out of their room and its match."""
        for room in list(self.rooms):
            for member in list(room.members):
                if member.person and member in room.members and why_out(member.person):
                    room.leave(member, now)

    def note_changed_tables(self, now: int) -> None:
        """Refresh the rooms and screens after a rename, a link, a ban or a game's removal."""
        self.tables_version += 1
        for room in list(self.rooms):
            room.drop_second_places(now)
        before, self._players_shown = self._players_shown, self.players()
        for person in self._people:
            # A renamed player's own screen renames their seat in a match against bots.
            if person.watched or person.name != before.name_now(person.came_as):
                person.wake()
        self.changed()

    def join(self, person: OnlinePlayer, game: str, name: str, options: Options, now: int) -> Room:
        """Enter the named room or, with no name, the best open room. Create one if need be."""
        rooms = [room for room in self.rooms if room.definition.name == game]
        if name:
            fitting = [room for room in rooms if same_room(room.name, name)]
            if fitting and (refusal := fitting[0].roster.refusal_of(person)):
                raise ArcadeError(refusal)
        else:
            fitting = [room for room in rooms if room.is_listed and room.roster.place_of(person)]
            fitting += [
                room
                for room in self.open_rooms
                if room in rooms and not room.roster.refusal_of(person)
            ]
        if fitting:
            fitting[0].enter(person, now)
            return fitting[0]
        name, is_listed = name or self._free_name(), not name
        room = Room(game, name, is_listed, self._room_changed, self._on_start, self.players)
        room.is_closed = self.is_closed
        self.rooms.append(room)
        room.enter(person, now)
        room.take_options(options)
        return room

    def room_with_company(self, person: OnlinePlayer, preferred_game: str) -> Room | None:
        """An open room in which somebody else is waiting or, failing that, playing.

        If the player has a place in a listed room from another visit, return that room instead.
        """
        for room in self.rooms:
            if room.is_listed and room.roster.place_of(person) and not room.member_of(person):
                return room
        rooms = [
            room
            for room in self.open_rooms
            if any(other.identity != person.identity for other in room.people)
            and not room.roster.refusal_of(person)
        ]
        rooms.sort(key=lambda room: (bool(room.match), room.definition.name != preferred_game))
        return rooms[0] if rooms else None

    @property
    def command(self) -> list[str]:
        """What a visitor types before a game's name."""
        return ["ssh", "-t", *self.ssh_address]

    def invitation(self, room: Room, in_ascii: bool) -> list[str]:
        """The words of the ssh command with which a friend can join the room."""
        # Terminals disagree on the width of some letters, and may draw a gap after one. The gap
        # would be copied with the command, so such a name is escaped.
        name = as_ascii(room.name) if in_ascii or has_disputed(room.name) else room.name
        return [*self.command, room.definition.name, "--room", name]

    def changed(self) -> None:
        self.version, self._in_order, self._lately = self.version + 1, None, None
        self._to_notify |= self.subscribers
        self._on_change()

    def notify_subscribers(self, most: int) -> bool:
        """Wake up to `most` subscribers whose screens are out of date. Return whether more wait."""
        for person in list(islice(self._to_notify, most)):
            del self._to_notify[person]
            if person in self.subscribers:
                person.wake()
        return bool(self._to_notify)

    def _latest_of(self, times: Iterable[tuple[str, float]]) -> dict[str, float]:
        """Each player's latest time, by their present name. Guests and the banned are left out."""
        everybody, latest = self.players(), dict[str, float]()
        for name, when in sorted(times, key=lambda seen: -seen[1]):
            is_welcome = name in everybody.by_name and not everybody.is_banned(name)
            if is_welcome and len(latest) < LATELY_KEPT:
                latest.setdefault(everybody.main_name(name), when)
        return latest

    def _free_name(self) -> str:
        taken = {room.name.casefold() for room in self.rooms}
        return next(name for number in count(1) if (name := f"open{number}") not in taken)

    def _room_changed(self, room: Room) -> None:
        if room in self.rooms and not (room.people or room.match):
            self.rooms.remove(room)
        if room.is_listed:
            self.changed()


def _ratings_in(room: Room, league: League) -> object:
    """All that a room shows of a league."""
    people = [member.person for member in room.roster.everybody if member.person]
    rows = [league.row_of(person.player_id, room.definition.name) for person in people]
    return rows, room.last_match and room.last_match.changes_in(league)
