"""Changes to asyncssh for which it has no setting. Each one replaces a part of its internals."""

import hmac
import unicodedata
from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE
from asyncssh.packet import SSHPacketLogger
from asyncssh.saslprep import SASLPrepError, saslprep


def apply() -> None:
    # asyncssh checks user names with SASLprep before it asks our server. SASLprep refuses emoji,
    # letters newer than 2002, and Hebrew or Arabic names that end in a digit.
    vars(asyncssh.connection).update(
        saslprep=_normalised_user_name, IllegalUserName=_illegal_user_name
    )
    # asyncssh formats a log line for each packet, even with its logging off.
    for name in ("log_sent_packet", "log_received_packet"):
        setattr(SSHPacketLogger, name, _do_nothing)
    asyncssh.logging.SSHLogger.debug2 = _do_nothing  # type: ignore[method-assign]
    # asyncssh's HMAC goes through the slow Python classes of `hmac`, twice for each key press.
    asyncssh.mac._HMAC.sign = _sign  # type: ignore[method-assign]
    # asyncssh sends an empty packet before each real one. That protects only CBC ciphers, and we
    # offer none.
    asyncssh.SSHServerConnection.send_packet = _send_unless_empty  # type: ignore[method-assign]


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _sign(self: Any, seq: int, packet: bytes) -> bytes:
    return hmac.digest(self._key, seq.to_bytes(4) + packet, self._hash_alg)[: self._hash_size]


def _send_unless_empty(self: Any, pkttype: int, *args: bytes, handler: Any = None) -> None:
    if pkttype != MSG_IGNORE:
        asyncssh.connection.SSHConnection.send_packet(self, pkttype, *args, handler=handler)


def _normalised_user_name(name: str) -> str:
    try:
        return saslprep(name)  # The first release stored names in this spelling.
    except SASLPrepError:
        return unicodedata.normalize("NFKC", name)


def _illegal_user_name(_reason: str) -> asyncssh.IllegalUserName:
    return asyncssh.IllegalUserName("arcade: a user name must be UTF-8, and under 1,024 bytes")
