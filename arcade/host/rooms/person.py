"""Somebody who is on the host, as the others can see them."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.host.rooms.room_match import RoomMatch
from arcade.kit.mode import DrawableGame
from arcade.replay.correction import CorrectableGame
from arcade.scores.players.snapshot import PlayersSnapshot


class WatchableGame(NamedTuple):
    """The fields of a `LiveGame`, and the room's match if it is one."""

    game: CorrectableGame
    shown: DrawableGame
    origin: int | None
    state: str
    seed: int
    match: RoomMatch | None

    def at(self, now: int) -> DrawableGame:
        """What a watcher sees. If a player's link is slow, that is a moment ago."""
        ms = self.shown.ms if self.origin is None else max(now - self.origin, 0)
        game, ms = self.game.for_watchers(ms)
        return self.shown._replace(game=game, ms=ms)


class OnlinePlayer:
    def __init__(
        self,
        name: str = "",
        key: str | None = None,
        wake: Callable[[], None] = lambda: None,
        address: str = "",
        players: Callable[[], PlayersSnapshot] = PlayersSnapshot,
    ) -> None:
        """A guest has no key. `wake` makes the person's screen check what has changed.

        On a host, every name that a player has had still leads to that player after a rename or a
        link. So the name that they came with identifies them. That also works for a guest, who has
        no id on arrival.
        """
        self.came_as, self.key, self.wake, self.address = name, key, wake, address
        self._players = players
        self.doing = ""
        self.watched: OnlinePlayer | None = None
        self.live_game: WatchableGame | None = None
        self.may_be_watched = True
        self.watchers: set[OnlinePlayer] = set()
        self.has_left = False
        self.call = ""  # the message that calls them back to a room they stepped out of
        self.ring_bell: Callable[[], None] = lambda: None
        self.why_out = ""  # why they were removed from their last room, until they are told

    @property
    def name(self) -> str:
        return self._players().name_now(self.came_as)

    @property
    def player_id(self) -> int:
        """The player's id, or 0 for a guest. A link to another player changes it."""
        return self._players().id_of(self.came_as)

    @property
    def identity(self) -> int | str:
        """A value that is the same for all of one player's keys and names."""
        return self._players().identity_of(self.came_as)

    @property
    def activity(self) -> str:
        return f"watching {self.watched.name}" if self.watched else self.doing

    def show(self, live_game: WatchableGame | None) -> None:
        self.live_game = live_game
        for watcher in self.watchers:
            watcher.wake()

    def watch(self, player: "OnlinePlayer") -> None:
        self.watched = player
        player.watchers.add(self)
        player.wake()

    def stop_watching(self) -> None:
        assert self.watched
        player, self.watched = self.watched, None
        player.watchers.discard(self)
        player.wake()
