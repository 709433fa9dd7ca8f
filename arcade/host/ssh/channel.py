"""One SSH session: checking its command, enforcing the limits, and printing the last messages."""

import asyncio
import time
from functools import partial
from typing import cast

import asyncssh

from arcade.core.errors import ArcadeError, UsageError
from arcade.core.safe_text import printable
from arcade.draw.text import duration
from arcade.host.accounts import typing_delay
from arcade.host.accounts.authorized_keys import KeyPermissions
from arcade.host.admin.stopping import farewell_for
from arcade.host.host import Host, Visitor
from arcade.host.jobs import in_a_thread
from arcade.host.log import in_one_line, log
from arcade.host.rooms.session import HostedProgram
from arcade.host.scheduler import CpuBudget
from arcade.host.ssh import commands
from arcade.host.ssh.commands import Printout, for_a_visitor
from arcade.host.ssh.console import SshConsole
from arcade.host.ssh.linking import LinkSshKeyCommand
from arcade.host.ssh.printing import PrintingJob
from arcade.host.ssh.remote import program_for
from arcade.host.ssh.session import HostedSession
from arcade.terminal.ansi_console import has_input
from arcade.terminal.capabilities import TerminalCapabilities, capabilities_of

MAX_WINDOW = (600, 200)
INPUT_BYTES_A_SECOND = 4096
INPUT_BURST_BYTES = 16384
_KEEPALIVE_SECONDS = 15
_RESIZE_BYTES = 32  # For the input limit, a change of window size counts as this many bytes.
_FAULT = "the host has a fault, and has logged it; any game of yours is kept"


class SshChannel(asyncssh.SSHServerSession[bytes]):
    _session: HostedSession

    def __init__(self, host: Host, visitor: Visitor) -> None:
        self._host, self._visitor = host, visitor
        self._loop = asyncio.get_running_loop()
        self.has_ended = False
        self._task: asyncio.Task[None] | None = None
        self._last_key = self._refilled = time.monotonic()
        self._allowance = float(INPUT_BURST_BYTES)

    # asyncssh calls these methods. Every request is accepted at first, so that a refusal can say
    # why.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._connection = chan, chan.get_connection()
        self._console = SshConsole(chan, CpuBudget(self._host.scheduler))
        self._link = LinkSshKeyCommand(self._host, self._visitor, chan)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        return True

    def session_started(self) -> None:
        self._task = self._loop.create_task(self._run())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._link.receive(data)
        if self._within_rate(len(data)):
            self._console.receive(data)
        if has_input(data):
            self._last_key = time.monotonic()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._within_rate(_RESIZE_BYTES) and width and height:
            self._console.resize((min(width, MAX_WINDOW[0]), min(height, MAX_WINDOW[1])))

    def eof_received(self) -> bool:
        self._link.receive(b"")
        return True

    def pause_writing(self) -> None:
        self._console.is_window_full = True

    def resume_writing(self) -> None:
        self._console.is_window_full = False

    def connection_lost(self, exc: Exception | None) -> None:
        self.has_ended = True
        self._link.receive(b"")
        self._console.hang_up()

    @property
    def is_under_way(self) -> bool:
        return self._task is not None and not self._task.done()

    async def _run(self) -> None:
        try:
            permit = self._host.check_admitted(self._visitor)
            command = self._command(permit)
            if (code := commands.link_code(command)) is not None:
                _check_terminal_is_allowed(permit)
                await self._link.run(code)
                return
            program = program_for(command)
            if isinstance(program, Printout):
                await self._print_out(program, command)
                return
            _check_terminal_is_allowed(permit)
            capabilities = await self._arrive(command)
        except Exception as error:
            self._refuse(error)
            return
        session = self._session
        self._host.sessions.add(session)
        self._watch_silence()
        try:
            status = await self._play(program, capabilities)
            await session.tidy_up()
        finally:
            self._silence_timer.cancel()
            self._host.sessions.discard(session)
        (name, _, address, _, seconds), farewell = session.describe(), self._console.farewell
        log(
            f"{address} {name} leaves after {duration(1000 * seconds)}{farewell and ': '}{farewell}"
        )
        notes = map(session.reported, session.journals.notes)
        # A visitor who went straight to a game has not seen this advice on the start screen.
        advice = session.how_to_link if commands.words_of(command) and not farewell else ""
        lines = [*notes, advice and f"you played as {name}. {advice}", farewell]
        if not farewell and await self._should_get_the_tip():
            lines += typing_delay.TIP
        for line in filter(None, lines):
            self._print_message(line)
        self._channel.exit(status or (1 if farewell else 0))

    async def _should_get_the_tip(self) -> bool:
        """The tip is printed as the visitor leaves, so that it stays in their terminal."""
        version = self._connection.get_extra_info("client_version", "")
        if self._channel.is_closing() or not typing_delay.delays_keys(version):
            return False
        address, _, key = self._visitor
        return await in_a_thread(partial(self._host.typing_delay_tips.is_first_for, key, address))

    def _command(self, permit: KeyPermissions) -> str:
        if self._channel.get_subsystem() is not None:
            raise ArcadeError("this host has games only, and no files")
        return permit.command or self._channel.get_command() or ""

    async def _print_out(self, printout: Printout, command: str) -> None:
        """Run a command that only prints. It counts as no player, and registers no new key."""
        address, user_name, _ = self._visitor
        log(f"{address} {user_name[:64]} asks for {commands.for_the_log(command)}")
        is_raw = self._channel.get_terminal_type() is not None
        await PrintingJob(self._host, self._visitor, self._console, is_raw).run(printout)
        self._channel.exit(0)

    def _refuse(self, error: Exception) -> None:
        is_expected = isinstance(error, ArcadeError | OSError)
        cause = error if is_expected else in_one_line(error)
        log(f"{self._visitor.address} {self._visitor.user_name[:64]} is refused: {cause}")
        why = str(error) if isinstance(error, ArcadeError) else "the host has a fault"
        if self._host.folder in why:
            why = f"{for_a_visitor(why, self._host.folder)}; try again later"
        self._print_message(why)
        self._channel.exit(1)

    async def _arrive(self, command: str) -> TerminalCapabilities:
        host, channel, (address, _, key) = self._host, self._channel, self._visitor
        self._check_request()  # Check first, so that a refused visit claims no name.
        term = channel.get_terminal_type() or ""
        environment = cast(dict[str, str], channel.get_environment())
        capabilities = await in_a_thread(partial(capabilities_of, term, environment))
        name = await host.name_for(self._visitor)
        # A closed visit must not take a game over from a window that is still open.
        if channel.is_closing():
            raise ArcadeError("they left before their game began")
        # Check again, as the host may have filled up during the wait.
        host.check_seat(self._visitor)
        self._session = HostedSession(host, self._visitor, name, self._console)
        wanted = commands.for_the_log(command) or "the start screen"
        log(f"{address} {name} arrives with {key or 'no key'} on {term:.64} for {wanted}")
        return capabilities

    def _check_request(self) -> None:
        """Raise ArcadeError if the visitor cannot play now."""
        host, channel = self._host, self._channel
        host.check_seat(self._visitor)
        if channel.get_terminal_type() is None:
            raise ArcadeError("the arcade needs a terminal; use `ssh -t`, or `help`")
        width, height, _, _ = channel.get_terminal_size()
        if width > MAX_WINDOW[0] or height > MAX_WINDOW[1]:
            raise ArcadeError("the window can be {}x{} at most".format(*MAX_WINDOW))
        player = host.registry.players.by_key.get(self._visitor.fingerprint or "")
        is_awaited = player and host.lobby.awaits(player.name)
        if host.scheduler.is_too_busy_for_more_than(len(host.sessions)) and not is_awaited:
            raise ArcadeError("the arcade is too busy for one more; try again later")
        if host.lobby.is_closed and not is_awaited:
            raise ArcadeError(f"{farewell_for(host.stop_reason)}; try again later")

    async def _play(self, program: HostedProgram, capabilities: TerminalCapabilities) -> int:
        """Run the visit, and return its exit status. An error here ends only this visit."""
        width, height, _, _ = self._channel.get_terminal_size()
        size = min(width, MAX_WINDOW[0]) or 80, min(height, MAX_WINDOW[1]) or 24
        try:
            await self._session.run(program, size, capabilities)
        except UsageError as error:
            self._console.farewell = str(error)
            return 2
        except ArcadeError as error:
            self._console.farewell = self._session.reported(str(error))
            return 1
        except Exception as error:
            log(f"{self._visitor.address} {self._session.name} meets a fault: {in_one_line(error)}")
            self._console.farewell = _FAULT
        return 0

    def _within_rate(self, size: int) -> bool:
        now = time.monotonic()
        earned, self._refilled = (now - self._refilled) * INPUT_BYTES_A_SECOND, now
        self._allowance = min(self._allowance + earned, INPUT_BURST_BYTES) - size
        is_within = self._allowance >= 0 and self._console.backlog < 2 * INPUT_BURST_BYTES
        if not is_within:
            self._console.hang_up(
                f"too much input: the limit is {INPUT_BYTES_A_SECOND} bytes a second"
            )
        return is_within

    def _watch_silence(self) -> None:
        limit = self._host.limits.idle_seconds
        if self._session.waits_for_a_match:
            self._session.keep_awake()
        quiet = time.monotonic() - max(self._last_key, self._session.watched_at)
        if quiet >= limit:
            self._console.hang_up(f"idle for {limit} seconds; come back when you like")
        # Keepalives are on only while the connection is quiet, because asyncssh would otherwise set
        # a new timer for every packet.
        is_quiet = time.monotonic() - self._refilled >= _KEEPALIVE_SECONDS / 2
        # The state is kept on the connection, because several visits can share one connection.
        is_kept_alive = self._connection.get_extra_info("is_kept_alive", False)
        if is_quiet != is_kept_alive and not self._channel.is_closing():
            self._connection.set_extra_info(is_kept_alive=is_quiet)
            self._connection.set_keepalive(_KEEPALIVE_SECONDS if is_quiet else 0)
        wait = min(max(limit - quiet, 0.1), _KEEPALIVE_SECONDS / 2)
        self._silence_timer = self._loop.call_later(wait, self._watch_silence)

    def _print_message(self, message: str) -> None:
        if not self._channel.is_closing():
            self._channel.write_stderr(f"arcade: {printable(message)}\r\n".encode())


def _check_terminal_is_allowed(permit: KeyPermissions) -> None:
    if not permit.terminal:
        raise ArcadeError("the arcade needs a terminal, and this host allows your key none")
