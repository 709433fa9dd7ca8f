"""Getting every SSH user name past asyncssh.

It holds user names to SASLprep, which knows no emoji or letter newer than 2002, and no Hebrew or
Arabic name that ends in a digit. It refuses them before it asks the server anything, and has no
setting for that, so two names in its module are replaced.
"""

import unicodedata

import asyncssh
from asyncssh.saslprep import SASLPrepError, saslprep


def accept_all() -> None:
    vars(asyncssh.connection).update(saslprep=_prepared, IllegalUserName=_not_text)


def _prepared(name: str) -> str:
    try:
        return saslprep(name)  # the spelling that names.json has
    except SASLPrepError:
        return unicodedata.normalize("NFKC", name)


def _not_text(_reason: str) -> asyncssh.IllegalUserName:
    return asyncssh.IllegalUserName("arcade: a user name must be UTF-8, and under 1,024 bytes")
