"""A visitor's terminal, at the far end of an SSH channel."""

import asyncio
import math
import select
import time
from collections import deque
from collections.abc import Callable
from typing import TypeVar

import asyncssh

from arcade.core import clock
from arcade.core.clock import milliseconds as milliseconds
from arcade.core.events import Event, Key, Mouse, TerminalEvent
from arcade.core.game import earliest
from arcade.core.progress import Report
from arcade.draw.look import Look
from arcade.serve.jobs import BackgroundJob
from arcade.serve.scheduler import CpuBudget
from arcade.terminal.ansi_console import AnsiConsole
from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.console import OnProgress

_HANGUP = TerminalEvent("hangup")
_LOOK_UP_SECONDS = 0.1  # at a job that runs, or a link that is blocked
_PROBE_GAP_MS, _BUSY_PROBE_GAP_MS = 500, 800  # an answer costs the host a packet, as a key does
_LONG_TURN_SECONDS = 0.003
_BYTES_A_SOCKET_CHECK = 16384
# A flood is taken in small parts, with the other visitors' turns in between.
_BYTES_A_TURN = 256
_EVENTS_A_TURN = 16

_T = TypeVar("_T")


class SshConsole(AnsiConsole):
    is_remote = True
    probe_gap_ms = _PROBE_GAP_MS

    display: AnsiDisplay

    def __init__(self, channel: asyncssh.SSHServerChannel[bytes], budget: CpuBudget) -> None:
        super().__init__()
        self._channel, self._budget, self._loop = channel, budget, asyncio.get_running_loop()
        self._socket = select.poll()
        self._socket.register(channel.get_extra_info("socket").fileno(), select.POLLOUT)
        self.is_window_full = False  # the SSH channel's
        self._unchecked_bytes = 0  # sent since the socket last had room
        self._output: list[str] = []
        self._input: deque[bytes] = deque()
        self._unread_bytes = 0
        self._events: deque[Event] = deque()
        self._new_size: tuple[int, int] | None = None
        self._sleep: asyncio.Future[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf
        self._wake_at: float | None = None
        self._has_hung_up = self._has_told_of_hangup = self._is_woken = False
        self._turn_began = self._last_turn_seconds = self._rest_until = 0.0

    # What the channel tells it

    def receive(self, data: bytes) -> None:
        self._input += [data[at : at + _BYTES_A_TURN] for at in range(0, len(data), _BYTES_A_TURN)]
        self._unread_bytes += len(data)
        self._wake()

    @property
    def backlog(self) -> int:
        """About how many bytes of input wait."""
        return self._unread_bytes + len(self._events)

    def resize(self, size: tuple[int, int]) -> None:
        self._new_size = size
        self._wake()

    def wake(self) -> None:
        """End the wait with no event, so that the screen looks around."""
        self._is_woken = True
        self._wake()

    def hang_up(self) -> None:
        self._has_hung_up = True
        self._wake()

    # What the visit does with it

    def open(self, size: tuple[int, int], look: Look, capabilities: Capabilities) -> None:
        self.display, self._capabilities = (
            AnsiDisplay(self.write, size, look, capabilities),
            capabilities,
        )
        self._turn_began = time.thread_time()
        if capabilities.second_screen:
            self.write("\x1b[?1049h")

    async def close(self) -> None:
        """Switch everything off, and take what is still on its way, or the shell would get it."""
        self.switch_everything_off()
        self._flush()
        while self.now() < (self.replies_due_by or 0) and not self._channel.is_closing():
            if self._input:
                self._decode_some()
            await self._nap(clock.seconds() + (0 if self._input else _LOOK_UP_SECONDS))
        leave = "\x1b[?1049l" if self._capabilities.second_screen else "\x1b[H\x1b[2J"
        self.write(f"\x1b[m{leave}\x1b[?25h")
        self._flush()

    # What the loop does with it

    def write(self, text: str) -> None:
        """It is sent when the flow next waits, so a frame and its probe share a packet."""
        self._output.append(text)

    def probe(self) -> None:
        self.probe_gap_ms = _BUSY_PROBE_GAP_MS if self._budget.scheduler.is_busy else _PROBE_GAP_MS
        super().probe()

    async def wait(self, deadline: int | None) -> list[Event]:
        await self._end_turn()
        deadline = earliest([deadline, self.silence_at])
        if self.backlog or self._new_size or self._is_woken or self._has_hung_up:
            await asyncio.sleep(0)
        else:
            await self._nap(None if deadline is None else deadline / 1000)
        if self._last_turn_seconds > _LONG_TURN_SECONDS:
            await self._budget.scheduler.make_way()
        self._turn_began, self._is_woken = time.thread_time(), False
        return self._take_events()

    async def run(self, job: Callable[[Report], _T], on_progress: OnProgress) -> _T:
        await self._end_turn()
        running = BackgroundJob(job, self._budget)
        try:
            while not (await asyncio.wait([running.result], timeout=_LOOK_UP_SECONDS))[0]:
                if running.done is not None:
                    on_progress(running.done, self._take_urgent_events())
                    self._flush()
        except BaseException:
            await running.stop()
            raise
        finally:
            self._turn_began = time.thread_time()
        self._rest_until = clock.seconds() + running.rest_seconds
        return running.result.result()

    async def _end_turn(self) -> None:
        """Send what was drawn. Then stay out of the way if that was costly, or is not read."""
        if sum(map(len, self._output)) > _BYTES_A_SOCKET_CHECK:
            self._flush()
        elif self._output:
            # After the others' turns. Drawing is much faster with no system calls in between.
            self._loop.call_soon(self._flush)
        self._last_turn_seconds = time.thread_time() - self._turn_began
        rest = self._budget.spend("frames", self._last_turn_seconds)
        if rest:
            self._rest_until = max(self._rest_until, clock.seconds() + rest)
        while not self._has_hung_up and clock.seconds() < self._rest_until:
            await self._nap(self._rest_until)
        while not self._has_hung_up and self._is_blocked():
            await self._nap(clock.seconds() + _LOOK_UP_SECONDS)

    def _flush(self) -> None:
        if self._output and not self._channel.is_closing():
            data = "".join(self._output).encode()
            self._unchecked_bytes += len(data)
            self._channel.write(data)
        self._output.clear()

    def _is_blocked(self) -> bool:
        if self._unchecked_bytes > _BYTES_A_SOCKET_CHECK:
            if not self._socket.poll(0):
                return True
            self._unchecked_bytes = 0
        return self.is_window_full

    async def _nap(self, until: float | None) -> None:
        """Until then, or until the channel has something to tell."""
        self._sleep = self._loop.create_future()
        self._wake_at = until
        if until is not None and until < self._alarm_at:
            self._set_alarm(until)
        await self._sleep

    def _set_alarm(self, when: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = (
            self._loop.call_later(when - clock.seconds(), self._ring),
            when,
        )

    def _ring(self) -> None:
        """Setting an alarm is dear, so one that is too early is left to ring."""
        was_for, self._alarm, self._alarm_at = self._alarm_at, None, math.inf
        if self._wake_at == was_for:
            self._wake()
        elif self._wake_at is not None:
            self._set_alarm(self._wake_at)

    def _wake(self) -> None:
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)

    def _take_events(self) -> list[Event]:
        while self._input and len(self._events) < _EVENTS_A_TURN:
            self._events += self._decode_some()
        if not self._input:
            self._events += self.take_silence()
        count = min(len(self._events), _EVENTS_A_TURN)
        events = [self._on_the_picture(self._events.popleft()) for _ in range(count)]
        if self._new_size:
            self.display.resize(self._new_size)
            self._new_size = None
            events.insert(0, TerminalEvent("resized"))
        self._has_told_of_hangup = self._has_hung_up
        return [*events, _HANGUP] if self._has_hung_up else events

    def _take_urgent_events(self) -> list[Event]:
        """The others can wait for the job."""
        if self._has_hung_up and not self._has_told_of_hangup:
            self._has_told_of_hangup = True
            return [_HANGUP]
        while self._input:
            self._events += self._decode_some()
        for event in self._events:
            if isinstance(event, Key) and event.name == "ctrl-c":
                self._events.remove(event)
                return [event]
        return []

    def _decode_some(self) -> list[Event]:
        data = self._input.popleft()
        self._unread_bytes -= len(data)
        return self.take(data)

    def _on_the_picture(self, event: Event) -> Event:
        if not isinstance(event, Mouse):
            return event
        left, top = self.display.corner
        return event._replace(x=event.x - left, y=event.y - top)
