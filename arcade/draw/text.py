"""Text for a grid of columns: measured, and cut or padded to fit."""

import textwrap
from collections.abc import Sequence

from arcade.core.safe_text import printable
from arcade.draw.columns import columns, start_of_letter


def width(text: str) -> int:
    return len(text if text.isascii() else columns(text))


def fit(text: str, space: int) -> str:
    """Make text printable and exactly `space` columns wide."""
    if len(text) <= space and text.isascii() and text.isprintable():
        return text.ljust(space)
    cells = columns(printable(text))
    if len(cells) > space:
        cells = [*cells[: start_of_letter(cells, max(space - 1, 0))], "~"]
    return "".join(cells) + " " * (space - len(cells))


def as_a_sentence(phrase: str) -> str:
    return f"{phrase[:1].upper()}{phrase[1:]}."


def wrap(text: str, space: int) -> list[str]:
    return textwrap.wrap(text, space, break_on_hyphens=False)


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def tenths(ms: int) -> str:
    return f"{duration(ms)}.{ms % 1000 // 100}"


def stopwatch(ms: int) -> str:
    return f"{duration(ms)}.{ms % 1000:03}"


def in_seconds(ms: int) -> str:
    """A short time in tenths of a second, unless that would show as nothing."""
    return f"{ms / 1000:.{3 if 0 < ms < 100 else 1}f} s"


def in_minutes(ms: int) -> str:
    """The time is rounded up, so that it never says "0 min" of a moment."""
    hours, minutes = divmod(-(-ms // 60_000), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def ordinal(place: int) -> str:
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return str(place) + endings.get(place % 10, "th")


def counted(count: int, unit: str) -> str:
    return f"{count} {unit}{'' if count == 1 else 's'}"


def in_a_list(words: Sequence[str]) -> str:
    """Join the words as in "ada, bob and cy"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def ago(seconds: float) -> str:
    minutes = int(seconds // 60)
    if minutes < 60:
        return f"{minutes} min ago" if minutes > 0 else "just now"
    hours = minutes // 60
    return f"{hours} h ago" if hours < 24 else f"{counted(hours // 24, 'day')} ago"
