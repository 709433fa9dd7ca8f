"""How slow work reports its progress."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

# Called many times a second with the part that is done, from 0 to 1. It may raise to stop the work.
Report = Callable[[float], None]

_ITEMS_A_REPORT = 64

_T = TypeVar("_T")


def unreported(done: float) -> None:
    """For work that nobody watches."""


def with_reports(items: Sequence[_T], report: Report) -> Iterator[_T]:
    """Go through many items, each of which is too quick to be worth a report of its own."""
    for start in range(0, len(items), _ITEMS_A_REPORT):
        report(start / len(items))
        yield from items[start : start + _ITEMS_A_REPORT]
