"""A game's clock: it waits for the first move, runs, pauses, and counts the player back in."""

from typing import Literal

_BEAT_MS = 400
_BEATS = 3
_PLAY_FOR_A_LOOK_MS = 5000  # or repeated pauses would give unlimited time to think


class GameClock:
    """Turns the console's time, `now`, into the game's, `ms`."""

    def __init__(self) -> None:
        self.state: Literal["waiting", "counting", "running", "paused"] = "waiting"
        self.why_paused = ""
        self._origin = 0  # the console's time at the game's 0
        self._beats = self.next_beat = 0
        self._next_look_ms = 0  # in the game's time
        self._gives_a_look = False  # the count-in

    @property
    def is_live(self) -> bool:
        """Whether time passes with no key from the player."""
        return self.state in ("counting", "running")

    @property
    def hides_the_board(self) -> bool:
        """Whether the board is hidden now, if the mode hides it in a pause."""
        return self.state == "paused" or (self.state == "counting" and not self._gives_a_look)

    @property
    def banner(self) -> str:
        words = {"waiting": "Move to start", "counting": str(self._beats), "paused": "Paused"}
        return words.get(self.state, "")

    def game_time(self, now: int) -> int:
        return now - self._origin

    def console_time(self, ms: int | None) -> int | None:
        return None if ms is None else self._origin + ms

    def wait_for_a_move(self) -> None:
        self.state = "waiting"

    def run(self, now: int, ms: int) -> None:
        self.state, self._origin = "running", now - ms

    def pause(self, why: str = "") -> None:
        self.state, self.why_paused = "paused", why

    def count_in(self, now: int, ms: int) -> None:
        self.state, self._beats, self.next_beat = "counting", _BEATS, now + _BEAT_MS
        self._gives_a_look = ms >= self._next_look_ms
        if self._gives_a_look:
            self._next_look_ms = ms + _PLAY_FOR_A_LOOK_MS

    def beat(self, now: int, ms: int) -> None:
        """Call this at `next_beat`. After the last one, the game runs on from `ms`."""
        self._beats, self.next_beat = self._beats - 1, now + _BEAT_MS
        if not self._beats:
            self.run(now, ms)
