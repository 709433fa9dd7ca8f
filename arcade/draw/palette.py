"""Colours by name, and the themes that choose a terminal's colour for each name.

A theme is a file in themes/. It lists only the colours that differ from their defaults.
"""

import math
import os
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

# A colour's number among the terminal's 256, and its fallback among the basic eight. None and ""
# stand for the colour of the terminal's own text.
Shade = tuple[int | None, str]
OwnColours = tuple[tuple[str, int], ...]  # the numbers that a player has chosen, by name

DEFAULT_THEME, NO_COLOURS = "default", "mono"
NUMBERS = range(256)
COLOURS: dict[str, Shade | str] = {}  # the default shades; a name stands for that colour's shade

_FOLDER = os.path.join(os.path.dirname(__file__), "themes")
_FIRST_IN_THE_CUBE, _FIRST_GREY = 16, 232  # The player's terminal chooses the first 16 colours.
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


class Theme(NamedTuple):
    about: str  # a sentence for the settings screen
    backgrounds: list[str]  # the terminals on which its text can be read: "dark", "light" or both
    colours: Mapping[str, int | str] = {}  # A name stands for that colour's shade.
    basic: Mapping[str, str] = {}  # for a terminal with eight colours


def define_colour(name: str, default: Shade | str) -> str:
    """Add a colour, and return its name. A game calls this for its own colours.

    If `default` is the name of another colour, this colour follows that one in every theme.
    """
    if name in COLOURS:
        raise ValueError(f"there is already a colour named {name!r}")
    COLOURS[name] = default
    return name


def theme_names() -> tuple[str, ...]:
    """The default theme comes first."""
    names = [name.removesuffix(".toml") for name in os.listdir(_FOLDER) if name.endswith(".toml")]
    return tuple(sorted(names, key=lambda name: (name != DEFAULT_THEME, name)))


@cache
def theme_named(name: str) -> Theme:
    with open(os.path.join(_FOLDER, f"{name}.toml"), "rb") as file:
        return Theme(**tomllib.load(file))


def shade_of(name: str, theme: Theme, own: OwnColours) -> Shade:
    """The player's own colour wins over the theme's, and the theme's wins over the default."""
    default = COLOURS[name]
    number, basic = shade_of(default, theme, own) if isinstance(default, str) else default
    chosen = dict(own).get(name, theme.colours.get(name, number))
    if isinstance(chosen, str):
        chosen, _ = shade_of(chosen, theme, own)
    return chosen, theme.basic.get(name, basic)


def rgb_of(number: int) -> tuple[int, ...]:
    """The red, green and blue of one of the colours from 16 to 255."""
    if number >= _FIRST_GREY:
        return (8 + 10 * (number - _FIRST_GREY),) * 3
    return tuple(_CUBE_LEVELS[(number - _FIRST_IN_THE_CUBE) // step % 6] for step in (36, 6, 1))


def nearest_number(rgb: bytes) -> int:
    return min(NUMBERS[_FIRST_IN_THE_CUBE:], key=lambda number: math.dist(rgb_of(number), rgb))
