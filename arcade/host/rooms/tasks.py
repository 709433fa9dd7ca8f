"""The lobby's work on the event loop: running matches, waking screens, and the bots' thinking."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable

from arcade.core.clock import milliseconds
from arcade.host.jobs import in_a_thread
from arcade.host.log import in_one_line, log
from arcade.host.rooms.lobby import Lobby
from arcade.host.rooms.match_runner import MatchRunner
from arcade.host.rooms.room import Room
from arcade.host.rooms.room_match import RoomMatch
from arcade.host.scheduler import CpuScheduler
from arcade.kit.thinking import Thinker, ThinkingQueue
from arcade.scores.players.snapshot import PlayersSnapshot

# Only a few screens are woken in each turn, so keeping them current takes little CPU time however
# many there are.
_SCREENS_A_TURN, _SCREENS_A_BUSY_TURN, _TURN_SECONDS = 8, 2, 0.1
_SAY_SECONDS = 30


class LobbyTasks:
    def __init__(
        self,
        score_folder: str,
        scheduler: CpuScheduler,
        on_result: Callable[[], None],
        players: Callable[[], PlayersSnapshot],
    ) -> None:
        self.runner = MatchRunner(
            score_folder, milliseconds, lambda ms: asyncio.sleep(ms / 1000), in_a_thread, log
        )
        self.lobby = Lobby(self._notify_soon, self._start, players)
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
        """Refresh the start screens each minute, as they say how long ago somebody was here."""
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


class HostThinkingQueue(ThinkingQueue):
    """The one queue in which all the bots on a host think.

    If there are too many bots, they play more slowly. Only one search is in memory at a time.
    """

    makes_bots_wait = True

    def __init__(self, scheduler: CpuScheduler) -> None:
        super().__init__()
        self._scheduler = scheduler
        self._is_running = False

    def add(self, thinker: Thinker) -> None:
        super().add(thinker)
        if not self._is_running:
            self._is_running = True
            asyncio.get_running_loop().call_soon(self._run)

    @property
    def needed_ms(self) -> None:
        """Always None, because no game's clock waits for a bot on a host."""

    def use_idle_time(self) -> bool:
        """Do not think in a visitor's loop, because the visitor would be charged for the time."""
        return False

    def _run(self) -> None:
        began, self._is_running = time.thread_time(), False
        if self._think_a_slice():
            wait = self._scheduler.throttle("bots", time.thread_time() - began)
            self._is_running = True
            # The loop's timers round up to a millisecond, which would halve the bots' share.
            asyncio.get_running_loop().call_later(math.floor(1000 * wait) / 1000, self._run)
