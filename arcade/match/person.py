"""Somebody who is on the host, as the others can see them."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.core.game import Game
from arcade.draw.view import Scene
from arcade.games.cabinet import Mode
from arcade.match.bout import Bout
from arcade.store.players import Players


class Showing(NamedTuple):
    """A game that watchers may draw, and must never change."""

    mode: Mode
    game: Game
    scene: Scene
    ms: int  # the game's time; 0 if it has an origin
    origin: int | None  # while its clock runs: the console's time at the game's 0
    state: str = ""  # such as "Paused"
    bout: Bout | None = None  # if it is a match in a room

    def ms_at(self, now: int) -> int:
        return self.ms if self.origin is None else max(now - self.origin, 0)

    @property
    def is_live(self) -> bool:
        return self.origin is not None and self.game.due() is not None


class Person:
    def __init__(self, name: str, key: str | None, nudge: Callable[[], None], address: str) -> None:
        """A guest has no key. `nudge` wakes their screen, so that it looks around."""
        self.name, self.key, self.nudge, self.address = name, key, nudge, address
        self.identity = name  # the same for every key and name of one player
        self.doing = ""
        self.watched: Person | None = None
        self.showing: Showing | None = None
        self.may_be_watched = True
        self.watchers: set[Person] = set()
        self.has_left = False
        self.why_out = ""  # of their last room, if that was not their own doing

    @property
    def activity(self) -> str:
        return f"watching {self.watched.name}" if self.watched else self.doing

    def follow_renaming(self, everybody: Players) -> None:
        self.name, self.identity = everybody.name_now(self.name), everybody.identity_of(self.name)
        for watcher in self.watchers:
            watcher.nudge()

    def show(self, showing: Showing | None) -> None:
        self.showing = showing
        for watcher in self.watchers:
            watcher.nudge()

    def watch(self, player: "Person") -> None:
        self.watched = player
        player.watchers.add(self)
        player.nudge()

    def stop_watching(self) -> None:
        assert self.watched
        player, self.watched = self.watched, None
        player.watchers.discard(self)
        player.nudge()
