"""Listening, and letting visitors in."""

import asyncio
import ipaddress
import os
import resource
import signal
from contextlib import suppress
from typing import Literal

import asyncssh

from arcade.core.errors import ArcadeError
from arcade.serve import user_names
from arcade.serve.authorized_keys import AuthorizedKeys
from arcade.serve.host import LOGIN_SECONDS, PER_ADDRESS, Host, announce, log
from arcade.serve.visit import Visit
from arcade.serve.visitor import Permit, Visitor
from arcade.store.folder import write_whole

_KEEPALIVE_SECONDS = 15
_CLOSING_SECONDS = 2.0


class _Connection(asyncssh.SSHServer):
    """It allows one session. asyncssh refuses every kind of forwarding unless told otherwise."""

    def __init__(self, host: Host, admitted: AuthorizedKeys | None) -> None:
        self._host, self._admitted = host, admitted
        self._attempt: tuple[str | None, Permit] | None = None  # the latest, and not yet proved
        self._visitor: Visitor | None = None
        self._visit: Visit | None = None
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address = (conn.get_extra_info("peername") or ["0.0.0.0"])[0]
        self._host.connections[self._address] += 1
        self._limit = self._host.limits.per_address or PER_ADDRESS
        if not self._host.limits.per_address and ipaddress.ip_address(self._address).is_loopback:
            self._limit += 2 * self._host.limits.players
        self._watch()
        # A refusal can be explained only after the key exchange, and a flood is not worth one.
        if self._host.connections[self._address] > 2 * self._limit + 1:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._host.connections[self._address] -= 1
        if not self._host.connections[self._address]:
            del self._host.connections[self._address]
        if self._timer:
            self._timer.cancel()

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """This is also asked about keys that are only offered, with no signature."""
        permit = self._admitted.permit(key, self._address) if self._admitted else Permit()
        return self._may_try(key.get_fingerprint(), permit)

    def kbdint_auth_supported(self) -> bool:
        return self._admitted is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """The guests' door, which a client tries when it has no key. It asks nothing."""
        return self._may_try(None, None if self._admitted else Permit())

    def auth_completed(self) -> None:
        """The attempt that has just succeeded says who this is. Nothing later changes that."""
        if self._attempt and not self._visitor:
            wish = self._connection.get_extra_info("username")
            self._visitor = Visitor(self._address, wish, *self._attempt)

    def session_requested(self) -> Visit | Literal[False]:
        if self._visit or not self._visitor:
            return False
        self._visit = Visit(self._host, self._visitor)
        return self._visit

    def _may_try(self, fingerprint: str | None, permit: Permit | None) -> bool:
        """Both doors lead through here, whereas `begin_auth` is skipped for an empty user name."""
        self._attempt = None
        if self._host.connections[self._address] > self._limit:
            self._refuse(f"too many connections from your address; the limit is {self._limit}")
        elif permit is not None:
            self._attempt = fingerprint, permit
        return self._attempt is not None

    def _watch(self) -> None:
        """A connection may not linger without a game, before one or after."""
        if self._timer and self._visit not in self._host.players:
            self._refuse(f"no game was started within {LOGIN_SECONDS} seconds")
        else:
            self._timer = asyncio.get_running_loop().call_later(LOGIN_SECONDS, self._watch)

    def _refuse(self, why: str) -> None:
        log(f"{self._address} is refused: {why}")
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, f"arcade: {why}")


def serve(host: Host, address: str, port: int, authorized_keys: str | None) -> None:
    """Run until SIGINT or SIGTERM."""
    admitted = None if authorized_keys is None else AuthorizedKeys(authorized_keys, log)
    user_names.accept_all()
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError, OSError):  # each visitor takes two files
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard_limit, hard_limit))
    asyncio.run(_serve(host, address, port, admitted))


def _host_key(path: str) -> asyncssh.SSHKey:
    if not os.path.exists(path):
        write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key(), 0o600)
    try:
        return asyncssh.read_private_key(path)
    except ValueError as error:
        raise ArcadeError(f"{path}: {error}") from None


async def _serve(host: Host, address: str, port: int, admitted: AuthorizedKeys | None) -> None:
    key = _host_key(os.path.join(host.private, "ssh_host_ed25519_key"))
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    server = await asyncssh.listen(
        address,
        port,
        server_factory=lambda: _Connection(host, admitted),
        server_host_keys=[key],
        config=[os.path.join(os.path.dirname(__file__), "asyncssh.conf")],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        compression_algs=["none"],
        login_timeout=0,  # _Connection keeps this time, and says why
        keepalive_interval=_KEEPALIVE_SECONDS,
    )
    name = os.uname().nodename if address in ("0.0.0.0", "::", "") else address
    announce(f"Connect with: ssh -p {server.get_port()} NAME@{name}")
    announce(f"Host key: {key.get_fingerprint()}")
    await stopping.wait()
    server.close()
    while host.players:
        for player in list(host.players):
            player.dismiss("the host is stopping")
        await asyncio.sleep(0.05)
    for _ in range(int(_CLOSING_SECONDS / 0.05)):  # for the last words to go out
        if host.connections:
            await asyncio.sleep(0.05)
