"""One SSH session: check what is asked for, then carry bytes to and from the program."""

import asyncio
import select
import time
from typing import cast

import asyncssh

from arcade.core.errors import ArcadeError
from arcade.serve import commands
from arcade.serve.child import Child, drawing_environment
from arcade.serve.host import INPUT_BURST_BYTES, INPUT_BYTES_A_SECOND, MAX_WINDOW, Host, log
from arcade.serve.names import guest_name
from arcade.serve.visitor import Visitor

_PROBE_REPLY = b"\x1b[0n"
_RESIZE_BYTES = 32  # what a change of window size counts as
_FAREWELL_SECONDS = 3.0
_BLOCKED_SECONDS = 0.1


class Visit(asyncssh.SSHServerSession[bytes]):
    def __init__(self, host: Host, visitor: Visitor) -> None:
        self._host, self._visitor = host, visitor
        self._loop = asyncio.get_running_loop()
        self._child: Child | None = None
        self._name = self._farewell = ""
        self._last_key = self._refilled = time.monotonic()
        self._allowance = float(INPUT_BURST_BYTES)
        self._window_full = False
        self._typed_ahead = b""  # while the name is checked

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._socket = select.poll()
        self._socket.register(chan.get_extra_info("socket").fileno(), select.POLLOUT)

    # Every request is accepted, so that a refusal can say why.

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        return True

    def session_started(self) -> None:
        self._arriving = self._loop.create_task(self._arrive())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if not self._within_rate(len(data)):
            return
        if self._child:
            self._child.write(data)
        else:
            self._typed_ahead += data
        if data.replace(_PROBE_REPLY, b""):  # the terminal's replies are not the player's
            self._last_key = time.monotonic()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._child and self._within_rate(_RESIZE_BYTES):
            self._child.resize(min(width, MAX_WINDOW[0]), min(height, MAX_WINDOW[1]))

    def eof_received(self) -> bool:
        return True

    def pause_writing(self) -> None:
        self._window_full = True

    def resume_writing(self) -> None:
        self._window_full = False

    def connection_lost(self, exc: Exception | None) -> None:
        self._hang_up()

    def dismiss(self, why: str) -> None:
        """Let the program put the game away and restore the terminal; then say why."""
        if self._child and not self._farewell:
            self._farewell = why
            self._child.ask_to_end()
            self._loop.call_later(_FAREWELL_SECONDS, self._hang_up)

    async def _arrive(self) -> None:
        address, wish, key, _ = self._visitor
        try:
            self._request()  # a visit that is refused claims no name
            self._name = await self._host.names.name_for(wish, key) if key else guest_name()
            if not self._channel.is_closing():
                self._start()
        except (ArcadeError, OSError) as error:
            log(f"{address} {wish!r} is refused: {error.__cause__ or error}")
            self._say(str(error) if isinstance(error, ArcadeError) else "the host has a fault")
            self._channel.exit(1)

    def _request(self) -> list[str]:
        """The arguments of what is asked for, if it can be had now."""
        channel, permit, limit = self._channel, self._visitor.permit, self._host.limits.players
        if channel.get_subsystem() is not None:
            raise ArcadeError("this host has games only, and no files")
        if not permit.terminal:
            raise ArcadeError("the arcade needs a terminal, and this host allows your key none")
        arguments = commands.allowed(permit.command or channel.get_command() or "")
        if channel.get_terminal_type() is None:
            raise ArcadeError("the arcade needs a terminal; use `ssh -t`")
        width, height, _, _ = channel.get_terminal_size()
        if width > MAX_WINDOW[0] or height > MAX_WINDOW[1]:
            raise ArcadeError("the window can be {}x{} at most".format(*MAX_WINDOW))
        if len(self._host.players) >= limit:
            raise ArcadeError(f"the arcade is full ({limit} playing); try again later")
        return arguments

    def _start(self) -> None:
        arguments = self._request()  # again, as the last seat may have gone during the wait
        channel, (address, _, key, _) = self._channel, self._visitor
        term, (width, height, _, _) = channel.get_terminal_type() or "", channel.get_terminal_size()
        log(f"{address} {self._name!r} ({key or 'no key'}) plays {arguments} on {term!r:.64}")
        environment = drawing_environment(term, cast(dict[str, str], channel.get_environment()))
        arguments.append(f"--name={self._name}")
        size = width or 80, height or 24
        self._child = Child(arguments, self._host.environment | environment, size)
        self._child.write(self._typed_ahead)
        self._host.players.add(self)
        self._listen()
        self._watch_idleness()

    def _listen(self) -> None:
        if self._child:
            self._loop.add_reader(self._child.fd, self._relay, self._child)

    def _relay(self, child: Child) -> None:
        if self._window_full or not self._socket.poll(0):
            # Left unread, the output stops the program instead of piling up here.
            self._loop.remove_reader(child.fd)
            self._loop.call_later(_BLOCKED_SECONDS, self._listen)
        elif (data := child.read()) is None or self._channel.is_closing():
            self._hang_up()
        else:
            self._channel.write(data)

    def _within_rate(self, size: int) -> bool:
        now = time.monotonic()
        earned, self._refilled = (now - self._refilled) * INPUT_BYTES_A_SECOND, now
        self._allowance = min(self._allowance + earned, INPUT_BURST_BYTES) - size
        if self._allowance < 0:
            self.dismiss(f"too much input: the limit is {INPUT_BYTES_A_SECOND} bytes a second")
        return self._allowance >= 0

    def _watch_idleness(self) -> None:
        limit = self._host.limits.idle_seconds
        left = self._last_key + limit - time.monotonic()
        if left > 0:
            self._idle_timer = self._loop.call_later(left, self._watch_idleness)
        else:
            self.dismiss(f"idle for {limit} seconds; come back when you like")

    def _hang_up(self) -> None:
        child, self._child = self._child, None
        if child:
            self._loop.remove_reader(child.fd)
            self._idle_timer.cancel()
            self._leaving = self._loop.create_task(self._leave(child))

    async def _leave(self, child: Child) -> None:
        status = await child.end()
        if not self._visitor.fingerprint:  # nobody can come back for a guest's game
            self._host.journals.forget(self._name)
        self._host.players.discard(self)
        why = f": {self._farewell}" if self._farewell else ""
        log(f"{self._visitor.address} {self._name!r} leaves{why}")
        if self._farewell:
            self._say(self._farewell)
        self._channel.exit(1 if self._farewell else status)

    def _say(self, message: str) -> None:
        if not self._channel.is_closing():
            self._channel.write_stderr(f"arcade: {message}\r\n".encode())
