"""Stages: the parts of a mode that are cleared one by one, each for up to three stars."""

from typing import NamedTuple

from arcade.core.game import Figures

CLEARED = "levels"  # the figure that counts the stages which a game cleared
GIVEN_UP = "given_up"  # a figure of 1, in a game that was given up and is stored for its stages
MOST_STARS = 3

_PERCENT_OF_PAR_FOR_TWO_STARS = 130


def stage_figure(name: str) -> str:
    """The figure that holds the time in which a game cleared this stage."""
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
        """For clearing it in this time. None stands for never."""
        if ms is None:
            return 0
        is_near_par = 100 * ms <= _PERCENT_OF_PAR_FOR_TWO_STARS * self.par_ms
        return 1 + is_near_par + (ms <= self.par_ms)

    def drawn_stars(self, ms: int | None) -> str:
        """They need `Region.symbols`, for their stand-ins in ASCII."""
        return ("★" * self.stars(ms)).ljust(MOST_STARS, "·")
