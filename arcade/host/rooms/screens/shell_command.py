"""Wrapping a shell command so that it still works when it is copied from the screen."""

import shlex
from collections.abc import Sequence

from arcade.draw.columns import columns
from arcade.draw.text import width


def command_lines(words: Sequence[str], space: int) -> list[str]:
    """Wrap a command into lines. If there are several, draw them from the window's left edge.

    Each line but the last ends in a backslash at the right edge. So the copied text has no space
    after a backslash, and no space inside a word that had to be split.
    """
    quoted = [word if word.isalnum() else shlex.quote(word) for word in words]
    if width(" ".join(quoted)) <= space:
        return [" ".join(quoted)]
    space -= len("\\")
    lines: list[list[str]] = [[]]  # Each line is a list of parts that cannot be split.
    for word, whole in zip(words, quoted, strict=True):
        if width(whole) > space:
            parts = [_escaped(letter) for letter in columns(word) if letter]
        else:
            gap = space - _width_of(lines[-1])
            parts = [" " * gap, whole] if width(whole) > gap else [whole]
        for part in [*parts, " "]:
            if _width_of(lines[-1]) + width(part) > space:
                lines.append([])
            lines[-1].append(part)
    lines[-1].pop()  # the space after the last word
    *joined, last = filter(None, lines)
    return [*[_filling(line, space) + "\\" for line in joined], "".join(last)]


def _width_of(parts: list[str]) -> int:
    return sum(map(width, parts))


def _escaped(letter: str) -> str:
    """Escape a letter of a split word. Inside quotes, a backslash would not join the lines."""
    is_special = letter[0].isascii() and shlex.quote(letter[0]) != letter[0]
    return f"\\{letter}" if is_special else letter


def _filling(parts: list[str], space: int) -> str:
    """Join a line. If a wide letter has left one column free, fill it with a needless escape."""
    plain = [number for number, part in enumerate(parts) if part[:1] not in ("", " ", "\\", "'")]
    if _width_of(parts) < space and plain:
        parts[plain[-1]] = "\\" + parts[plain[-1]]
    return "".join(parts)
