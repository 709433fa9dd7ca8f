"""How slow work reports its progress."""

from collections.abc import Callable

# Called many times a second with the part that is done, from 0 to 1. It may raise to stop the work.
Report = Callable[[float], None]


def unreported(done: float) -> None:
    """For work that nobody watches."""
