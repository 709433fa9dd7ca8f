"""The hall on the event loop: it sees each match to its end, and keeps start screens current."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from arcade.games import title_of
from arcade.match.bout import Bout
from arcade.match.hall import Hall
from arcade.match.room import Room
from arcade.serve.console import milliseconds
from arcade.serve.jobs import in_a_thread
from arcade.serve.log import in_one_line, log
from arcade.serve.processor import Processor
from arcade.store.finishing import Unstored, add_to_scores, store
from arcade.store.journals import Journals
from arcade.store.records import Standing
from arcade.ui.widgets.match_words import places

_RETRY_SECONDS = 2.0
_LONGEST_SLEEP_MS = 250  # an input can bring the next event forward
# However many start screens there are, following the hall takes a small part of the processor.
_LOOKERS_A_TURN, _LOOKERS_A_BUSY_TURN, _TURN_SECONDS = 8, 2, 0.1


class Referee:
    def __init__(
        self, score_folder: str, processor: Processor, on_result: Callable[[], None]
    ) -> None:
        self.hall = Hall(self._tell_soon, self._start)
        self._folder, self._processor, self._on_result = score_folder, processor, on_result
        self._matches: dict[asyncio.Task[None], Bout] = {}
        self._next_turn: asyncio.TimerHandle | None = None
        self._stopping = asyncio.Event()

    async def stop(self) -> None:
        """A match that still runs has no result, and one that is over gets a last try."""
        self._stopping.set()
        for task, bout in self._matches.items():
            if not bout.is_over:
                task.cancel()
        await asyncio.gather(*self._matches, return_exceptions=True)

    def _start(self, room: Room, bout: Bout) -> None:
        task = asyncio.create_task(self._see_to_the_end(room, bout))
        self._matches[task] = bout
        task.add_done_callback(self._matches.pop)

    async def _see_to_the_end(self, room: Room, bout: Bout) -> None:
        try:
            while room.bout is bout:
                await asyncio.sleep(min(bout.due() - milliseconds(), _LONGEST_SLEEP_MS) / 1000)
                if room.bout is bout:
                    room.advance(milliseconds())
            if bout.is_over:  # and not called off
                await self._store(room, bout)
        except Exception as error:
            log(f"a match meets a fault: {in_one_line(error)}")
            if room.bout is bout:
                room.end_bout(milliseconds())

    async def _store(self, room: Room, bout: Bout) -> None:
        """On a full disk this process has the only copy, so it tries until the match is stored."""
        title = title_of(bout.recorder.log.setup)
        result = await in_a_thread(partial(self._try_to_store, bout, is_kept=False))
        order = ", ".join(f"{place} {name}" for place, name in places(bout.match))
        fate = f"not stored yet: {result.why}" if isinstance(result, Unstored) else fate_of(result)
        log(f"{title} ends: {order}; {fate}")
        if isinstance(result, Unstored):
            while isinstance(result, Unstored) and not self._stopping.is_set():
                room.note_storing(bout, result.why)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopping.wait(), _RETRY_SECONDS)
                result = await in_a_thread(partial(self._try_to_store, bout, result.kept))
            room.note_storing(bout, "")
            log(f"{title} that ended {order} is {fate_of(result)}")
        self._on_result()

    def _try_to_store(self, bout: Bout, is_kept: bool) -> Standing | Unstored:
        """A journal that `is_kept` is not written again. The host's sweep removes it."""
        if is_kept:
            return add_to_scores(self._folder, bout.recorder, kept=True)
        journal = Journals(self._folder).start(bout.recorder.log.setup)
        return store(self._folder, bout.recorder, journal)

    def _tell_soon(self) -> None:
        if not self._next_turn:
            self._next_turn = asyncio.get_running_loop().call_later(_TURN_SECONDS, self._tell)

    def _tell(self) -> None:
        self._next_turn = None
        most = _LOOKERS_A_BUSY_TURN if self._processor.is_busy else _LOOKERS_A_TURN
        if self.hall.tell_lookers(most):
            self._tell_soon()


def fate_of(result: Standing | Unstored) -> str:
    if isinstance(result, Standing):
        return f"game {result.entry.id}"
    return f"not stored yet: {result.why}" if result.kept else f"lost: {result.why}"
