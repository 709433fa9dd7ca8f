"""Keys that are held down, on terminals that report releases and on those that do not."""

from arcade.cabinet import AnyCabinet, Handling
from arcade.game import Game

_REPEAT_MS = 100  # a keyboard's repeats come faster than this, and a finger's presses slower
_RIVALS = {"left": "right", "right": "left"}


class RepeatFilter:
    """Where a held key arrives as more presses, spots all of them but the first two."""

    def __init__(self) -> None:
        self._last: tuple[str, int] = ("", 0)

    def is_repeat(self, action: str, now: int) -> bool:
        (before, then), self._last = self._last, (action, now)
        return action == before and now - then < _REPEAT_MS


class AutoRepeat:
    """A pilot that repeats held keys at the game's pace, whatever the keyboard's is."""

    def __init__(self, cabinet: AnyCabinet, handling: Handling) -> None:
        self._cabinet, self._handling = cabinet, handling
        self._held: dict[str, str] = {}  # button to action
        self._next: dict[str, int] = {}  # action to time

    def is_held(self, button: str) -> bool:
        return button in self._held

    def press(self, game: Game, button: str, action: str, now: int, charged: bool = False) -> None:
        wait = self._cabinet.repeat_ms(game, action, self._handling, not charged)
        if wait is not None:
            self._held[button], self._next[action] = action, now + wait
            self._next.pop(_RIVALS.get(action, ""), None)  # the later of the two wins

    def release(self, game: Game, button: str, now: int) -> None:
        action = self._held.pop(button, None)
        if action and action not in self._held.values():
            self._next.pop(action, None)
            for other, waiting in self._held.items():
                if waiting == _RIVALS.get(action) and waiting not in self._next:
                    self.press(game, other, waiting, now)

    def release_all(self) -> None:
        self._held.clear()
        self._next.clear()

    def due(self, game: Game) -> int | None:
        return min(self._next.values(), default=None)

    def move(self, game: Game, now: int) -> str | None:
        action = min(self._next, key=self._next.__getitem__)
        self._next[action] = now + (
            self._cabinet.repeat_ms(game, action, self._handling, False) or 1
        )
        return action
