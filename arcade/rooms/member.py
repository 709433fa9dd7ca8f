"""A person or a bot in a room."""

from arcade.core.setup import SHARES
from arcade.rooms.person import OnlinePlayer


class RoomMember:
    """Somebody who leaves and comes back is the same member, with their wins and their handicap."""

    def __init__(self, person: OnlinePlayer | None, bot_name: str = "", level: int = 0) -> None:
        self.person, self._bot_name, self.level = person, bot_name, level
        self.share = SHARES[0]
        self.wins = 0
        self.is_ready = person is None
        self.is_away = False  # their link is gone, and their seat plays on
        self.was_sent_out = False
        self.seat: int | None = None  # in the match that runs, or else in the last
        self.active_at = 0  # when they last showed that they are at their keyboard

    @property
    def name(self) -> str:
        return self.person.name if self.person else self._bot_name

    def is_the_same_as(self, person: OnlinePlayer) -> bool:
        return self.person is not None and self.person.identity == person.identity
