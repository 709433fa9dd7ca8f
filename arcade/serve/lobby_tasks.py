"""The lobby on the event loop: a task for each match, and wake-ups for the screens that show it."""

import asyncio
from collections.abc import Awaitable, Callable

from arcade.core.clock import milliseconds
from arcade.rooms.lobby import Lobby
from arcade.rooms.match_runner import MatchRunner
from arcade.rooms.room import Room
from arcade.rooms.room_match import RoomMatch
from arcade.serve.jobs import in_a_thread
from arcade.serve.log import in_one_line, log
from arcade.serve.scheduler import CpuScheduler
from arcade.serve.thinking import HostThinkingQueue

# However many start screens there are, keeping them current takes a small part of the processor.
_SCREENS_A_TURN, _SCREENS_A_BUSY_TURN, _TURN_SECONDS = 8, 2, 0.1
_SAY_SECONDS = 30


class LobbyTasks:
    def __init__(
        self, score_folder: str, scheduler: CpuScheduler, on_result: Callable[[], None]
    ) -> None:
        self.runner = MatchRunner(
            score_folder, milliseconds, lambda ms: asyncio.sleep(ms / 1000), in_a_thread, log
        )
        self.lobby = Lobby(self._notify_soon, self._start)
        self.thinking = HostThinkingQueue(scheduler)
        self._scheduler, self._on_result = scheduler, on_result
        self._tasks: set[asyncio.Task[None]] = set()
        self._next_turn: asyncio.TimerHandle | None = None

    async def stop(self) -> None:
        self.runner.is_stopping = True
        await asyncio.gather(*self._tasks)

    def say(self, text: str) -> None:
        def take_away() -> None:
            if self.lobby.announcement is text:
                self.lobby.announce("")

        self.lobby.announce(text)
        asyncio.get_running_loop().call_later(_SAY_SECONDS, take_away)

    async def keep_times_current(self) -> None:
        """Start screens say how long ago somebody was here."""
        while True:
            await asyncio.sleep(60)
            if self.lobby.lately:
                self.lobby.changed()

    def _start(self, room: Room, match: RoomMatch) -> None:
        match.recorder.think_in(self.thinking)
        task = asyncio.create_task(self._see_to(self.runner.run(room, match)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _see_to(self, match: Awaitable[None]) -> None:
        try:
            await match
        except Exception as error:
            log(f"a match meets a fault: {in_one_line(error)}")
        self._on_result()

    def _notify_soon(self) -> None:
        if not self._next_turn:
            self._next_turn = asyncio.get_running_loop().call_later(_TURN_SECONDS, self._notify)

    def _notify(self) -> None:
        self._next_turn = None
        most = _SCREENS_A_BUSY_TURN if self._scheduler.is_busy else _SCREENS_A_TURN
        if self.lobby.notify_subscribers(most):
            self._notify_soon()
