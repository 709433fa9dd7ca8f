"""One SSH connection: identifying the client, and deciding whether it may log in."""

import asyncio
from typing import Literal

import asyncssh

from arcade.host.host import LOGIN_SECONDS, VISITS_A_PLAYER, Host, Visitor
from arcade.host.log import log
from arcade.host.ssh.channel import SshChannel

_MAX_SESSIONS = VISITS_A_PLAYER + 2  # so that a session over the limit can be told why


def peer_address(connection: asyncio.BaseTransport | asyncssh.SSHServerConnection) -> str:
    peer = connection.get_extra_info("peername")  # None if the client has already gone
    return str(peer[0]) if peer else "0.0.0.0"


class SshConnection(asyncssh.SSHServer):
    """One client's login. asyncssh refuses all forwarding unless told otherwise.

    With ControlMaster, each later `ssh` is one more session on the first one's connection.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._attempt: Visitor | None = None  # the latest login attempt, not yet authenticated
        self._visitor: Visitor | None = None
        self._channels: list[SshChannel] = []
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address = peer_address(conn)
        self._check_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """asyncssh also calls this for keys that the client only offers, with no signature."""
        return self._may_log_in(key.get_fingerprint())

    def kbdint_auth_supported(self) -> bool:
        return self._host.admitted is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Log a guest in, asking nothing. A client tries this method when it has no key."""
        return self._may_log_in(None)

    def auth_completed(self) -> None:
        """Fix the visitor's identity from the attempt that has just succeeded."""
        if self._attempt and not self._visitor:
            user_name = self._connection.get_extra_info("username")
            self._visitor = self._attempt._replace(user_name=user_name)

    def session_requested(self) -> SshChannel | Literal[False]:
        self._channels = [channel for channel in self._channels if not channel.has_ended]
        if len(self._channels) >= _MAX_SESSIONS or not self._visitor:
            return False
        self._channels.append(SshChannel(self._host, self._visitor))
        return self._channels[-1]

    def _may_log_in(self, fingerprint: str | None) -> bool:
        """Check a login, with a key or as a guest.

        The check is not in `begin_auth`, because asyncssh skips that for an empty user name.
        """
        self._attempt = None
        limit = self._host.limit_for(self._address)
        if self._host.connections[self._address] > limit:
            self._refuse(f"too many connections from your address; the limit is {limit}")
        elif self._host.permit_for(fingerprint, self._address):
            self._attempt = Visitor(self._address, "", fingerprint)
        return self._attempt is not None

    def _check_idle(self) -> None:
        """Close a connection that has no game running, whether or not it had one before."""
        if self._timer and not any(channel.is_under_way for channel in self._channels):
            self._refuse(f"no game was started within {LOGIN_SECONDS} seconds")
        else:
            self._timer = asyncio.get_running_loop().call_later(LOGIN_SECONDS, self._check_idle)

    def _refuse(self, why: str) -> None:
        log(f"{self._address} is refused: {why}")
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, f"arcade: {why}")
