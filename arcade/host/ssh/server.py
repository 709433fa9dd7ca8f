"""Starting the SSH server, accepting connections, and shutting down."""

import asyncio
import gc
import os
import resource
import signal
import socket
import sys
from contextlib import suppress
from typing import cast

import asyncssh
import uvloop

from arcade.core.errors import ArcadeError
from arcade.core.files import write_whole
from arcade.host.accounts.authorized_keys import AuthorizedKeys
from arcade.host.admin import control
from arcade.host.admin.stopping import farewell_for, let_matches_end
from arcade.host.host import Host
from arcade.host.log import announce, flush, log
from arcade.host.ssh import patches
from arcade.host.ssh.connection import SshConnection, peer_address
from arcade.host.ssh.remote import program_for
from arcade.scores import folder
from arcade.scores.journals import recovery
from arcade.scores.players.likeness import look_alike
from arcade.settings import every_keymap

_CLOSING_SECONDS = 2.0
_LISTEN_BACKLOG = 4096
_MACOS_OPEN_MAX = 10_240  # the limit on open files that macOS's manual says to ask for
# chacha20 and UMAC are left out. OpenSSH's client would prefer them, and they cost this server far
# more for each packet.
MACS = ["hmac-sha2-256-etm@openssh.com", "hmac-sha2-256", "hmac-sha2-512"]
CIPHERS = ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"]
_THREAD_SWITCH_SECONDS = 0.0002  # how long a job's thread may delay the event loop
# Garbage collection pauses every game. With these thresholds, steady play triggers no collection,
# and full collections are rare.
_GC_THRESHOLDS = (8000, 1, 300)

Address = tuple[str, int | None]  # a host's name, and its port


class _LoginQueue(asyncio.Protocol):
    """Queues new connections, so that a crowd logging in does not hold up the players."""

    _logins: set[asyncio.Task[None]] = set()  # the event loop holds tasks only weakly

    def __init__(self, host: Host, options: asyncssh.SSHServerConnectionOptions) -> None:
        self._host, self._options = host, options

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        address = peer_address(transport)
        # Telling a client that it is over the limit takes a costly key exchange. So past twice the
        # limit, the client is dropped with no message.
        if self._host.connections[address] <= 2 * self._host.limit_for(address):
            sock = transport.get_extra_info("socket").dup()
            self._host.connections[address] += 1
            login = asyncio.create_task(self._log_in(sock, address))
            self._logins.add(login)
            login.add_done_callback(self._logins.discard)
        cast(asyncio.Transport, transport).abort()  # asyncssh goes on with the duplicate socket

    async def _log_in(self, sock: socket.socket, address: str) -> None:
        host = self._host
        try:
            await host.scheduler.wait_to_log_in()
            with suppress(OSError, asyncssh.Error):
                connection = await asyncssh.run_server(sock, options=self._options)
                await connection.wait_closed()
        finally:
            sock.close()
            host.connections[address] -= 1
            if not host.connections[address]:
                del host.connections[address]


def serve(
    host: Host, address: str, port: int, authorized_keys: str | None, public: Address | None
) -> None:
    """Run the server until it is stopped. `public` is the address to give to visitors."""
    try:
        if authorized_keys is not None:
            host.admitted = AuthorizedKeys(authorized_keys, log, program_for)
        patches.apply()
        _prepare_the_process()
        uvloop.run(_serve(host, address, port, public, _options(host)))
    finally:
        flush()


def _allow_many_open_files() -> None:
    """Each visitor needs a socket. macOS may refuse its own hard limit, which is often infinite."""
    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (max(soft_limit, _MACOS_OPEN_MAX), hard_limit):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard_limit))


def _prepare_the_process() -> None:
    _allow_many_open_files()
    # Load every game now. Loading later would stall play, and could mix in upgraded code.
    every_keymap()
    # Load the table of look-alike letters now, for loading it later would stall play too.
    look_alike("a", "b")
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(*_GC_THRESHOLDS)


def _host_key(host: Host) -> asyncssh.SSHKey:
    path = os.path.join(host.private, "ssh_host_ed25519_key")
    if not os.path.exists(path):
        key = asyncssh.generate_private_key("ssh-ed25519")
        write_whole(path, [key.export_private_key()], mode=folder.HOST_FILE_MODE)
    try:
        return asyncssh.read_private_key(path)
    except ValueError as error:
        raise ArcadeError(f"{path}: {error}") from None


def _options(host: Host) -> asyncssh.SSHServerConnectionOptions:
    return asyncssh.SSHServerConnectionOptions(
        server_factory=lambda: SshConnection(host),
        server_host_keys=[_host_key(host)],
        config=[os.path.join(os.path.dirname(__file__), "asyncssh.conf")],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        encryption_algs=CIPHERS,
        mac_algs=MACS,
        compression_algs=["none"],
        login_timeout=0,  # SshConnection has its own timeout, which tells the client why
    )


async def _serve(
    host: Host,
    address: str,
    port: int,
    public: Address | None,
    options: asyncssh.SSHServerConnectionOptions,
) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, _stop_at_once, host, number, stopping)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Under nohup, keep serving.
        loop.add_signal_handler(signal.SIGHUP, _stop_at_once, host, signal.SIGHUP, stopping)
    loop.add_signal_handler(signal.SIGURG, host.note_takeover)
    await host.upgrade_the_score_file()
    await host.reload()
    try:
        server = await loop.create_server(
            lambda: _LoginQueue(host, options), address, port, backlog=_LISTEN_BACKLOG
        )
    except OSError as error:
        raise ArcadeError(
            f"cannot listen on {address} port {port}: {_why_cannot_listen(error)}"
        ) from None
    elsewhere = control.visitors_of(control.tell_servers(host.private))
    # Do this first, or `forget_guests` would delete a guest's finished game too.
    recovery.finish_ended_journals(host.folder)
    host.forget_guests(but={visitor.name for visitor in elsewhere})
    async with control.listening(host.private, host.obey):
        own_name = os.uname().nodename if address in ("0.0.0.0", "::", "") else address
        name, public_port = public or (own_name, None)
        port = public_port or server.sockets[0].getsockname()[1]
        host.lobby.ssh_address = ["-p", str(port), name]
        announce(f"Connect with: ssh -p {port} NAME@{name}")
        announce(f"Host key: {_host_key(host).get_fingerprint()}")
        # Read the two files now, so that a mistake in either is logged at the start.
        host.settings.settings_of(None)
        host.settings.greeting()
        work = [host.scheduler.monitor_load(), host.keep_storing(), host.follow_files()]
        work += host.league_task.run(), host.lobby_tasks.keep_times_current()
        tasks = [loop.create_task(task) for task in [*work, _stop_when_asked(host, stopping)]]
        await stopping.wait()
        server.close()
        await _end_all_sessions(host)
    for task in tasks:
        task.cancel()


def _why_cannot_listen(error: OSError) -> str:
    """The reason alone. asyncio's own message repeats the address, as a Python tuple."""
    if isinstance(error, socket.gaierror) or not error.errno:
        return error.strerror or str(error)
    return os.strerror(error.errno)


async def _stop_when_asked(host: Host, stopping: asyncio.Event) -> None:
    await host.stop_is_wanted.wait()
    log(f"the host is to stop; matches under way: {host.lobby.matches}")
    await let_matches_end(host.lobby, host.lobby_tasks.runner, lambda: host.stop_reason)
    stopping.set()


def _stop_at_once(host: Host, cause: signal.Signals, stopping: asyncio.Event) -> None:
    """Stop without waiting for matches. `MatchRunner` logs each match that is cut off or lost."""
    log(f"the host stops at once, on {cause.name}; matches under way: {host.lobby.matches}")
    stopping.set()


async def _end_all_sessions(host: Host) -> None:
    was_asked = host.stop_is_wanted.is_set()
    why = farewell_for(host.stop_reason) if was_asked else "the host is stopping"
    while host.sessions:
        for session in list(host.sessions):
            session.hang_up(why)
        await asyncio.sleep(0.05)
    await host.lobby_tasks.stop()
    await host.store_finished()
    for _ in range(int(_CLOSING_SECONDS / 0.05)):  # Wait for the last output to be sent.
        if host.connections:
            await asyncio.sleep(0.05)
