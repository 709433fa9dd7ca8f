"""One player's time in the arcade, as the flows see it, wherever that player is.

Everybody is in a lobby. On a player's own terminal it has nobody else in it, so a flow can show its
game to watchers, or wait for a change, without asking where it runs.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from importlib.util import find_spec
from typing import Protocol

from arcade.core.errors import ArcadeError
from arcade.core.thinking import ThinkingQueue
from arcade.rooms.lobby import Lobby
from arcade.rooms.person import OnlinePlayer, WatchableGame
from arcade.rooms.room import Room
from arcade.rooms.roster import PLAYING_ALONE, RoomMember
from arcade.settings import WATCHERS, Settings
from arcade.store.finishing import UnstoredGame
from arcade.store.records import ScoreStanding

ON_THE_START_SCREEN = "the start screen"


class NewGameRefused(ArcadeError):
    """No new game may begin, though those that are begun can be finished."""


class VisitorAccount(Protocol):
    """A visitor's name and SSH keys.

    `rename` and `drop_key` are slow, and raise ArcadeError. Call `take_effect` after either.
    """

    @property
    def keys(self) -> Mapping[str, str]:
        """Each fingerprint, with the day on which it was added, if that is known."""

    @property
    def key_in_use(self) -> str: ...

    @property
    def link_command(self) -> str: ...

    @property
    def renaming_rule(self) -> str: ...

    def rename(self, typed: str) -> None: ...

    def drop_key(self, key: str) -> None: ...

    def take_effect(self) -> None: ...


class Session:
    is_hosted = False  # if so, other people can come into its lobby
    remembers_the_player = True  # from one time to the next
    shows_unicode = True  # on a host: whether the visitor's terminal can
    account: VisitorAccount | None = None  # of a visitor with a key

    def __init__(self, lobby: Lobby | None = None, person: OnlinePlayer | None = None) -> None:
        self.lobby, self.person = lobby or Lobby(), person or OnlinePlayer()
        self.person.doing = ON_THE_START_SCREEN
        self.last_room: Room | None = None

    @property
    def member(self) -> RoomMember | None:
        """The player's place in a room, also while they have stepped out."""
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
        """What the player is doing, in words for the lobby. The flows set it."""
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

    def show(self, live_game: WatchableGame | None) -> None:
        """What the player's watchers are to see from now on."""
        if (live_game is None) != (self.person.live_game is None):
            self.lobby.changed()
        self.person.show(live_game)

    @contextmanager
    def subscribed(self) -> Iterator[None]:
        """For a screen that shows the lobby or the tables: it is woken when they change."""
        self.lobby.subscribers[self.person] = None
        try:
            yield
        finally:
            del self.lobby.subscribers[self.person]

    # A host overrides the rest.

    @property
    def other_names(self) -> Sequence[str]:
        """Other names under which the player may have used a daily try or saved choices."""
        return ()

    @property
    def is_busy(self) -> bool:
        """Whether the host is so busy that saving should be put off for a second."""
        return False

    @property
    def welcome(self) -> list[str]:
        """Paragraphs for the start screen; the first says who the player is."""
        return []

    @property
    def how_to_meet(self) -> list[str]:
        """Steps to playing friends, where nobody else can come. Commands are indented."""
        return []

    def thinking_queue(self) -> ThinkingQueue:
        """Where the bots of a new game are to think."""
        return ThinkingQueue()

    def keep_awake(self) -> None:
        """The player is watching live play, or waiting for it, which is not idleness."""

    def check_disk(self) -> None:
        """Raise NewGameRefused if another result would not fit. This may be slow."""

    def check_new_game(self) -> None:
        """Raise NewGameRefused if none may begin. This may be slow."""

    def note_result(self, result: ScoreStanding | UnstoredGame) -> None:
        """A game has ended."""

    def reported(self, trouble: str) -> str:
        """Log a file's error for the operator, and return what the player should read."""
        return trouble


def for_a_visitor(trouble: str, score_folder: str) -> str:
    """Remove the server's paths from an error, and the advice meant for the operator."""
    if not score_folder or score_folder not in trouble:
        return trouble
    words = trouble.replace(score_folder + os.sep, "the host's ")
    return words.replace(score_folder, "the host's folder").partition("; ")[0]


class ForcedCommandSession(Session):
    """A visitor whom the operator's own sshd has let in."""

    def __init__(self, score_folder: str) -> None:
        super().__init__()
        self._folder = score_folder

    def reported(self, trouble: str) -> str:
        return for_a_visitor(trouble, self._folder)


class LocalSession(Session):
    @cached_property
    def how_to_meet(self) -> list[str]:
        steps = ["To play friends, host the arcade:"]
        if not find_spec("asyncssh"):
            steps.append("  pipx install -f '.[serve]'")
        steps.append("  arcade serve --host 0.0.0.0")
        return [*steps, "and then each of you types:", "  ssh -t -p 2222 HOST tetris --room lunch"]
