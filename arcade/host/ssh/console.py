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
from arcade.core.clock import earliest
from arcade.core.errors import ArcadeError
from arcade.core.events import Event, MouseEvent, TerminalNotice
from arcade.core.progress import Report
from arcade.draw.look import Appearance
from arcade.host.jobs import BackgroundJob
from arcade.host.scheduler import CpuBudget
from arcade.terminal.ansi_console import AnsiConsole
from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.capabilities import TerminalCapabilities
from arcade.terminal.console import EventTest, OnProgress
from arcade.terminal.sequences import TerminalReply

_PROBE_ANSWER = b"\x1b[0n"
_PROBE_REPLY = TerminalReply("probe")
_HANGUP = TerminalNotice("hangup")
_POLL_SECONDS = 0.1  # between checks on a running job, or on a full socket
# The reply to a probe costs the host as much as a key's packet.
_PROBE_GAP_MS, _BUSY_PROBE_GAP_MS = 500, 800
# The usual frame after a key press takes 0.0002 seconds.
_LARGE_FRAME_SECONDS, _SLOW_FRAME_SECONDS = 0.001, 0.003
_SOCKET_CHECK_BYTES = 16384
# A flood of input is handled in small parts, so that other visitors are served in between.
_CHUNK_BYTES = 256
_EVENTS_PER_FRAME = 16

_T = TypeVar("_T")


class SshConsole(AnsiConsole):
    is_remote = True
    probe_gap_ms = _PROBE_GAP_MS

    display: AnsiDisplay

    def __init__(self, channel: asyncssh.SSHServerChannel[bytes], budget: CpuBudget) -> None:
        super().__init__()
        self._channel = channel
        self._budget = budget
        self._loop = asyncio.get_running_loop()
        self._socket_poll = select.poll()
        self._socket_poll.register(channel.get_extra_info("socket").fileno(), select.POLLOUT)
        self.is_window_full = False  # the SSH channel's flow-control window
        self._unchecked_bytes = 0  # sent since the socket was last seen to be writable
        self._output: list[str] = []
        self._input: deque[bytes] = deque()
        self._unread_bytes = 0
        self._events: list[Event] = []
        self._new_size: tuple[int, int] | None = None
        self._wakeup: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = math.inf
        self._wake_at: float | None = None
        self._has_hung_up = False
        self.farewell = ""
        self._has_reported_hangup = False
        self._is_woken = False
        self._frame_began = 0.0  # on this thread's CPU clock
        self._last_frame_seconds = 0.0  # of CPU time
        self._throttled_until = 0.0

    # Called by the channel

    def receive(self, data: bytes) -> None:
        if data == _PROBE_ANSWER and self._is_between_keys() and self.take_answer:
            self._take_reply(_PROBE_REPLY)
            if not self.take_answer():
                return
        else:
            for at in range(0, len(data), _CHUNK_BYTES):
                self._input.append(data[at : at + _CHUNK_BYTES])
            self._unread_bytes += len(data)
        self._end_sleep()

    @property
    def backlog(self) -> int:
        """Roughly how many bytes of input are waiting."""
        return self._unread_bytes + len(self._events)

    def resize(self, size: tuple[int, int]) -> None:
        self._new_size = size
        self._end_sleep()

    def wake(self) -> None:
        """End the wait with no event, so that the screen checks what has changed."""
        self._is_woken = True
        self._end_sleep()

    def hang_up(self, why: str = "") -> None:
        """End the visit. The flow saves its game and restores the terminal, then `why` is shown."""
        self.farewell = self.farewell or why
        self._has_hung_up = True
        self._end_sleep()

    # Called by the session

    def open(
        self, size: tuple[int, int], look: Appearance, capabilities: TerminalCapabilities
    ) -> None:
        self.display = AnsiDisplay(self.write, size, look, capabilities)
        self._capabilities = capabilities
        self._frame_began = time.thread_time()
        if capabilities.second_screen:
            self.write("\x1b[?1049h")

    async def close(self) -> None:
        """Reset the terminal. Read its outstanding replies, so that they do not reach the shell."""
        self.reset_modes()
        self._flush()
        while self.now() < (self.replies_due_by or 0) and not self._channel.is_closing():
            if self._input:
                self._decode_chunk()
            await self._sleep_until(clock.seconds() + (0 if self._input else _POLL_SECONDS))
        leave = "\x1b[?1049l" if self._capabilities.second_screen else "\x1b[H\x1b[2J"
        self.write(f"\x1b[m{leave}\x1b[?25h")
        self._flush()

    async def send_when_ready(self, data: bytes) -> None:
        """Send the output of a printout. Wait first if the client is not keeping up."""
        await self._wait_until_it_may_send()
        if self._has_hung_up or self._channel.is_closing():
            raise ArcadeError(self.farewell or "they left before the end")
        self._unchecked_bytes += len(data)
        self._channel.write(data)

    # Called by the UI loop

    def write(self, text: str) -> None:
        """Buffer the text until the flow next waits, so a frame and its probe share a packet."""
        self._output.append(text)

    def probe(self) -> None:
        self.is_busy = self._budget.scheduler.is_busy
        self.probe_gap_ms = _BUSY_PROBE_GAP_MS if self.is_busy else _PROBE_GAP_MS
        super().probe()

    async def wait(self, deadline: int | None) -> list[Event]:
        if self._end_frame():
            await self._wait_until_it_may_send()
        if self.key_timeout_at is not None:
            deadline = earliest([deadline, self.key_timeout_at])
        if self._input or self._events or self._new_size or self._is_woken or self._has_hung_up:
            await asyncio.sleep(0)
        else:
            await self._sleep_until(None if deadline is None else deadline / 1000)
        if self._last_frame_seconds > _SLOW_FRAME_SECONDS:
            await self._budget.scheduler.yield_before_slow_frame()
        # When a player restarts, all their watchers repaint. The watchers take turns, and visitors
        # with a key press waiting go first.
        while self._budget.scheduler.has_just_drawn_much and not self.backlog:
            await asyncio.sleep(0)
        self._frame_began, self._is_woken = time.thread_time(), False
        return self._take_events()

    async def give_way(self) -> None:
        if time.thread_time() - self._frame_began > _LARGE_FRAME_SECONDS:
            if self._end_frame():
                await self._wait_until_it_may_send()
            await self._budget.scheduler.yield_before_slow_frame()
            self._frame_began = time.thread_time()

    async def run(
        self, job: Callable[[Report], _T], on_progress: OnProgress, is_urgent: EventTest
    ) -> _T:
        if self._end_frame():
            await self._wait_until_it_may_send()
        running = BackgroundJob(job, self._budget)
        try:
            while True:
                finished, _ = await asyncio.wait([running.result], timeout=_POLL_SECONDS)
                if finished:
                    break
                if running.progress is not None:
                    on_progress(running.progress, self._take_urgent_events(is_urgent))
                    self._flush()
        except BaseException:
            await running.stop()
            raise
        finally:
            self._frame_began = time.thread_time()
        self._throttled_until = clock.seconds() + running.delay_owed
        return running.result.result()

    def _end_frame(self) -> bool:
        """Send the frame and charge its CPU time. Return whether the next one may have to wait."""
        if sum(map(len, self._output)) > _SOCKET_CHECK_BYTES:
            self._flush()
        elif self._output:
            # Send after the other visitors have drawn too. Drawing is much faster with no system
            # calls in between.
            self._loop.call_soon(self._flush)
        self._last_frame_seconds = time.thread_time() - self._frame_began
        if self._last_frame_seconds > _LARGE_FRAME_SECONDS:
            self._budget.scheduler.note_large_frame()
        if delay := self._budget.spend("frames", self._last_frame_seconds):
            self._throttled_until = max(self._throttled_until, clock.seconds() + delay)
        may_be_blocked = self.is_window_full or self._unchecked_bytes > _SOCKET_CHECK_BYTES
        return may_be_blocked or bool(self._throttled_until)

    async def _wait_until_it_may_send(self) -> None:
        """Wait while the visitor's CPU budget is spent, or their client is not keeping up."""
        while not self._has_hung_up and clock.seconds() < self._throttled_until:
            await self._sleep_until(self._throttled_until)
        self._throttled_until = 0.0
        while not self._has_hung_up and self._is_blocked():
            await self._sleep_until(clock.seconds() + _POLL_SECONDS)

    def _is_between_keys(self) -> bool:
        is_asleep = self._wakeup is not None and not self._wakeup.done()
        return is_asleep and not self.backlog and self.key_timeout_at is None

    def _flush(self) -> None:
        if self._output and not self._channel.is_closing():
            data = "".join(self._output).encode()
            self._unchecked_bytes += len(data)
            self._channel.write(data)
        self._output.clear()

    def _is_blocked(self) -> bool:
        if self._unchecked_bytes > _SOCKET_CHECK_BYTES:
            if not self._socket_poll.poll(0):
                return True
            self._unchecked_bytes = 0
        return self.is_window_full

    def _sleep_until(self, until: float | None) -> asyncio.Future[None]:
        """Sleep until then, or until something calls `_end_sleep`.

        Replacing the timer for every key would be slow. So a timer that is due too early is left
        running, and when it fires, `_on_timer` sets another for the remaining time.
        """
        self._wakeup = self._loop.create_future()
        self._wake_at = until
        if until is not None and until < self._timer_at:
            self._set_timer(until)
        return self._wakeup

    def _set_timer(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(when - clock.seconds(), self._on_timer)
        self._timer_at = when

    def _on_timer(self) -> None:
        fired_for = self._timer_at
        self._timer, self._timer_at = None, math.inf
        if self._wake_at == fired_for:
            self._end_sleep()
        elif self._wake_at is not None:
            self._set_timer(self._wake_at)

    def _end_sleep(self) -> None:
        if self._wakeup and not self._wakeup.done():
            self._wakeup.set_result(None)

    def _take_events(self) -> list[Event]:
        events = self._events
        while self._input and len(events) < _EVENTS_PER_FRAME:
            events += self._decode_chunk()
        if self.key_timeout_at is not None and not self._input:
            events += self.decode_timed_out()
        events, self._events = events[:_EVENTS_PER_FRAME], events[_EVENTS_PER_FRAME:]
        if self.display.corner != (0, 0):
            events = list(map(self._relative_to_canvas, events))
        if self._new_size:
            self.display.resize(self._new_size)
            self._new_size = None
            events.insert(0, TerminalNotice("resized"))
        self._has_reported_hangup = self._has_hung_up
        return [*events, _HANGUP] if self._has_hung_up else events

    def _take_urgent_events(self, is_urgent: EventTest) -> list[Event]:
        """Take a hang-up, or the input up to an urgent key. Other input waits for the job's end."""
        if self._has_hung_up and not self._has_reported_hangup:
            self._has_reported_hangup = True
            return [_HANGUP]
        while self._input:
            self._events += self._decode_chunk()
        self._events += self.decode_timed_out()  # such as Esc
        for count, event in enumerate(self._events, 1):
            if is_urgent(event):
                events, self._events = self._events[:count], self._events[count:]
                return events
        return []

    def _decode_chunk(self) -> list[Event]:
        data = self._input.popleft()
        self._unread_bytes -= len(data)
        return self.decode(data)

    def _relative_to_canvas(self, event: Event) -> Event:
        if not isinstance(event, MouseEvent):
            return event
        left, top = self.display.corner
        return event._replace(x=event.x - left, y=event.y - top)
