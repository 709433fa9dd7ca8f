"""The player's login name and own folders, by the XDG Base Directory spec or as on Windows."""

import getpass
import os
import sys
from contextlib import suppress

from arcade.core.safe_text import name_from_login


def login_name() -> str:
    with suppress(KeyError, OSError, ImportError):  # an account with no name, as in a container
        return name_from_login(getpass.getuser())
    return "player"


def data_home() -> str | None:
    return _base("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME", ".local/share")


def config_home() -> str | None:
    return _base("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME", ".config")


def system_config_folders() -> list[str]:
    folders = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)
    return [folder for folder in folders if os.path.isabs(folder)]


def expanded(path: str) -> str | None:
    """The path with its `~` written out; None if it has one, and the account has no home."""
    if path != "~" and not path.startswith(("~/", f"~{os.sep}")):
        return os.path.expanduser(path)
    has_home = os.environ.get("HOME") != "" and os.path.isabs(os.path.expanduser("~"))
    return os.path.expanduser(path) if has_home else None


def make_private(folder: str) -> None:
    """Make a folder and its missing parents for their owner alone, as the spec asks."""
    if not os.path.isdir(folder) and os.path.dirname(folder) != folder:
        make_private(os.path.dirname(folder))
        os.makedirs(folder, 0o700, exist_ok=True)


def _base(variable: str, usual: str) -> str | None:
    chosen = os.environ.get(variable, "")
    if chosen.startswith("~"):  # it was set somewhere that no shell expanded it
        chosen = expanded(chosen) or ""
    return chosen if os.path.isabs(chosen) else expanded(f"~/{usual}")
