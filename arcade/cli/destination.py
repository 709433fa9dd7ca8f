"""Writing a command's output files. Each is written whole, and never over an important file."""

import os
import sys
from collections.abc import Iterable

from arcade.core.errors import ArcadeError, UsageError
from arcade.core.files import write_whole
from arcade.scores.database import FILE_NAME
from arcade.scores.folder import NOWHERE

STANDARD_OUTPUT = "-"


def check(outputs: list[str], inputs: list[str], score_folder: str) -> None:
    """Refuse outputs that must not be written, even with `--force`."""
    if not all(map(os.path.basename, outputs)):
        raise UsageError("an output needs a file's name, or - for standard output")
    if sum(map(is_standard_output, outputs)) > 1:
        raise UsageError("standard output can take one thing; give the other a file")
    files = [path for path in outputs if path != STANDARD_OUTPUT]
    for number, path in enumerate(files):
        if any(_is_same(path, other) for other in inputs):
            raise ArcadeError(f"{path} is read by this command, and will not be overwritten")
        if any(_is_same(path, other) for other in files[:number]):
            raise ArcadeError(f"{path} is named for two outputs; give each its own file")
        if _belongs_to_scores(os.path.realpath(path), score_folder):
            raise ArcadeError(f"{path} belongs to a score folder, and will not be overwritten")


def check_free(path: str, may_replace: bool) -> None:
    """Refuse early what `write` would refuse in the end."""
    if os.path.isfile(path) and not (may_replace or is_standard_output(path)):
        raise _exists(path)


def is_standard_output(path: str) -> bool:
    return path in (STANDARD_OUTPUT, "/dev/stdout")


def write(path: str, pieces: Iterable[bytes], may_replace: bool) -> None:
    if is_standard_output(path):
        sys.stdout.buffer.writelines(pieces)
    elif os.path.exists(path) and not os.path.isfile(path):  # such as a pipe
        with open(path, "wb") as file:
            file.writelines(pieces)
    else:
        _write_file(path, pieces, may_replace)


def _write_file(path: str, pieces: Iterable[bytes], may_replace: bool) -> None:
    real = os.path.realpath(path)  # write through a symlink, and leave it in place
    try:
        write_whole(real, pieces, durably=False, may_replace=may_replace)
    except FileExistsError:
        raise _exists(path) from None
    except OSError as error:
        raise ArcadeError(f"{path}: {error.strerror}") from None


def _exists(path: str) -> ArcadeError:
    return ArcadeError(f"{path} exists; --force replaces it")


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
