"""One SSH connection: who it is, and whether they may come in."""

import asyncio
from typing import Literal

import asyncssh

from arcade.serve.authorized_keys import AuthorizedKeys
from arcade.serve.host import LOGIN_SECONDS, Host
from arcade.serve.log import log
from arcade.serve.visit import Visit
from arcade.serve.visitor import Permit, Visitor


class Connection(asyncssh.SSHServer):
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
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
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
        limit = self._host.limit_for(self._address)
        if self._host.connections[self._address] > limit:
            self._refuse(f"too many connections from your address; the limit is {limit}")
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
