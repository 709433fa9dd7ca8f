"""A room: who is in it, who has the say, when its matches start, and who has won them."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from arcade import games
from arcade.core.setup import BOT_LEVELS, SEATS, SHARES, Options, Seat, Setup
from arcade.games.cabinet import Mode
from arcade.match.bout import Bout
from arcade.match.person import Person
from arcade.replay.dealing import dealt

MOST_SEATS = SEATS[-1]
WAIT_FOR_THE_REST_MS = 20_000

SEAT_OPTIONS = ("bots", "players", "level")  # in a room, the seats say all that

_BOT_NAMES = [f"Bot {letter}" for letter in "ABCDEFGH"]  # a number would pass for a seat's


class Member:
    """A person or a bot in a room."""

    def __init__(self, person: Person | None, bot_name: str = "", level: int = 0) -> None:
        self.person, self._bot_name, self.level = person, bot_name, level
        self.share = SHARES[0]
        self.is_ready = person is None
        self.is_away = False  # their link is gone, and their seat plays on
        self.seat: int | None = None  # in the match that runs, or else in the last

    @property
    def name(self) -> str:
        return self.person.name if self.person else self._bot_name


class Room:
    def __init__(
        self,
        game: str,
        name: str,
        is_listed: bool,
        on_change: Callable[["Room"], None],
        on_start: Callable[["Room", Bout], None],
    ) -> None:
        self.cabinet, self.name, self.is_listed = games.find(game), name, is_listed
        self._on_change, self._on_start = on_change, on_start
        assert self.cabinet.match_mode
        self.mode = self.cabinet.match_mode
        self.options = dict(self.mode.defaults)  # its level is that of the next bot
        self.members: list[Member] = []  # by arrival; those beyond the last seat wait for one
        self.bout: Bout | None = None
        self.last_bout: Bout | None = None
        self.starts_at: int | None = None  # without those who are not ready by then
        self.wins = Counter[str]()
        self.version = 0  # goes up with every change
        self._barred: set[str] = set()

    @property
    def seated(self) -> list[Member]:
        return self.members[:MOST_SEATS]

    @property
    def people(self) -> list[Person]:
        """Those who are here. The first has the say."""
        return [member.person for member in self.members if member.person and not member.is_away]

    @property
    def is_open(self) -> bool:
        return self.is_listed and len(self.members) < MOST_SEATS and bool(self.people)

    @cached_property
    def least_window(self) -> tuple[int, int]:
        mode = self.played_mode
        return mode.view.needs(mode.start(mode.complete(self._fullest_setup)))

    @cached_property
    def played_mode(self) -> Mode:
        return games.mode_of(self._fullest_setup)

    @property
    def has_handicap(self) -> bool:
        return bool(self.played_mode.seating and self.played_mode.seating.has_handicap)

    @property
    def _fullest_setup(self) -> Setup:
        return self._setup_for([Member(None, "Bot")] * MOST_SEATS)

    def member_of(self, person: Person) -> Member | None:
        return next((member for member in self.members if member.person is person), None)

    def is_playing(self, member: Member) -> bool:
        return bool(self.bout and member.seat is not None and self.bout.match.is_in(member.seat))

    def admits(self, person: Person) -> bool:
        return (person.key or person.name) not in self._barred

    def earlier_place_of(self, person: Person) -> Member | None:
        """One that their key holds under this name, or has been cut off from."""
        for member in self.members:
            has_the_key = member.person and person.key and member.person.key == person.key
            if has_the_key and (member.is_away or member.name == person.name):
                return member
        return None

    def _setup_for(self, members: list[Member]) -> Setup:
        own = {name: value for name, value in self.options.items() if name not in SEAT_OPTIONS}
        options = self.cabinet.checked_options(self.mode, own)
        seats = tuple(Seat(member.name, member.level, member.share) for member in members)
        setup = Setup(self.cabinet.name, self.mode.name, self.cabinet.rules, options=options)
        return setup._replace(deal="random", player=seats[0].name, seats=seats)

    # Coming and going

    def furnish(self, options: Options) -> None:
        """With what its opener asked for by flag."""
        self.options |= options
        for _ in range(int(options.get("bots", 0))):
            self.add_bot()

    def enter(self, person: Person, now: int) -> None:
        person.why_out = ""
        if member := self.earlier_place_of(person):
            assert member.person
            member.person.why_out = "A newer login of yours has taken your place in the room."
            member.person.nudge()
            member.person, member.is_away, member.is_ready = person, False, False
        else:
            self.members.append(Member(person))
        self._changed(now)

    def leave(self, member: Member, now: int) -> None:
        self.give_up(member, now)
        self.members.remove(member)
        self._changed(now)

    def lose_link(self, member: Member, now: int) -> None:
        if self.is_playing(member):
            member.is_away = True
        else:
            self.members.remove(member)
        self._changed(now)

    def give_up(self, member: Member, now: int) -> None:
        if self.bout and member.seat is not None:
            self.bout.give_up(member.seat, now)

    # For whoever has the say

    def add_bot(self) -> None:
        if len(self.members) < MOST_SEATS:
            taken = {member.name for member in self.members}
            name = next(name for name in _BOT_NAMES if name not in taken)
            self.members.append(Member(None, name, int(self.options["level"])))
            self._tell()

    def change_level(self, bot: Member, step: int) -> None:
        if bot.level and bot.level + step in BOT_LEVELS:
            self.options["level"] = bot.level = bot.level + step
            self._tell()

    def change_share(self, member: Member, step: int) -> None:
        member.share = SHARES[min(max(SHARES.index(member.share) - step, 0), len(SHARES) - 1)]
        self._tell()

    def change_option(self, name: str, value: int | str) -> None:
        self.options[name] = value
        self._tell()

    def send_out(self, member: Member, now: int) -> None:
        if person := member.person:
            self._barred.add(person.key or person.name)
            person.why_out = "You were sent out of the room."
            person.nudge()
        self.leave(member, now)

    # Its matches

    def set_ready(self, member: Member, is_ready: bool, now: int) -> None:
        if not self.bout and member in self.seated and member.is_ready != is_ready:
            member.is_ready = is_ready
            self._changed(now)

    def advance(self, now: int) -> None:
        if self.bout:
            self.bout.advance(now)
            if self.bout.is_over:
                self.end_bout(now)
        else:
            self._start_if_due(now)

    def end_bout(self, now: int) -> None:
        """One that is not over has no result."""
        assert self.bout
        bout, self.bout = self.bout, None
        self.last_bout = bout if bout.is_over else None
        leaders = bout.match.leaders
        if bout.is_over and len(leaders) == 1:
            self.wins[bout.match.seats[leaders[0]].name] += 1
        self.members = [member for member in self.members if not member.is_away]
        self._changed(now)

    def _start_if_due(self, now: int) -> None:
        ready = [member for member in self.seated if member.is_ready]
        if len(ready) < SEATS[0] or all(member.level for member in ready):
            self.starts_at = None
        elif len(ready) == len(self.seated) or (self.starts_at and now >= self.starts_at):
            self._start(sorted(ready, key=lambda member: member.person is None), now)
        elif self.is_listed and not self.starts_at:
            self.starts_at = now + WAIT_FOR_THE_REST_MS

    def _start(self, players: list[Member], now: int) -> None:
        self.bout = Bout(dealt(self._setup_for(players)), now)
        self.last_bout = self.starts_at = None
        for member in self.members:
            member.seat = players.index(member) if member in players else None
            member.is_ready = member.person is None
        self._on_start(self, self.bout)
        self._tell()

    def _changed(self, now: int) -> None:
        if not self.bout:
            self._start_if_due(now)
        self._tell()

    def _tell(self) -> None:
        self.version += 1
        for person in self.people:
            person.nudge()
        self._on_change(self)
