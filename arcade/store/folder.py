"""The score folder: where it is, and making it and its files."""

import os
import sys


def locate(chosen: str | None) -> str:
    folder = chosen or os.environ.get("ARCADE_SCORES") or _in_clone() or _in_user_data()
    return os.path.abspath(os.path.expanduser(folder))


def _in_clone() -> str | None:
    top = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    is_clone = all(os.path.exists(os.path.join(top, n)) for n in ("pyproject.toml", "scores"))
    return os.path.join(top, "scores") if is_clone else None


def _in_user_data() -> str:
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME"
    return os.path.join(os.environ.get(variable) or "~/.local/share", "arcade")


def make(folder: str) -> None:
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise NotADirectoryError(0, "it is not a folder", folder)
    os.makedirs(folder, exist_ok=True)


def write_whole(path: str, data: bytes, mode: int = 0o666, durably: bool = True) -> None:
    """Replace a file in one step, so that a kill never leaves half of it."""
    draft = f"{path}.draft"
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        if durably:
            os.fsync(file.fileno())
    os.replace(draft, path)
