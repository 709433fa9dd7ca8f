"""Splits: the times at which a game against the clock passed its marks."""

from collections.abc import Iterable

from arcade.draw.look import BAD, GOOD, MUTED, StyledText
from arcade.draw.text import stopwatch
from arcade.kit.game import Figures


def split_figure(count: int) -> str:
    """The figure that holds the time to so many lines or fruit."""
    return f"ms_to_{count}"


def time_with_lead(ms: int, best_ms: int | None) -> str:
    return stopwatch(ms) + ("" if best_ms is None else f"  {(ms - best_ms) / 1000:+.3f}")


def split_rows(
    marks: Iterable[int], unit: str, figures: Figures, own_best: Figures
) -> list[tuple[str, str]]:
    """For a result: each mark that was passed, with its time."""
    names = {count: split_figure(count) for count in marks}
    return [
        (f"{count} {unit}", time_with_lead(figures[name], own_best.get(name)))
        for count, name in names.items()
        if name in figures
    ]


def lead_in_words(ms: int, best_ms: int) -> list[StyledText]:
    """In two parts. The second may be cut off, so the first reads well without it."""
    gap = f"{abs(ms - best_ms) / 1000:.3f}"
    if ms < best_ms:
        return [(f"{gap} ahead", GOOD), ("of your best", MUTED)]
    if ms > best_ms:
        return [(f"{gap} behind", BAD), ("your best", MUTED)]
    return [("as your best", MUTED)]
