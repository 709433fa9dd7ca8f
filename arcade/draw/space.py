"""Dividing a length, or a rectangle, among several parts."""

import sys
from typing import NamedTuple

from arcade.draw.region import Rect


class Share(NamedTuple):
    """A part that starts at its `least` size, and grows into the spare space up to its `most`."""

    weight: int = 1  # A part with a weight of 2 grows twice as much as a part with a weight of 1.
    least: int = 0
    most: int = sys.maxsize


def divide(length: int, *parts: int | Share) -> list[int]:
    """Return the size of each part. A part that is a plain number has that fixed size.

    For example, `divide(20, 5, Share(), Share(2))` is `[5, 5, 10]`. What is left by rounding goes
    to the later parts. If the length is too short, the sizes add up to more than the length.
    """
    sizes = [part.least if isinstance(part, Share) else part for part in parts]
    waiting = {number: part for number, part in enumerate(parts) if isinstance(part, Share)}
    while waiting:
        spare, weights = max(length - sum(sizes), 0), sum(part.weight for part in waiting.values())
        offers = {n: part.least + spare * part.weight // weights for n, part in waiting.items()}
        # A part that reaches its maximum is settled first, so that the others share what it leaves.
        number = next((n for n in waiting if offers[n] >= waiting[n].most), min(waiting))
        sizes[number] = min(offers[number], waiting.pop(number).most)
    return sizes


def split_rows(area: Rect, *parts: int | Share, gap: int = 0) -> list[Rect]:
    """Divide the area from top to bottom, with `gap` blank rows between the parts."""
    spans = _spans(area.y, area.height, parts, gap)
    return [Rect(area.x, y, area.width, height) for y, height in spans]


def split_columns(area: Rect, *parts: int | Share, gap: int = 0) -> list[Rect]:
    """Divide the area from left to right, with `gap` blank columns between the parts."""
    spans = _spans(area.x, area.width, parts, gap)
    return [Rect(x, area.y, width, area.height) for x, width in spans]


def _spans(
    start: int, length: int, parts: tuple[int | Share, ...], gap: int
) -> list[tuple[int, int]]:
    """Return the start and the size of each part."""
    sizes = divide(length - gap * (len(parts) - 1), *parts)
    return [(start + sum(sizes[:number]) + gap * number, size) for number, size in enumerate(sizes)]
