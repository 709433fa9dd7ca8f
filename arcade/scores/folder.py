"""The score folder: where it is, and making it and its files."""

import os
import stat
import sys
from contextlib import suppress

from arcade.core import home
from arcade.core.errors import ArcadeError

NOWHERE = ""  # the score folder of an account that has no home
NO_HOME = "there is no home folder to keep scores in; name one with --scores or ARCADE_SCORES"
# The files are private because `host/` may be open to everybody if the operator created it.
HOST_FILE_MODE = 0o600


def find(chosen: str | None) -> str:
    """The score folder, which may be NOWHERE."""
    folder = chosen or os.environ.get("ARCADE_SCORES") or _in_clone() or _in_user_data()
    path = home.expanded(folder) if folder else None
    return os.path.abspath(path) if path else NOWHERE


def locate(chosen: str | None) -> str:
    """Like `find`, but raise ArcadeError if there is no score folder."""
    folder = find(chosen)
    if folder == NOWHERE:
        raise ArcadeError(NO_HOME)
    return folder


def of_this_account(folder: str, name: str) -> str:
    """The path of a subfolder that is private to this Unix account."""
    if folder == NOWHERE:
        return NOWHERE
    return os.path.join(folder, name if sys.platform == "win32" else f"{name}-{os.geteuid()}")


def of_the_host(folder: str) -> str:
    """The path of the subfolder in which a host keeps its own files."""
    return os.path.join(folder, "host")


def this_account() -> int:
    """The Unix user id. On Windows, where accounts do not share a folder, it is 0."""
    return 0 if sys.platform == "win32" else os.geteuid()


def account_name() -> str | None:
    """The login name from the system's list of accounts, which the environment cannot fake."""
    if sys.platform != "win32":
        import pwd

        with suppress(KeyError):
            return pwd.getpwuid(os.geteuid()).pw_name
    return None


def is_shared(folder: str) -> bool:
    """Whether other accounts use the folder, or it is set up for them to."""
    if sys.platform == "win32":
        return False
    facts, for_a_group = os.stat(folder), stat.S_ISGID | stat.S_IWGRP
    owners = {
        facts.st_uid,
        *[entry.stat(follow_symlinks=False).st_uid for entry in os.scandir(folder)],
    }
    return facts.st_mode & for_a_group == for_a_group or owners != {this_account()}


def _in_clone() -> str | None:
    top = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    is_clone = all(os.path.exists(os.path.join(top, n)) for n in ("pyproject.toml", "scores"))
    return os.path.join(top, "scores") if is_clone else None


def _in_user_data() -> str | None:
    data = home.data_home()
    return data and os.path.abspath(os.path.join(data, "arcade"))


def make(folder: str) -> None:
    if folder == NOWHERE:
        raise FileNotFoundError(0, NO_HOME)
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise NotADirectoryError(0, "it is not a folder", folder)
    if folder == _in_user_data():
        home.make_private(folder)
    else:
        os.makedirs(folder, exist_ok=True)


def make_for_account(own: str) -> None:
    """Make a folder that `of_this_account` named."""
    make(os.path.dirname(own))
    os.makedirs(own, 0o700, exist_ok=True)


def create_shared(path: str) -> None:
    """Create an empty file if none exists. In a shared folder, let the whole group write it."""
    where = os.path.dirname(path)
    make(where)
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o666))
        if os.stat(where).st_mode & stat.S_IWGRP:
            os.chmod(path, 0o664)


def signature(path: str) -> tuple[int, ...] | None:
    """A value that changes when the file does. None if `stat` fails."""
    try:
        facts = os.stat(path)
    except OSError:
        return None
    return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
