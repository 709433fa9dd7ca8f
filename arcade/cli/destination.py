"""Files that a command writes: never over something that matters, and whole or not at all."""

import os
from collections.abc import Iterable
from contextlib import suppress

from arcade.core.errors import ArcadeError
from arcade.store.database import FILE_NAME
from arcade.store.folder import NOWHERE


def check(outputs: list[str], inputs: list[str], score_folder: str) -> None:
    for number, path in enumerate(outputs):
        if any(_is_same(path, other) for other in inputs):
            raise ArcadeError(f"{path} is read by this command, and will not be overwritten")
        if any(_is_same(path, other) for other in outputs[:number]):
            raise ArcadeError(f"{path} is named for two outputs; give each its own file")
        if _belongs_to_scores(os.path.realpath(path), score_folder):
            raise ArcadeError(f"{path} belongs to a score folder, and will not be overwritten")


def write(path: str, pieces: Iterable[bytes]) -> None:
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe, or /dev/stdout
        with open(path, "wb") as file:
            file.writelines(pieces)
        return
    real = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(real), f".arcade-{os.urandom(4).hex()}.draft")
    try:
        with open(draft, "xb") as file:
            file.writelines(pieces)
        os.replace(draft, real)
    except OSError as error:
        raise ArcadeError(f"{path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def _is_same(one: str, other: str) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)


def _belongs_to_scores(real: str, score_folder: str) -> bool:
    if os.path.basename(real) in (FILE_NAME, f"{FILE_NAME}-journal"):
        return True
    if score_folder == NOWHERE or not os.path.exists(real):
        return False
    return real.startswith(os.path.join(os.path.realpath(score_folder), ""))
