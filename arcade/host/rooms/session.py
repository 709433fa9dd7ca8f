"""The `Session` and `App` of a player on a host. They tie the flows to the lobby, without SSH."""

from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from arcade.host.rooms.lobby import Lobby
from arcade.host.rooms.notice_bar import NoticeBar
from arcade.host.rooms.person import OnlinePlayer, WatchableGame
from arcade.host.rooms.room import Room
from arcade.host.rooms.room_match import RoomMatch
from arcade.host.rooms.roster import PLAYING_ALONE, RoomMember
from arcade.scores.journals.unfinished import JournalFolder
from arcade.settings import NAME, WATCHERS, Settings
from arcade.settings.store import SettingsStore
from arcade.ui.app import App
from arcade.ui.loop import UiLoop
from arcade.ui.session import ON_THE_START_SCREEN, LiveGame, Session


class LobbySession(Session):
    is_hosted = True
    shows_unicode = True  # whether the visitor's terminal can show Unicode
    app: "HostedApp"  # set only while the player's flow runs

    def __init__(self, lobby: Lobby, person: OnlinePlayer) -> None:
        self.lobby, self.person = lobby, person
        self.person.doing = ON_THE_START_SCREEN
        self.last_room: Room | None = None
        self.command = lobby.command

    @property
    def member(self) -> RoomMember | None:
        """The player's place in a room. They keep it while they have stepped out."""
        return self.last_room.member_of(self.person) if self.last_room else None

    @property
    def room(self) -> Room | None:
        return self.last_room if self.member else None

    @property
    def waits_for_a_match(self) -> bool:
        member = self.member
        return member is not None and (
            member.waits_for_a_match or member.elsewhere == PLAYING_ALONE
        )

    @property
    def activity(self) -> str:
        return self.person.activity

    @activity.setter
    def activity(self, words: str) -> None:
        if words != self.person.doing:
            self.person.doing = words
            self.lobby.changed()

    @property
    def watchers(self) -> int:
        return len(self.person.watchers) if self.person.may_be_watched else 0

    def take_settings(self, settings: Settings) -> None:
        self.person.may_be_watched = WATCHERS.read(settings.values)
        self.person.show(self.person.live_game)

    def show(self, live_game: LiveGame | None, match: RoomMatch | None = None) -> None:
        if (live_game is None) != (self.person.live_game is None):
            self.lobby.changed()
        self.person.show(live_game and WatchableGame(*live_game, match))

    @contextmanager
    def subscribed(self) -> Iterator[None]:
        self.lobby.subscribers[self.person] = None
        try:
            yield
        finally:
            del self.lobby.subscribers[self.person]

    @property
    def tables_version(self) -> int:
        return self.lobby.tables_version

    @property
    def welcome(self) -> list[str]:
        """Paragraphs for the start screen. The first says who the player is."""
        return []

    def keep_awake(self) -> None:
        """The player is watching live play, or waiting for it, and so does not count as idle."""

    def check_disk(self) -> None:
        """Raise NewGameRefused if another result would not fit. This may be slow."""


class HostedApp(App):
    """The `App` of a visitor. It draws the host's notices over all of their screens."""

    session: LobbySession
    _settings: Settings

    def __init__(
        self,
        loop: UiLoop,
        settings: Settings,
        folder: str,
        journals: JournalFolder,
        settings_store: SettingsStore,
        session: LobbySession,
    ) -> None:
        self._person = session.person
        super().__init__(loop, settings, folder, journals, settings_store, session)
        session.app, session.person.ring_bell = self, loop.console.ring_bell
        loop.overlay = NoticeBar(lambda: session.lobby.announcement, lambda: session.person.call)

    @property
    def settings(self) -> Settings:
        """The settings, with the player's present name, which can change at any time."""
        if self._settings.name != (name := self._person.name):
            self._settings = self._settings.changed({NAME.name: name})
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings = settings


HostedFlow = Callable[[HostedApp], Coroutine[Any, Any, None]]
# What a visitor's command asks for. Given the settings, it returns a flow and the settings for it.
HostedProgram = Callable[[Settings], tuple[HostedFlow, Settings]]
