"""Splits: the times at which a timed game reached each milestone, such as every ten lines."""

from collections.abc import Iterable

from arcade.draw.look import BAD, GOOD, MUTED, StyledText
from arcade.draw.text import in_seconds, tenths
from arcade.kit.game import Figures


def split_figure(count: int) -> str:
    """The name of the figure that holds the time taken to reach this count of lines or fruit."""
    return f"ms_to_{count}"


def time_with_best(ms: int, best_ms: int | None) -> str:
    if best_ms is None:
        return tenths(ms)
    return f"{tenths(ms)} ({'was' if ms < best_ms else 'best'} {tenths(best_ms)})"


def split_rows(
    marks: Iterable[int], unit: str, figures: Figures, own_best: Figures
) -> list[tuple[str, str]]:
    """Rows for the result screen: each milestone that was reached, with its time."""
    names = {count: split_figure(count) for count in marks}
    return [
        (f"{count} {unit}", time_with_best(figures[name], own_best.get(name)))
        for count, name in names.items()
        if name in figures
    ]


def lead_in_words(ms: int, best_ms: int) -> list[StyledText]:
    """Compare a time with the player's best, in two parts. A narrow view may drop the second."""
    gap = in_seconds(abs(ms - best_ms))
    if ms < best_ms:
        return [(f"{gap} faster", GOOD), ("than your best", MUTED)]
    if ms > best_ms:
        return [(f"{gap} slower", BAD), ("than your best", MUTED)]
    return [("just as fast", MUTED), ("as your best", MUTED)]
