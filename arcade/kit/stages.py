"""Stages: the parts of a mode that are cleared one by one, each for up to three stars."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.draw.poster import Poster
from arcade.kit.game import Figures
from arcade.kit.setup import Options
from arcade.kit.splits import time_with_best

CLEARED = "levels"  # the figure that counts the stages which a game cleared
GIVEN_UP = "given_up"  # This figure is 1 in a game that was given up, but is stored for its stages.
MOST_STARS = 3

_PERCENT_OF_PAR_FOR_TWO_STARS = 130


def stage_figure(name: str) -> str:
    """The name of the figure that holds the time in which a game cleared this stage."""
    return f"ms_in_{name}"


def stage_times_in(figures: Figures) -> Figures:
    return {name: ms for name, ms in figures.items() if name.startswith(stage_figure(""))}


class Stage(NamedTuple):
    name: str
    par_ms: int

    @property
    def figure(self) -> str:
        return stage_figure(self.name)

    def stars(self, ms: int | None) -> int:
        """The stars earned by clearing the stage in this time. None means it was not cleared."""
        if ms is None:
            return 0
        is_near_par = 100 * ms <= _PERCENT_OF_PAR_FOR_TWO_STARS * self.par_ms
        return 1 + is_near_par + (ms <= self.par_ms)

    def drawn_stars(self, ms: int | None) -> str:
        """The stars as text. Draw it with `Region.symbols`, which has ASCII replacements."""
        return ("★" * self.stars(ms)).ljust(MOST_STARS, "·")


class Stages(NamedTuple):
    """The optional part of a mode that has stages. A game's figures must include CLEARED."""

    # Returns the stages for these options. A player's best time in a stage is taken from all their
    # games that have the same stages.
    of: Callable[[Options], list[Stage]]
    # Returns the name and the picture of the stage in which a game with these options starts.
    first: Callable[[Options], tuple[str, Poster]]


def stage_rows(stages: list[Stage], figures: Figures, own_best: Figures) -> list[tuple[str, str]]:
    """Rows for the result screen: each stage that was cleared, with its stars and its time."""
    return [
        (stage.name, f"{stage.drawn_stars(ms)} {time_with_best(ms, own_best.get(stage.figure))}")
        for stage in stages
        if (ms := figures.get(stage.figure))
    ]
