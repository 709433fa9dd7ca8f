"""Running a room's match to its end, even when no screen shows it, and storing its result."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

from arcade.games import title_of
from arcade.host.rooms.room import Room
from arcade.host.rooms.room_match import RoomMatch
from arcade.scores.finishing import UnstoredGame, add_to_scores, store, where_it_went
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.standing import ScoreStanding

_RETRY_MS = 2000
_LONGEST_SLEEP_MS = 250  # A key press can bring the next event forward.


class MatchRunner:
    def __init__(
        self,
        score_folder: str,
        now: Callable[[], int],
        sleep: Callable[[int], Awaitable[None]],
        run_slow: Callable[[Callable[[], Any]], Awaitable[Any]],
        log: Callable[[str], None],
    ) -> None:
        self._folder, self._log = score_folder, log
        self._now, self._sleep, self._run_slow = now, sleep, run_slow
        self.is_stopping = False  # Once this is set, running matches end with no result.
        # Every match that has started and is not yet on the disk. The value describes a failed
        # write, or is "".
        self._unsaved: dict[RoomMatch, str] = {}

    @property
    def has_a_match_to_lose(self) -> bool:
        """Whether any match is running, or has ended and is not on the disk yet."""
        return bool(self._unsaved)

    @property
    def only_in_memory(self) -> list[str]:
        """A line for each finished match that could not be written to the disk."""
        return [words for words in self._unsaved.values() if words]

    def run(self, room: Room, match: RoomMatch) -> Coroutine[Any, Any, None]:
        """Return the coroutine that runs the match. The match counts as unsaved at once."""
        self._unsaved[match] = ""
        return self._run(room, match)

    async def _run(self, room: Room, match: RoomMatch) -> None:
        try:
            await self._play(room, match)
            if match.is_over:
                await self._store(room, match)
            elif not match.is_called_off:
                names = ", ".join(seat.name for seat in match.game.seats)
                self._log(f"{title_of(match.recorder.log.setup)} is cut off unfinished: {names}")
        finally:
            self._unsaved.pop(match, None)

    async def _play(self, room: Room, match: RoomMatch) -> None:
        try:
            while room.match is match and not self.is_stopping:
                room.advance(self._now())
                if room.match is match:
                    await self._sleep(min(match.due() - self._now(), _LONGEST_SLEEP_MS))
        except Exception:
            if room.match is match:  # Otherwise its players would be stuck in the match.
                room.end_match(self._now())
            raise

    async def _store(self, room: Room, match: RoomMatch) -> None:
        """Keep trying to store the match, because on a full disk this process has the only copy."""
        title = f"{match.recorder.log.setup.game.capitalize()} match"
        order = ", ".join(f"{place} {name}" for place, name in match.game.places())
        result = await self._run_slow(partial(self._try_to_store, match, is_kept=False))
        if isinstance(result, ScoreStanding):
            self._log(f"{title} ends: {order}; {where_it_went(result)}")
            return
        self._log(f"{title} ends: {order}; not stored yet: {result.why}")
        while isinstance(result, UnstoredGame) and not self.is_stopping:
            if result.kept:
                self._unsaved.pop(match, None)
            else:
                self._unsaved[match] = f"{title} ({order}): {result.why}"
            room.note_storing(match, result.why)
            await self._sleep(_RETRY_MS)
            result = await self._run_slow(partial(self._try_to_store, match, result.kept))
        room.note_storing(match, "")
        self._log(f"{title} that ended {order} is {where_it_went(result)}")

    def _try_to_store(self, match: RoomMatch, is_kept: bool) -> ScoreStanding | UnstoredGame:
        """`is_kept` means that the journal is already written. The host removes it later."""
        if is_kept:
            return add_to_scores(self._folder, match.recorder, kept=True)
        journal = JournalFolder(self._folder).start(match.recorder.log.setup)
        return store(self._folder, match.recorder, journal)
