"""Where a player is. A host has a subclass; on a terminal of one's own, nobody else takes part."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property

from arcade.core.errors import ArcadeError
from arcade.rooms.person import LiveGame
from arcade.settings import Settings
from arcade.store.finishing import UnstoredGame
from arcade.store.records import ScoreStanding
from arcade.ui.account import AccountSettings


class NewGameRefused(ArcadeError):
    """Games that are begun can still be finished."""


class Session:
    is_shared = False  # with other players, in this process
    has_a_lobby = False  # then it is a SharedVenue
    remembers_the_player = True  # from one visit to the next
    activity = "the start screen"  # the flows keep it true
    account: AccountSettings | None = None  # of a visitor with a key

    @property
    def other_names(self) -> Sequence[str]:
        """Under which the player may have left something, such as a daily try."""
        return ()

    @property
    def is_busy(self) -> bool:
        """Whether what can be put off for a second should be."""
        return False

    @property
    def welcome(self) -> list[str]:
        """Paragraphs for the start screen; the first says who the player is."""
        return []

    @property
    def how_to_meet(self) -> list[str]:
        """Steps to playing friends, where nobody else can come. Commands are indented."""
        return []

    @property
    def tables_version(self) -> int:
        """It goes up when somebody else hides, brings back or renames stored games."""
        return 0

    @property
    def watchers(self) -> int:
        return 0

    def subscribed(self) -> AbstractContextManager[None]:
        """While a screen shows the hall or the tables, it is woken when they change."""
        return nullcontext()

    def take_settings(self, settings: Settings) -> None:
        """They are new, or have changed."""

    def show(self, live_game: LiveGame | None) -> None:
        """What the player's watchers are to see from now on."""

    def check_new_game(self) -> None:
        """Raise NoNewGame if none may begin. This may be slow."""

    def note_result(self, result: ScoreStanding | UnstoredGame) -> None:
        """A game has ended."""

    def reported(self, trouble: str) -> str:
        """Tell whoever looks after the files of trouble with one. Return what the player reads."""
        return trouble


def for_a_visitor(trouble: str, score_folder: str) -> str:
    """The server's paths are for the operator alone, and so is the advice that follows one."""
    if not score_folder or score_folder not in trouble:
        return trouble
    words = trouble.replace(score_folder + os.sep, "the host's ")
    return words.replace(score_folder, "the host's folder").partition("; ")[0]


class ForcedCommandSession(Session):
    """A visitor whom the operator's own sshd has let in."""

    def __init__(self, score_folder: str) -> None:
        self._folder = score_folder

    def reported(self, trouble: str) -> str:
        return for_a_visitor(trouble, self._folder)


class LocalSession(Session):
    @cached_property
    def how_to_meet(self) -> list[str]:
        from importlib.util import find_spec

        steps = ["To play friends, host the arcade:"]
        if not find_spec("asyncssh"):
            steps.append("  pipx install -f '.[serve]'")
        steps.append("  arcade serve --host 0.0.0.0")
        return [*steps, "and then each of you types:", "  ssh -t -p 2222 HOST tetris --room lunch"]
