"""The hall on the event loop: it sees each match to its end, and keeps start screens current."""

import asyncio
from collections.abc import Callable
from functools import partial

from arcade.games import title_of
from arcade.match.bout import Bout
from arcade.match.hall import Hall
from arcade.match.room import Room
from arcade.serve.console import milliseconds
from arcade.serve.jobs import in_a_thread
from arcade.serve.log import in_one_line, log
from arcade.serve.processor import Processor
from arcade.store.finishing import Unstored, store
from arcade.store.journals import Journals
from arcade.store.records import Standing
from arcade.ui.widgets.match_words import places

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

    async def stop(self) -> None:
        """A match that still runs has no result, and one that is over is stored."""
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
            await self._store(bout)
        except Exception as error:
            log(f"a match meets a fault: {in_one_line(error)}")
            if room.bout is bout:
                room.end_bout(milliseconds())

    async def _store(self, bout: Bout) -> None:
        setup = bout.recorder.log.setup
        journal = Journals(self._folder).start(setup)
        result = await in_a_thread(partial(store, self._folder, bout.recorder, journal))
        order = ", ".join(f"{place} {name}" for place, name in places(bout.match))
        log(f"{title_of(setup)} ends: {order}; {fate_of(result)}")
        self._on_result()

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
