"""A venue at which people can see and play each other."""

from collections.abc import Iterator
from contextlib import contextmanager

from arcade.rooms.lobby import Lobby
from arcade.rooms.person import LiveGame, OnlinePlayer
from arcade.settings import WATCHERS, Settings
from arcade.ui.session import Session


class SharedSession(Session):
    is_shared = has_a_lobby = True
    shows_unicode = True  # whether the visitor's terminal can

    def __init__(self, lobby: Lobby, person: OnlinePlayer) -> None:
        self.lobby, self.person = lobby, person
        person.doing = Session.activity

    @property
    def activity(self) -> str:
        return self.person.activity

    @activity.setter
    def activity(self, words: str) -> None:
        if words != self.person.doing:
            self.person.doing = words
            self.lobby.changed()

    @property
    def tables_version(self) -> int:
        return self.lobby.tables_version

    @property
    def watchers(self) -> int:
        return len(self.person.watchers) if self.person.may_be_watched else 0

    def take_settings(self, settings: Settings) -> None:
        self.person.may_be_watched = WATCHERS.read(settings.values)
        self.person.show(self.person.live_game)

    def show(self, live_game: LiveGame | None) -> None:
        if (live_game is None) != (self.person.live_game is None):
            self.lobby.changed()
        self.person.show(live_game)

    @contextmanager
    def subscribed(self) -> Iterator[None]:
        self.lobby.subscribers[self.person] = None
        try:
            yield
        finally:
            del self.lobby.subscribers[self.person]

    def keep_awake(self) -> None:
        """The player is watching live play, which is not idleness."""

    def check_disk(self) -> None:
        """Raise NoNewGame if there is no room for another result."""
