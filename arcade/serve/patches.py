"""The changes to asyncssh for which it has no setting. Each replaces a name of its own."""

import unicodedata
from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE
from asyncssh.packet import SSHPacketLogger
from asyncssh.saslprep import SASLPrepError, saslprep


def apply() -> None:
    # It holds user names to SASLprep, which knows no emoji or letter newer than 2002, and no Hebrew
    # or Arabic name that ends in a digit, and it refuses them before it asks the server anything.
    vars(asyncssh.connection).update(saslprep=_prepared, IllegalUserName=_not_text)
    # It puts a line about each packet into words, even with its logging off.
    for name in ("log_sent_packet", "log_received_packet"):
        setattr(SSHPacketLogger, name, _do_nothing)
    # It sends an empty packet before each real one. That protects CBC ciphers, and we offer none.
    asyncssh.SSHServerConnection.send_packet = _send_unless_empty  # type: ignore[method-assign]


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _send_unless_empty(self: Any, pkttype: int, *args: bytes, handler: Any = None) -> None:
    if pkttype != MSG_IGNORE:
        asyncssh.connection.SSHConnection.send_packet(self, pkttype, *args, handler=handler)


def _prepared(name: str) -> str:
    try:
        return saslprep(name)  # the spelling that names.json has
    except SASLPrepError:
        return unicodedata.normalize("NFKC", name)


def _not_text(_reason: str) -> asyncssh.IllegalUserName:
    return asyncssh.IllegalUserName("arcade: a user name must be UTF-8, and under 1,024 bytes")
