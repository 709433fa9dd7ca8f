"""The folder `host/` in the score folder, which the server and `arcade admin` both change."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

MODE = 0o600  # of its files; the folder itself is open to all if the operator made it


def inside(score_folder: str) -> str:
    return os.path.join(score_folder, "host")


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Hold this while reading, changing and writing one of its files."""
    import fcntl  # Windows lacks it, and has no host folder to lock

    lock = opener(f"{path}.lock", os.O_CREAT | os.O_WRONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    finally:
        os.close(lock)


def opener(path: str, flags: int) -> int:
    """For `open`, to make a private file."""
    return os.open(path, flags, MODE)
