"""Who is in a room, who has been, and which of them leads it."""

from collections import Counter

from arcade.host.rooms.person import OnlinePlayer
from arcade.kit.setup import SHARES

PLAYING_ALONE = "playing alone"
WAIT_FOR_THE_REST_MS = 20_000  # how long a match waits for members who are not ready
READY_MS = 60_000  # Ready times out after this long with no key press.
IDLE_MS = 30_000  # The next member leads after this long with no key press.


class RoomMember:
    """A person or bot in a room. A member who comes back keeps their wins and handicap."""

    def __init__(self, person: OnlinePlayer | None, bot_name: str = "", level: int = 0) -> None:
        self.person, self._bot_name, self.level = person, bot_name, level
        self.share = SHARES[0]
        self.team = 0  # from 1, while the room has teams
        self.wins = 0  # in this room
        self.has_an_unfinished_series = False
        self.is_ready = person is None
        self.was_ready = False  # Their Ready timed out, but they still wait for a match.
        self.is_away = False  # They have lost their connection, and their seat plays on.
        self.elsewhere = ""  # what they are doing while they have stepped out, or ""
        self.came_at = self.stepped_out_at = 0  # values of `Room.version`
        self.called_at: int | None = None  # when their unanswered call began
        self.next_bell_at = 0
        self.was_sent_out = False
        self.seat: int | None = None  # in the running match, or else in the last match
        self.delay_ms: int | None = None  # the round trip to their terminal, once it is known
        self.active_at = 0  # when they last showed that they are at their keyboard

    @property
    def name(self) -> str:
        return self.person.name if self.person else self._bot_name

    @property
    def waits_for_a_match(self) -> bool:
        return self.is_ready or self.was_ready

    @property
    def ready_until(self) -> int | None:
        return self.active_at + READY_MS if self.person and self.is_ready else None

    @property
    def side(self) -> object:
        """A value that is the same for all members who would win or lose together."""
        return self.team or self

    def is_the_same_as(self, person: OnlinePlayer) -> bool:
        return self.person is not None and self.person.identity == person.identity


class RoomRoster:
    def __init__(self) -> None:
        # In order of arrival. Members beyond the last seat wait for a free seat.
        self.members: list[RoomMember] = []
        self.gone: list[RoomMember] = []  # former members whose results or state still matter
        self.leader: RoomMember | None = None  # who may change the terms

    @property
    def everybody(self) -> list[RoomMember]:
        return [*self.members, *self.gone]

    @property
    def at_a_terminal(self) -> list[RoomMember]:
        return [member for member in self.members if member.person and not member.is_away]

    def place_of(self, person: OnlinePlayer) -> RoomMember | None:
        """The member who is this player, from any visit and under any name or key."""
        return next((member for member in self.members if member.is_the_same_as(person)), None)

    def refusal_of(self, person: OnlinePlayer) -> str:
        """Why this person may not enter, or "" if they may.

        A guest has a new name on each visit, so guests are recognised by their address.
        """
        sent_out = [member.person for member in self.gone if member.was_sent_out and member.person]
        if any(other.identity == person.identity for other in sent_out):
            return "you were sent out of that room"
        if not person.key and any(other.address == person.address for other in sent_out):
            return "somebody at your address was sent out of that room, so its guests are too"
        return ""

    def add(self, person: OnlinePlayer) -> RoomMember:
        member = next((one for one in self.gone if one.is_the_same_as(person)), RoomMember(person))
        self.gone = [other for other in self.gone if other is not member]
        self.members.append(member)
        return member

    def put_in_a_team(self, member: RoomMember, teams: int) -> None:
        """Keep the member's team if the room still has it, or else choose the smallest team."""
        if not 1 <= member.team <= teams:
            sizes = Counter(other.team for other in self.members)
            member.team = min(range(1, teams + 1), key=sizes.__getitem__, default=0)

    def share_out_teams(self, teams: int) -> None:
        for member in self.everybody:
            member.team = 0
        for member in self.members:
            self.put_in_a_team(member, teams)

    def remove(self, member: RoomMember) -> None:
        self.members.remove(member)
        self.gone.append(member)
        self.forget_some()

    def forget_some(self) -> None:
        def matters(member: RoomMember) -> bool:
            has_a_past = member.wins or member.was_sent_out or member.share != SHARES[0]
            is_in_play = member.seat is not None or member.has_an_unfinished_series
            return bool(member.person and (has_a_past or is_in_play))

        self.gone = list(filter(matters, self.gone))

    def join_linked(self) -> list[RoomMember]:
        """Pool the wins of members whose SSH keys were linked, and return the duplicates."""
        firsts: dict[int | str, RoomMember] = {}
        for member in self.everybody:
            first = firsts.setdefault(member.person.identity, member) if member.person else member
            if first is not member:
                first.wins, member.wins = first.wins + member.wins, 0
        return [one for one in self.members if one.person and one not in firsts.values()]

    def choose_leader(self, now: int) -> None:
        """Pick the earliest arrival who is not idle or, if all are idle, the last to be active."""
        least_idle = max(self.at_a_terminal, key=lambda member: member.active_at, default=None)
        self.leader = next(iter(self._active_after(now - IDLE_MS)), least_idle)

    @property
    def leader_changes_at(self) -> int | None:
        """When the leader will be replaced for being idle, unless they press a key."""
        leader = self.leader
        if not leader or not self._active_after(leader.active_at):
            return None
        return leader.active_at + IDLE_MS

    def can_send_out(self, member: RoomMember) -> bool:
        """A leader can send out only bots and those who came later, so never the opener."""
        if not self.leader or member not in self.members:
            return False
        return not member.person or self.members.index(member) > self.members.index(self.leader)

    def _active_after(self, moment: int) -> list[RoomMember]:
        return [one for one in self.at_a_terminal if one.active_at > moment]
